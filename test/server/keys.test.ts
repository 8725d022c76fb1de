import { expect, test } from 'vitest';
import { refused } from '../support/client.js';
import { stopClock } from '../support/clock.js';
import { TOKEN, withKey } from '../support/keys.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const lastCode = ({ feed }) => expect.poll(() => feed.results.at(-1).errors?.[0].extensions.code);

test('a change says who made it, and a series key lasts through the series', async () => {
  const desk = await serve({ token: TOKEN });
  const game = await desk.start({ lane: 1 });
  const [party, lane] = [await withKey(desk, game), await withKey(desk, { lane: '01' })];
  await lane.bowl({ lane: 1 }, 'X');
  await party.mutate('abandonGame', game);
  await party.mutate('nextGame', game);
  await party.bowl({ lane: 1 }, 'X');
  expect(await desk.query('history', game, 'by')).toEqual([
    { by: 'DESK' },
    { by: 'LANE_KEY' },
    { by: 'SERIES_KEY' },
  ]);
  await refused(lane.mutate('updateBowler', { ...game, bowlerNumber: 1, name: 'Al' }), 'FORBIDDEN');
  await refused(lane.start(), 'FORBIDDEN');
  await refused(party.start(), 'FORBIDDEN');
});

test('a lane key can’t follow a series onto another lane', async () => {
  const desk = await serve({ token: TOKEN });
  const first = await desk.start({ lane: 1 });
  await desk.mutate('abandonGame', first);
  await desk.mutate('nextGame', first);
  await desk.mutate('abandonGame', { lane: 1 });
  await desk.mutate('moveGame', { lane: 1, toLane: 2 });
  await desk.mutate('moveGame', { ...first, toLane: 1 });
  await refused((await withKey(desk, { lane: 1 })).mutate('nextGame', { lane: 1 }), 'FORBIDDEN');
});

test('a retry is answered for the desk and for the scope that made it, once the lane has moved on too', async () => {
  const desk = await serve({ token: TOKEN });
  const game = await desk.start({ lane: 1 });
  const ball = { lane: 1, pins: 7, requestId: 'a' };
  await (await withKey(desk, game)).mutate('roll', ball);
  await desk.mutate('abandonGame', game);
  const next = await desk.start({ lane: 1 });
  for (const client of [desk, await withKey(desk, game)]) {
    expect((await client.mutate('roll', ball)).replayed).toBe(true);
  }
  for (const args of [next, { ...game, readOnly: true }]) {
    await refused((await withKey(desk, args)).mutate('roll', ball), 'FORBIDDEN');
  }
});

test('on a private server, a retry shows a lane key nothing of a game since it left the lane', async () => {
  const desk = await serve({ token: TOKEN, private: true });
  const game = await desk.start({ lane: 1 });
  const pinsetter = await withKey(desk, { lane: 1 });
  const ball = { lane: 1, pins: 7, requestId: 'a' };
  const first = await pinsetter.mutate('roll', ball);
  await desk.mutate('moveGame', { ...game, toLane: 2 });
  expect(await pinsetter.mutate('roll', ball)).toEqual({ ...first, replayed: true });
  expect((await desk.mutate('roll', ball)).scoreboard.lane).toBe('2');
});

test('refusals come in the promised order', async () => {
  const desk = await serve({ token: TOKEN });
  const game = await desk.start({ lane: 1 });
  await desk.mutate('abandonGame', { ...game, requestId: 'used' });
  const stranger = await withKey(desk, { lane: 2 });
  const ball = { gameId: 'nope', pins: 11, expectedVersion: 1 };
  await refused(
    desk.as(undefined).mutate('roll', { ...ball, lane: 1, requestId: 'used' }),
    'UNAUTHENTICATED',
  );
  await refused(stranger.mutate('roll', { ...ball, lane: 1, requestId: 'used' }), 'BAD_USER_INPUT');
  await refused(stranger.mutate('roll', { ...ball, requestId: 'used' }), 'REQUEST_ID_REUSED');
  await refused(stranger.mutate('roll', ball), 'GAME_NOT_FOUND');
  await refused(stranger.mutate('roll', { ...ball, ...game }), 'FORBIDDEN');
  await refused(desk.mutate('roll', { ...ball, ...game }), 'VERSION_CONFLICT');
  await refused(desk.mutate('roll', { ...game, pins: 11 }), 'GAME_OVER');
});

test('a key works on any server with the same token, and a new token revokes it', async () => {
  const db = scratch();
  const { key } = await (await serve({ db, token: TOKEN })).mutate('createKey', { lane: 1 }, 'key');
  await (await serve({ db, token: TOKEN })).as(key).start({ lane: 1 });
  await refused(
    (await serve({ db, token: `new ${TOKEN}` })).as(key).bowl({ lane: 1 }, 'X'),
    'UNAUTHENTICATED',
  );
});

test('a key stops working when it expires, on an open socket too', async () => {
  const desk = await serve({ token: TOKEN, private: true });
  await desk.start({ lane: 1 });
  const { key, expiresAt } = await desk.mutate(
    'createKey',
    { lane: 1, expiresInMinutes: 1 },
    'key expiresAt',
  );
  // The clock stands still until the watch has begun, however long that takes.
  const setClock = stopClock(Date.parse(expiresAt) - 1);
  const socket = desk.as(key).socket();
  const watcher = await socket.watch({ lane: 1 });
  setClock(Date.parse(expiresAt));
  await lastCode(watcher).toBe('UNAUTHENTICATED');
  expect(
    (await socket.first('mutation { undo(lane: 1) { replayed } }')).errors[0].extensions.code,
  ).toBe('UNAUTHENTICATED');
  await refused(desk.as(key).board({ lane: 1 }), 'UNAUTHENTICATED');
  expect(socket.closes).toEqual([]);
  expect(desk.centre.watchers.count).toBe(0);
});

test('on a private server a watcher is stopped when what it watches is no longer its own', async () => {
  const desk = await serve({ token: TOKEN, private: true });
  const game = await desk.start({ lane: 1 });
  const tv = await withKey(desk, { lane: 1, readOnly: true, expiresInMinutes: 525_600 });
  const party = await (await withKey(desk, game)).watch({ lane: 1 });
  const [tvByGame, tvByLane] = [await tv.watch(game), await tv.watch({ lane: 1 })];
  await desk.mutate('moveGame', { ...game, toLane: 2 });
  const next = await desk.start({ lane: 1 });

  await lastCode(party).toBe('FORBIDDEN');
  await lastCode(tvByGame).toBe('FORBIDDEN');
  await tvByLane.until(next);
  expect(JSON.stringify(party.feed.results)).not.toContain(next.gameId);
});

test('keys need a token, a game or lane that exists, and at most a year', async () => {
  await refused(withKey(await serve(), { lane: 1 }), 'FORBIDDEN');
  const desk = await serve({ token: TOKEN, lanes: ['1'] });
  await refused(withKey(desk, { gameId: 'nope' }), 'GAME_NOT_FOUND');
  for (const args of [
    { lane: 2 },
    { lane: 1, expiresInMinutes: 0 },
    { lane: 1, expiresInMinutes: 525_601 },
  ]) {
    await refused(withKey(desk, args), 'BAD_USER_INPUT');
  }
});
