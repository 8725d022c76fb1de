import { expect, test } from 'vitest';
import { named, range, refused } from '../support/client.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

test('a retried ball counts once, after a restart and on a lane with a new game too', async () => {
  const db = scratch();
  const ball = { lane: 1, mark: 'X', requestId: 'ball' };
  const before = await serve({ db });
  const game = await before.start({ lane: 1 });
  const { change } = await before.mutate('roll', ball);
  await before.mutate('abandonGame', game);
  await before.start({ lane: 1 });
  await before.stop();

  const api = await serve({ db });
  expect(await api.mutate('roll', ball)).toMatchObject({
    replayed: true,
    change,
    scoreboard: { ...game, version: 3 },
  });
  expect((await api.board({ lane: 1 })).version).toBe(1);
});

test('the same request sent many times at once is accepted once', async () => {
  const api = await serve();
  const socket = api.socket();
  const start =
    'mutation { startGame(requestId: "a") { replayed change { version } scoreboard { id } } }';
  const answers = (await Promise.all(range(1, 20).map(() => socket.first(start)))).map(
    ({ data }) => data.startGame,
  );
  expect(answers.filter((answer) => !answer.replayed)).toHaveLength(1);
  expect(new Set(answers.map((answer) => answer.scoreboard.id)).size).toBe(1);
});

test.each([
  ['roll', { lane: 1, mark: 'Miss' }, { lane: '01', pins: 0, split: false }],
  ['roll', { lane: 1, standing: [10, 7] }, { lane: 1, standing: [7, 10], pins: null }],
  [
    'correctFrame',
    { lane: 1, bowlerNumber: 1, frame: 1, notation: '7/' },
    { lane: 1, bowlerNumber: 1, frame: 1, notation: '7 3' },
  ],
  [
    'startGame',
    {},
    { bowlers: [{ name: ' Bowler 1', handicap: 0, noTap: 10 }], rules: { scoring: 'TRADITIONAL' } },
  ],
  ['roll', { lane: 1, pins: 10 }, { lane: 1, mark: 'Strike' }],
  ['clearLane', { lane: 'left' }, { lane: 'LEFT' }],
])('%s %j means the same as %j', async (name, first, retry) => {
  const api = await serve();
  await api.bowl(await api.start({ lane: 1 }), 'X');
  expect((await api.mutate(name, { ...first, requestId: 'a' })).replayed).toBe(false);
  expect((await api.mutate(name, { ...retry, requestId: 'a' })).replayed).toBe(true);
});

test('an id can’t be used for another request, but a refusal doesn’t use it up', async () => {
  const api = await serve();
  const ball = { ...(await api.start()), requestId: 'a' };
  await refused(api.mutate('roll', { ...ball, pins: 11 }), 'INVALID_ROLL');
  await api.mutate('roll', { ...ball, pins: 7 });
  await refused(api.mutate('roll', { ...ball, pins: 2 }), 'REQUEST_ID_REUSED');
  await refused(api.mutate('undo', ball), 'REQUEST_ID_REUSED');
});

test('a late clearLane doesn’t clear the next party’s game', async () => {
  const api = await serve();
  const clear = () =>
    api.mutate('clearLane', { lane: 1, requestId: 'a' }, 'replayed lane { scoreboard { gameId } }');
  await clear();
  const game = await api.start({ lane: 1 });
  expect(await clear()).toEqual({ replayed: true, lane: { scoreboard: game } });
});

test('expectedVersion lets one of two phones through, and doesn’t stop a retry', async () => {
  const api = await serve();
  const ball = { ...(await api.start()), pins: 3, expectedVersion: 1 };
  await api.mutate('roll', { ...ball, requestId: 'a' });
  await refused(api.mutate('roll', { ...ball, requestId: 'b' }), 'VERSION_CONFLICT', {
    version: 2,
  });
  expect((await api.mutate('roll', { ...ball, requestId: 'a' })).replayed).toBe(true);
});

test('racing rolls all land, and a watcher sees each in order', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1, bowlers: named(...range(1, 12).map(String)) });
  const watcher = await api.watch(game, 'version');
  const socket = api.socket();
  const roll = 'mutation { roll(lane: 1, pins: 1) { scoreboard { version } } }';
  const answers = await Promise.all(
    range(1, 240).map((at) => (at % 6 ? socket.first(roll) : api.post(roll))),
  );
  expect(answers.map(({ data }) => data.roll.scoreboard.version).sort((a, b) => a - b)).toEqual(
    range(2, 241),
  );
  await watcher.until({ version: 241 });
  expect(watcher.versions()).toEqual(range(1, 241));
});
