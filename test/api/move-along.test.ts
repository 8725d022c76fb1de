// A series' next game, on another lane or pair.
import { expect, test } from 'vitest';
import { refused } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { giveTotals, newLeague } from '../support/league.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const finished = (api, name, more) => api.start({ bowlers: [{ name, score: 100 }], ...more });

/** Such as "3 Ann 2": the lane, its first bowler and the game's number. */
async function house(api) {
  const lanes = await api.query('lanes', {}, 'id scoreboard { gameNumber bowlers { name } }');
  return lanes.flatMap(({ id, scoreboard: game }) =>
    game ? `${id} ${game.bowlers[0].name} ${game.gameNumber}` : [],
  );
}

test('it frees the last game’s lanes, which that game keeps in its record', async () => {
  const db = scratch();
  const api = await serve({ db });
  const game = await finished(api, 'Ann', { lane: 1, secondLane: 2 });
  const screen = await api.watch({ lane: 2 }, 'gameId');
  await api.mutate('nextGame', { ...game, toLane: 3, toSecondLane: 4 });
  await expect.poll(screen.seen).toEqual([game, null]);
  expect(await api.board(game, 'lanes version')).toEqual({ lanes: ['1', '2'], version: 1 });
  expect(await api.query('movedTo', { lane: 2 }, '')).toEqual(['3', '4']);
  await api.stop();
  expect(await house(await serve({ db }))).toEqual(['3 Ann 2', '4 Ann 2']);
});

test.each([
  [{ toLane: 1, toSecondLane: 2 }, ['1 Ann 2', '2 Ann 2']],
  [{ toLane: 2, toSecondLane: 3 }, ['2 Ann 2', '3 Ann 2']],
  [{ toLane: 2 }, ['2 Ann 2']],
])('its own lanes are allowed: %j', async (to, lanes) => {
  const api = await serve();
  await api.mutate('nextGame', {
    ...(await finished(api, 'Ann', { lane: 1, secondLane: 2 })),
    ...to,
  });
  expect(await house(api)).toEqual(lanes);
});

test('two parties can swap lanes, though one has left its own by then', async () => {
  const api = await serve();
  const [ann, bo] = [
    await finished(api, 'Ann', { lane: 1 }),
    await finished(api, 'Bo', { lane: 2 }),
  ];
  await api.mutate('nextGame', { ...ann, toLane: 2 });
  await finished(api, 'Cy', { lane: 3 });
  await refused(api.mutate('nextGame', bo), 'GAME_CLOSED');
  await api.mutate('nextGame', { ...bo, toLane: 1 });
  expect(await house(api)).toEqual(['1 Bo 2', '2 Ann 2', '3 Cy 1']);
});

test('it is refused where a move would be', async () => {
  const api = await serve({ lanes: ['1', '2', '3'] });
  const ann = await finished(api, 'Ann', { lane: 1 });
  await api.start({ lane: 2 });
  await finished(api, 'Cy', { lane: 3 });
  const next = (more) => api.mutate('nextGame', { ...ann, ...more });
  await refused(next({ toLane: 2 }), 'LANE_BUSY');
  await refused(next({ toLane: 1, toSecondLane: 2 }), 'LANE_BUSY');
  await refused(next({ toLane: 3, replacing: [] }), 'LANE_CONFLICT');
  for (const to of [{ toLane: 9 }, { toSecondLane: 3 }, { toLane: 3, toSecondLane: 3 }]) {
    await refused(next(to), 'BAD_USER_INPUT');
  }
});

test('a retry is a replay, and the same id for another lane is not', async () => {
  const api = await serve();
  await finished(api, 'Ann', { lane: 1 });
  const next = (toLane) => api.mutate('nextGame', { lane: 1, toLane, requestId: 'a' }, 'replayed');
  expect([await next(2), await next('02')]).toEqual([{ replayed: false }, { replayed: true }]);
  await refused(next(3), 'REQUEST_ID_REUSED');
});

test('only the desk may, and the party’s key goes with them', async () => {
  const desk = await serve({ token: TOKEN });
  const game = await finished(desk, 'Ann', { lane: 1 });
  const [party, lane] = [await withKey(desk, game), await withKey(desk, { lane: 1 })];
  for (const guest of [party, lane]) {
    await refused(guest.mutate('nextGame', { ...game, toLane: 1 }), 'FORBIDDEN');
  }
  await desk.mutate('nextGame', { ...game, toLane: 2 });
  await party.bowl({ lane: 2 }, 'X');
  await refused(lane.bowl({ lane: 2 }, 'X'), 'FORBIDDEN');
});

test('a secretary may move a match along, but not onto another that is between games', async () => {
  const desk = await serve({ token: TOKEN });
  const league = await newLeague(desk);
  for (const [team, lane] of [
    [1, 1],
    [2, 3],
  ]) {
    await league.change('startMatch', { week: 1, team });
    await giveTotals(desk, { lane }, [100, 100, 100, 100]);
  }
  const secretary = await withKey(desk, { leagueId: league.id });
  await refused(secretary.mutate('nextGame', { lane: 1, toLane: 3, toSecondLane: 4 }), 'LANE_BUSY');
  await secretary.mutate('nextGame', { lane: 1, toLane: 5, toSecondLane: 6 });
  expect(await league.match(1, 1)).toMatchObject({ lanes: ['5', '6'], status: 'BEGUN' });
  expect(await desk.board({ lane: 1 })).toBeNull();
});

test('a match stays on its new lanes if the game there is abandoned', async () => {
  const api = await serve();
  const league = await newLeague(api);
  await giveTotals(api, await league.start(1, 1), [100, 100, 100, 100]);
  await api.mutate('nextGame', { lane: 1, toLane: 5, toSecondLane: 6 });
  await api.mutate('abandonGame', { lane: 5 });
  expect(await league.match(1, 1)).toMatchObject({ lanes: ['5', '6'], status: 'BEGUN' });
});
