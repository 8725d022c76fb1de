import { expect } from 'vitest';
import { browserTest, expectAccessible, press, reads, sees, visit } from '../support/browser.js';
import { giveTotals, newLeague } from '../support/league.js';
import { serve } from '../support/server.js';

browserTest('the desk offers a league’s game only what works for it', async () => {
  const api = await serve();
  const league = await newLeague(api);
  await giveTotals(api, await league.start(1, 1), [100, 100, 100, 100]);
  const page = await visit(api.url);
  const card = page.getByRole('listitem', { name: 'Lanes 1 & 2' });
  await sees(card, 'League, week 1 · Game 1');

  await press(page, 'Start a game');
  await page.getByLabel('Lane', { exact: true }).fill('2');
  await sees(page, 'Their league match keeps it until it is cleared.');
  await press(page, 'Close');

  await card.click();
  await reads(page, '.choices button').toEqual([
    'Next game',
    'Next game elsewhere',
    'Move',
    'Clear',
  ]);
  expect(await page.getByRole('link', { name: 'Overlay' }).getAttribute('href')).toBe(
    '/lane/1/overlay',
  );
  for (const name of ['Next game', 'Start game 2']) await press(page, name);
  await sees(card, 'Game 2');
  // A game that is abandoned is bowled again under the same number.
  await api.mutate('abandonGame', { lane: 1 });
  await card.click();
  for (const name of ['Next game', 'Start game 2']) await press(page, name);
  await sees(card, 'Game 2');
  await sees(await visit(`${api.url}/lane/1/overlay`), 'Game 2 of 2');
  await giveTotals(api, { lane: 1 }, [100, 100, 100, 100]);
  await card.click();
  await reads(page, '.choices button').toEqual(['New party', 'Clear']);
  await press(page, 'Close');

  await press(page, 'Leagues');
  await sees(page.getByRole('dialog'), 'Tuesday Doubles');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Secretary' }).click();
  await sees(page, 'Start the rest of week 1');
});
