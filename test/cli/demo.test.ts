import { existsSync } from 'node:fs';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { startDemo } from '../../src/demo/demo.js';
import { begin, pinfall, readyUrl, withEnv } from '../support/cli.js';
import { clientOf, named } from '../support/client.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const demo = (api, lanes) =>
  onTestFinished(startDemo(api.centre, lanes, pino({ enabled: false }), 1));

test('--demo fills a few lanes, and says that it keeps nothing', async () => {
  const { printed } = begin(['serve', '--port=0', '--demo']);
  const api = clientOf(await readyUrl(printed));
  await expect.poll(() => api.query('lanes', {}, 'id')).toHaveLength(10);
  expect(printed.stdout).toContain('no game is kept');
});

test('--demo prints the address of a leaderboard that has scores from the start', async () => {
  const { printed } = begin(['serve', '--port=0', '--demo']);
  const api = clientOf(await readyUrl(printed));
  const tag = new URL(/http\S+leaderboard\S+/.exec(printed.stdout)[0]).searchParams.get('tag');
  await expect
    .poll(() => api.query('leaderboard', { tag }, 'games'))
    .toEqual(Array(6).fill({ games: 3 }));
});

test.each([
  ['its flag', (db) => ['--db', db]],
  ['its variable', (db) => (withEnv({ PINFALL_DB: db }), [])],
])('--demo is refused with a store named by %s', async (_, name) => {
  const db = scratch();
  expect(await pinfall(['serve', '--port=0', '--demo', ...name(db)])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^A demo keeps no game/),
  });
  expect(existsSync(db)).toBe(false);
});

test('simulated bowlers finish a series, and another party follows', async () => {
  const api = await serve();
  demo(api, ['left']);
  const played = async () =>
    (await api.query('games', { status: 'FINISHED', lane: 'left' }, 'nodes { gameNumber }')).nodes;
  await expect
    .poll(async () => (await played()).map((game) => game.gameNumber).slice(-4))
    .toEqual([1, 3, 2, 1]);
});

test('the demo has a league in mid-season with a night in progress, and bowlers with a past', async () => {
  const api = await serve();
  onTestFinished(startDemo(api.centre, [], pino({ enabled: false }), 200));
  await expect
    .poll(() => api.board({ lane: 10 }, 'match { week }'))
    .toEqual({ match: { week: 9 } });
  const [{ id }] = (await api.query('leagues', {}, 'nodes { id }')).nodes;
  const { members } = await api.query('league', { id }, 'members { games }');
  expect(members).toEqual(Array(18).fill({ games: 24 }));
  await expect
    .poll(() => api.query('profile', { name: 'Ada', tag: 'practice' }, 'gamesWithPins'))
    .toEqual({ gamesWithPins: 24 });
});

const namesOn = async (api, lane) =>
  (await api.board({ lane }, 'bowlers { name }'))?.bowlers.map(({ name }) => name);

/** Waits while the party on a lane bowls more balls than any party rests for. */
async function awhile(api, lane) {
  const watcher = await api.watch({ lane }, 'version');
  await expect.poll(() => watcher.seen().length).toBeGreaterThan(15);
  watcher.feed.stop();
}

test('the demo leaves a visitor’s game alone, over or not, until its lane is cleared', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1, bowlers: named('Vi') });
  demo(api, ['1', '2']);
  await awhile(api, 2);
  expect(await api.board(game, 'version')).toEqual({ version: 1 });

  await api.mutate('abandonGame', game);
  await awhile(api, 2);
  expect(await api.board({ lane: 1 }, 'gameId')).toEqual(game);

  await api.mutate('clearLane', { lane: 1 });
  await expect.poll(() => namesOn(api, 1)).toBeDefined();
});

test('a demo party that is moved bowls on at its new lane, and only there', async () => {
  const api = await serve();
  demo(api, ['1']);
  await expect.poll(() => namesOn(api, 1)).toContain('Ada');
  await api.mutate('moveGame', { lane: 1, toLane: 9 });
  await expect.poll(() => api.board({ lane: 9 }, 'gameNumber')).toEqual({ gameNumber: 2 });
  expect(await api.query('lanes', {}, 'id')).toEqual([{ id: '9' }]);
});
