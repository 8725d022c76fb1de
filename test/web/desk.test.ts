import { expect } from 'vitest';
import { browserTest, expectAccessible, press, reads, sees, visit } from '../support/browser.js';
import { named, range } from '../support/client.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

browserTest('leads a newcomer to a game, then moves, abandons and clears it', async () => {
  const api = await serve();
  const page = await visit(api.url);
  const lane = (id) => page.getByRole('article', { name: `Lane ${id}` });
  await sees(page, 'No one is bowling yet');
  await expectAccessible(page);
  await press(page, 'Start a game');
  await page.getByLabel('Lane', { exact: true }).fill('3');
  await press(page, 'Start game');
  await sees(lane(3), 'Bowler 1');
  await api.bowl({ lane: 3 }, 'X7');
  await sees(lane(3), '24');
  await expectAccessible(page);

  await press(lane(3), 'Move');
  await page.getByLabel('To lane').fill('4');
  await press(page, 'Move game');
  await press(lane(4), 'Abandon');
  await press(page, 'Abandon game');
  await press(lane(4), 'Clear');
  await sees(lane(4), 'Free');
  expect(await api.query('lanes', {}, 'id')).toEqual([]);
});

browserTest('finds past games by bowler and lane, a page at a time', async () => {
  const api = await serve();
  for (const lane of range(1, 12)) {
    await api.start({ lane, bowlers: named(lane === 2 ? 'Zoë' : 'Ann') });
  }
  const page = await visit(api.url);
  await press(page, 'Older');
  await reads(page, '.games bdi').toEqual(['Zoë', 'Ann']);
  await page.getByLabel('whole name').fill('ZOË');
  await press(page, 'Find');
  await reads(page, '.games bdi').toEqual(['Zoë']);
  await page.getByLabel('On lane').fill('3');
  await press(page, 'Find');
  await sees(page, 'No games found.');
});

browserTest('forgets a lane that was cleared while it was offline', async () => {
  const db = scratch();
  const before = await serve({ db });
  await before.mutate('abandonGame', await before.start({ lane: 1 }));
  const page = await visit(before.url);
  await reads(page, '.lane h2').toEqual(['Lane 1']);
  await before.stop();
  await (await serve({ db })).mutate('clearLane', { lane: 1 });
  await serve({ db, port: before.port });
  await sees(page, 'No one is bowling yet');
});
