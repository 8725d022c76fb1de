import { expect } from 'vitest';
import {
  browserTest,
  expectAccessible,
  PHONE,
  press,
  reads,
  sees,
  visit,
} from '../support/browser.js';
import { named, range } from '../support/client.js';
import { serve } from '../support/server.js';

browserTest('follows the game, and steps back through its versions', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: named('Ann') });
  const page = await visit(`${api.url}/game/${game.gameId}`);
  await api.bowl(game, 'X 72');
  await reads(page, '.statistics td').toEqual(['1', '0', '1', '0 of 0', '0', '8.5']);
  await sees(page, 'Ann rolled 2 in frame 2.');
  await press(page, 'Back');
  await sees(page, 'As it was at version 3');
  await reads(page, '.total strong').toEqual(['24']);
  await expectAccessible(page);
  await press(page, 'Forward');
  await reads(page, '.total strong').toEqual(['28']);
});

browserTest('an earlier game is reached from the keypad, corrected, and fits a phone', async () => {
  const api = await serve();
  await api.bowl(await api.start({ lane: 1, bowlers: named('Wolfeschlegelsteinha') }), '72');
  await api.mutate('abandonGame', { lane: 1 });
  await api.mutate('nextGame', { lane: 1 });
  const page = await visit(`${api.url}/lane/1/console`, PHONE);
  await page.getByRole('link', { name: 'Game 1' }).click();
  await page.getByRole('button', { name: 'Correct frame 1' }).click();
  await page.getByLabel('Marks').fill('7/');
  await press(page, 'Save');
  await sees(page, 'series 10');
  const spills = (all) =>
    all.filter((each) => each.getBoundingClientRect().right > innerWidth).length;
  expect(await page.locator('.statistics td').evaluateAll(spills)).toBe(0);
});

browserTest('twelve bowlers with long names print on one page', async () => {
  const api = await serve();
  const bowlers = range(1, 12).map((at) => ({
    name: `${'Long name '.repeat(3)}${at}`,
    handicap: 9,
  }));
  const { gameId } = await api.start({ lane: 1, bowlers });
  const page = await visit(`${api.url}/game/${gameId}`);
  await sees(page, 'Statistics');
  for (const format of ['A4', 'Letter']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(
      1,
    );
  }
});

browserTest('says so when there is no such game', async () => {
  await sees(await visit(`${(await serve()).url}/game/nope`), 'There is no game with that id.');
});

browserTest(
  'has its own title and link, names a renaming, and gives a bowler one colour',
  async () => {
    const api = await serve();
    const game = await api.start({
      bowlers: [{ name: 'Pat', role: 'PACER' }, { name: 'Bob' }, { name: 'Cy' }],
    });
    await api.mutate('updateBowler', { ...game, bowlerNumber: 2, name: 'Robert' });
    const url = `${api.url}/game/${game.gameId}`;
    const page = await visit(url, undefined, { permissions: ['clipboard-read'] });
    await sees(page, 'Bob was renamed Robert.');
    await expect.poll(() => page.title()).toMatch(/^Pat, Robert and Cy · Game 1/);
    await press(page, 'Copy link');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);
    const keys = page.locator('.plot li:has-text("Robert") polyline');
    await expect.poll(() => keys.count()).toBe(2);
    expect(await keys.first().getAttribute('stroke')).toBe(
      await keys.last().getAttribute('stroke'),
    );
  },
);

browserTest('a game that is only a total has no chart, and no frame to tap', async () => {
  const api = await serve();
  const { gameId } = await api.start({ bowlers: [{ name: 'Ann', score: 150 }] });
  const page = await visit(`${api.url}/game/${gameId}`);
  await sees(page, 'Date, tag or void');
  await reads(page, '.plot, .hint').toEqual([]);
});
