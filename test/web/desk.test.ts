import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { browserTest, expectAccessible, press, reads, sees, visit } from '../support/browser.js';
import { named, range } from '../support/client.js';
import { act, card } from '../support/desk.js';
import { TOKEN } from '../support/keys.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

browserTest('leads a newcomer to a game, then moves, abandons and clears it', async () => {
  const api = await serve();
  const page = await visit(api.url);
  await sees(page, 'No one is bowling yet');
  await expectAccessible(page);
  await press(page, 'Start a game');
  await page.getByLabel('Lane', { exact: true }).fill('3');
  await press(page, 'Start game');
  await sees(card(page, 3), 'Bowler 1');
  await api.bowl({ lane: 3 }, 'X7');
  await sees(card(page, 3), 'Frame 2');
  await expectAccessible(page);

  await act(page, 3, 'Move');
  await page.getByLabel('To lane').fill('4');
  await press(page, 'Move game');
  await act(page, 4, 'Abandon', 'Abandon game');
  await act(page, 4, 'Same party', 'Start game 2');
  await sees(card(page, 4), 'Game 2 · 0 min');
  await api.mutate('abandonGame', { lane: 4 });
  await act(page, 4, 'Clear', 'Clear lane');
  await sees(card(page, 4), 'Free');
  expect(await api.query('lanes', {}, 'id')).toEqual([]);
});

browserTest(
  'twenty-four lanes fit a laptop’s screen, and Move offers the free ones and warns of a party',
  async () => {
    const api = await serve({ lanes: range(1, 24).map(String) });
    const bowlers = named(
      'Christopher Jr',
      'Wolfeschlegelsteinha',
      'Maria-Magdalena',
      'Bo',
      'Cy',
      'Di',
    );
    for (const lane of range(1, 22)) {
      await api.start({ lane, bowlers: lane === 2 ? named('Zoë') : bowlers });
    }
    await api.mutate('abandonGame', { lane: 2 });
    const page = await visit(api.url, { width: 1280, height: 640 });
    await sees(card(page, 24), 'Free');
    const { y, height } = await card(page, 24).boundingBox();
    expect(y + height).toBeLessThanOrEqual(640);

    await act(page, 1, 'Move');
    await reads(page, '.free-lanes button').toEqual(['23', '24']);
    await page.getByLabel('To lane').fill('02');
    await sees(page, 'Lane 2 still has Zoë, between games.');
    await expectAccessible(page);
    for (const name of ['24', 'Move game']) await press(page, name);
    await sees(card(page, 1), 'Free');
  },
);

browserTest('finds past games by bowler and lane, a page at a time', async () => {
  const api = await serve();
  for (const lane of range(1, 12)) {
    await api.start({ lane, bowlers: named(lane === 2 ? 'Zoë' : 'Ann') });
  }
  const page = await visit(api.url);
  await press(page, 'Older');
  await reads(page, '.games li bdi').toEqual(['Zoë', 'Ann']);
  await page.locator('.games li a').first().click();
  await sees(page, 'Statistics');
  await page.goBack();
  await reads(page, '.games li bdi').toEqual(['Zoë', 'Ann']);
  await page.getByLabel('Name').fill('zoe');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download CSV'),
  ]);
  expect((await text(await download.createReadStream())).trim().split('\n')).toHaveLength(2);
  await reads(page, '.games li bdi').toEqual(['Zoë']);
  await page.locator('.games li a').first().click();
  await sees(page, 'Statistics');
  await page.goBack();
  await reads(page, '.games li bdi').toEqual(['Zoë']);
  await page.getByLabel('On lane').fill('3');
  await sees(page, 'No games found.');
});

browserTest('forgets a lane that was cleared while it was offline', async () => {
  const db = scratch();
  const before = await serve({ db });
  await before.mutate('abandonGame', await before.start({ lane: 1 }));
  const page = await visit(before.url);
  await reads(page, '.lane strong').toEqual(['Lane 1']);
  await before.stop();
  await (await serve({ db })).mutate('clearLane', { lane: 1 });
  await serve({ db, port: before.port });
  await sees(page, 'No one is bowling yet');
});

browserTest('signed out, it offers sign-in in place of past games', async () => {
  const api = await serve({ token: TOKEN });
  await api.start({ bowlers: named('Tilly'), tags: ['birthday'] });
  const page = await visit(api.url);
  await sees(page, 'Past games are shown only to the desk');
  await expectAccessible(page);
  await press(page, 'Sign in to see them');
  await page.getByLabel('Desk token').fill(TOKEN);
  await press(page, 'Continue');
  await sees(page, 'birthday');
});

browserTest.for(['/', '/lane/1', '/lane/1/console', '/graphql'])(
  'a demo’s %s says that it is one',
  async (path) => {
    const page = await visit((await serve({ demo: true })).url + path);
    await expect.poll(() => page.getByText('Demo: no game is kept').isVisible()).toBe(true);
  },
);
