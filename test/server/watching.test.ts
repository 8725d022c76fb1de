import { expect, test } from 'vitest';
import { named, range, refused } from '../support/client.js';
import { serve } from '../support/server.js';

test('a watcher gets every frame first, then only those that changed', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: named('Ann', 'Bo') });
  await api.bowl(game, 'X 72');
  const watcher = await api.watch(game);
  await api.bowl(game, '4');
  await watcher.until({ version: 5 });
  const [first, second] = watcher.seen();
  expect(first.updatedFrames).toHaveLength(20);
  expect(second.updatedFrames).toMatchObject([
    { bowlerNumber: 1, number: 1 },
    { bowlerNumber: 1, number: 2 },
  ]);
});

test('watchers that join in the middle of a game see no gap', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1, bowlers: named('Ann', 'Bo', 'Cy') });
  const joining = [];
  for (const ball of range(1, 60)) {
    if (ball % 3 === 0) joining.push(api.watch(ball % 2 ? game : { lane: 1 }, 'version'));
    await api.mutate('roll', { ...game, pins: 1 }, 'replayed');
  }
  for (const watcher of await Promise.all(joining)) {
    await watcher.until({ version: 61 });
    expect(watcher.versions()).toEqual(range(watcher.versions()[0], 61));
  }
});

test('a lane’s watcher follows one game after another, and nothing between', async () => {
  const api = await serve();
  const watcher = await api.watch({ lane: 1 });
  await api.start({ lane: 1 });
  await api.mutate('abandonGame', { lane: 1 });
  await api.mutate('nextGame', { lane: 1 });
  await api.mutate('moveGame', { lane: 1, toLane: 2 });
  await api.mutate('abandonGame', { lane: 2 });
  await api.mutate('moveGame', { lane: 2, toLane: 1 });
  await api.mutate('clearLane', { lane: 1 });
  await expect
    .poll(() =>
      watcher
        .seen()
        .map((board) => board && [board.gameNumber, board.version, board.updatedFrames.length]),
    )
    .toEqual([null, [1, 1, 10], [1, 2, 0], [2, 1, 10], null, [2, 4, 10], null]);
});

test('laneUpdated gives every lane, then each that changes', async () => {
  const api = await serve({ lanes: range(1, 100).map(String) });
  const watcher = await api.watch({}, 'id scoreboard { version }', 'laneUpdated');
  await api.start({ lane: 2 });
  await api.mutate('moveGame', { lane: 2, toLane: 1 });
  await watcher.until({ id: '1', scoreboard: { version: 2 } });
  expect(watcher.seen().map((lane) => Number(lane.id))).toEqual([...range(1, 100), 2, 2, 1]);
});

test('what was rolled while a watcher was offline is not lost', async () => {
  const api = await serve();
  const game = await api.start();
  const socket = api.socket({ retryAttempts: 5, retryWait: () => rolled });
  const watcher = await socket.watch(game);
  const rolled = api.bowl(game, [7, 2]);
  socket.client.terminate();
  await rolled;
  await api.bowl(game, [5]);
  await watcher.until({ bowlers: [{ score: 14 }] });
  expect(watcher.versions()).toEqual(watcher.versions().toSorted());
});

test('an unknown game can’t be watched, and leaves nothing behind', async () => {
  const api = await serve();
  await refused(api.watch({ gameId: 'nope' }), 'GAME_NOT_FOUND');
  expect(api.centre.watchers.count).toBe(0);
});

test('a watcher that stops reading holds up no other, and ends on the latest board', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1, bowlers: named(...range(1, 12).map(String)) });
  const frames = range(1, 8).map((at) => `f${at}: frames { id number marks kind countedPins }`);
  const stalled = await api.bareSocket();
  stalled.subscribe(
    '1',
    `subscription { scoreboardUpdated(lane: 1) { version updatedFrames { id marks } bowlers { ${frames} } } }`,
  );
  await expect.poll(() => stalled.messages.length).toBe(1);
  stalled.ws.pause();

  const healthy = await api.watch(game, 'version');
  await api.bowl(game, 'X');
  const pair = 'mutation { roll(lane: 1, pins: 1) { replayed } undo(lane: 1) { replayed } }';
  for (let times = 0; times < 300; times++) await api.post(pair);
  await healthy.until({ version: 602 });
  expect(healthy.versions()).toEqual(range(1, 602));

  stalled.ws.resume();
  const boards = () => stalled.messages.map(({ payload }) => payload.data.scoreboardUpdated);
  await expect.poll(() => boards().at(-1).version).toBe(602);
  const versions = boards().map((board) => board.version);
  // Of 600 boards of 100 kB, only what the network holds and 64 more can have waited.
  expect(versions.length).toBeLessThan(300);
  expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b));
  const patched = new Map(
    boards().flatMap((board) => board.updatedFrames.map(({ id, marks }) => [id, marks])),
  );
  const whole = boards()
    .at(-1)
    .bowlers.flatMap((bowler) => bowler.f1);
  expect(patched).toEqual(new Map(whole.map(({ id, marks }) => [id, marks])));
});

test('a small push that has to wait for its reader isn’t mixed with those sent meanwhile', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1 });
  const [stalled, healthy] = [await api.bareSocket(), await api.bareSocket()];
  // Boards of 15 kB, so that the network is soon full.
  const aliases = { a: 'a'.repeat(15_000), b: 'b'.repeat(15_000) };
  stalled.subscribe('a', `subscription { scoreboardUpdated(lane: 1) { ${aliases.a}: version } }`);
  healthy.subscribe('b', `subscription { scoreboardUpdated(lane: 1) { ${aliases.b}: version } }`);
  await expect.poll(() => stalled.messages.length).toBe(1);
  stalled.ws.pause();

  await api.bowl(game, 'X');
  const pair = 'mutation { roll(lane: 1, pins: 1) { replayed } undo(lane: 1) { replayed } }';
  for (let times = 0; times < 500; times++) await api.post(pair);
  stalled.ws.resume();
  const versions = () =>
    stalled.messages.map(({ payload }) => payload.data.scoreboardUpdated[aliases.a]);
  await expect.poll(() => versions().at(-1)).toBe(1002);
  expect(versions().length).toBeLessThan(1002);
  expect(versions()).not.toContain(undefined);
});
