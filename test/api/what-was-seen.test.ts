// A change can name what its author saw, and is refused if that has gone.
import { expect, test } from 'vitest';
import { named, refused } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { linesOf, newLeague, nextGame } from '../support/league.js';
import { serve } from '../support/server.js';

/** A party's game that is over, at version 2. */
async function over(api, lane) {
  const game = await api.start({ lane, bowlers: named('Ann') });
  await api.mutate('abandonGame', game);
  return game;
}

test('a lane is cleared only of the game that was seen, as it was seen', async () => {
  const api = await serve();
  const [first, second] = [await over(api, 7), await over(api, 7)];
  await refused(api.mutate('clearLane', { lane: 7, ...first }), 'LANE_CONFLICT');
  const stale = api.mutate('clearLane', { lane: 7, ...second, expectedVersion: 1 });
  await refused(stale, 'VERSION_CONFLICT', { version: 2 });

  const clear = { lane: 7, ...second, expectedVersion: 2, requestId: 'clear' };
  expect(await api.mutate('clearLane', clear)).toEqual({ replayed: false });
  expect(await api.mutate('clearLane', clear)).toEqual({ replayed: true });
});

test('the next game follows only the game that was seen, as it was seen', async () => {
  const api = await serve();
  const first = await over(api, 7);
  await refused(api.mutate('nextGame', { ...first, expectedVersion: 1 }), 'VERSION_CONFLICT');
  await api.mutate('nextGame', { ...first, expectedVersion: 2 });
  await api.mutate('abandonGame', { lane: 7 });
  await refused(api.mutate('nextGame', { ...first, expectedVersion: 2 }), 'VERSION_CONFLICT');
});

test('a game isn’t moved once its party has begun the next', async () => {
  const api = await serve();
  const first = await over(api, 7);
  await nextGame(api, first);
  await refused(api.mutate('moveGame', { ...first, fromLane: 7, toLane: 9 }), 'LANE_CONFLICT');
  await api.mutate('moveGame', { lane: 7, fromLane: '07', toLane: 9 });
});

test('a start or a move takes a lane from no game but those listed', async () => {
  const api = await serve();
  const [mine, theirs] = [await over(api, 7), await over(api, 8)];
  const move = (replacing) =>
    api.mutate('moveGame', { ...mine, toLane: 7, toSecondLane: 8, replacing });
  await refused(api.start({ lane: 9, secondLane: 8, replacing: [] }), 'LANE_CONFLICT');
  await refused(move([]), 'LANE_CONFLICT');
  await move([theirs.gameId]);
  await api.start({ lane: 8, replacing: [mine.gameId] });
});

test('a recap replaces only the one that was seen, whatever happens to other matches', async () => {
  const league = await newLeague(await serve());
  const version = async () =>
    (await league.read('week(number: 1) { matches(team: 1) { version } }')).week.matches[0].version;
  const record = (score, expectedVersion) => {
    const lines = linesOf({ 1: [[score, 100]], 4: [[100, 100]] });
    return league.change('recordMatch', { week: 1, team: 1, lines, expectedVersion });
  };
  const blank = await version();
  await league.record(1, { 2: [[100, 100]], 3: [[100, 100]] });
  await record(150, blank);
  const now = await version();
  await refused(record(160, blank), 'VERSION_CONFLICT', { version: now });
  await record(170, now);
});

test('a league is changed only as it was seen', async () => {
  const league = await newLeague(await serve());
  const { version } = await league.read('version');
  await league.change('updateTeam', { team: 1, name: 'Scarlets', expectedVersion: version });
  const stale = league.change('updateLeague', { name: 'Other', expectedVersion: version });
  await refused(stale, 'VERSION_CONFLICT', { version: version + 1 });
});

test('a party’s key mends its games only until it leaves its lane, and then still reads them', async () => {
  const desk = await serve({ token: TOKEN, private: true });
  const first = await desk.start({ lane: 7 });
  await desk.bowl(first, '72');
  await desk.mutate('abandonGame', first);
  await desk.mutate('abandonGame', await nextGame(desk, first));
  const party = await withKey(desk, first);
  const correct = (notation) =>
    party.mutate('correctFrame', { ...first, bowlerNumber: 1, frame: 1, notation });
  await correct('71');

  await desk.mutate('clearLane', { lane: 7 });
  await refused(correct('X'), 'FORBIDDEN');
  expect(await party.query('access', first, 'canChange')).toEqual({ canChange: false });
  expect(await party.board(first, 'bowlers { score }')).toEqual({ bowlers: [{ score: 8 }] });
});
