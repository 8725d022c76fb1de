import { expect, test } from 'vitest';
import { refused } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { giveTotals, nextGame } from '../support/league.js';
import { rename } from '../support/record.js';
import { serve } from '../support/server.js';
import { refusedFor, singles, teamOf, weeksOn } from '../support/singles.js';

const CHANGES = [
  ['addTeam', { team: teamOf('Eve'), firstWeek: 2 }],
  ['updateTeam', { team: 4, lastWeek: 2 }],
  ['updateSchedule', { fromWeek: 4, weeks: weeksOn('02-03') }],
  ['updateWeek', { week: 4, matches: [{ teams: [1, 2], lanes: [1] }], idle: [3, 4] }],
  ['updateMatch', { week: 2, team: 1, date: '2026-02-01' }],
  ['setLineUp', { week: 2, team: 1, lines: [{ team: 1, position: 1, name: 'Sam' }] }],
  ['adjustStanding', { week: 2, team: 1, won: 1 }],
  ['carryIn', { week: 2, standings: [{ team: 1, won: 1 }], members: [] }],
  ['updateMember', { name: 'Ann', division: 'Women', carried: { games: 1, pins: 100 } }],
];

const setVoided = (league, voided = true) => league.change('updateLeague', { voided });

/** It was voided after the first of Ann's and Di's two games. */
async function voided() {
  const league = await singles({ rules: { gamesPerMatch: 2 } });
  const game = await league.start(1, 1);
  await giveTotals(league.api, game, [null, 100]);
  await league.api.bowl(game, '9-'.repeat(10));
  await setVoided(league);
  return { league, api: league.api, game };
}

test.each(CHANGES)('%s is open to the league’s key, and to no other', async (name, args) => {
  const desk = await serve({ token: TOKEN });
  const [league, other] = [await singles({ on: desk }), await singles({ on: desk })];
  const by = async (key) => league.through(await withKey(desk, key)).change(name, args);
  await refused(by({ leagueId: other.id }), 'FORBIDDEN');
  await refused(by({ leagueId: league.id, readOnly: true }), 'FORBIDDEN');
  await refused(by({ lane: 1 }), 'FORBIDDEN');
  expect(await by({ leagueId: league.id })).toEqual({ replayed: false });
});

test.each([...CHANGES, ['updateLeague', { voided: true }]])(
  '%s that is sent again is made once',
  async (name, args) => {
    const league = await singles();
    const send = () =>
      league.change(name, { ...args, requestId: 'a' }, 'replayed league { version }');
    const first = await send();
    expect(await send()).toEqual({ ...first, replayed: true });
  },
);

test.each(CHANGES)('%s can be previewed, which stores nothing', async (name, args) => {
  const league = await singles();
  await league.change(name, { ...args, preview: true });
  expect(await league.api.query('lastEvent', {}, 'type')).toEqual({ type: 'LeagueCreated' });
});

test('a preview doesn’t use its request’s id up', async () => {
  const league = await singles();
  const ruling = { won: 1, requestId: 'a' };
  await league.adjust(1, 1, { ...ruling, preview: true });
  expect(await league.adjust(1, 1, ruling)).toEqual({ replayed: false });
});

test('a request’s id can’t be used for another ruling', async () => {
  const league = await singles();
  await league.adjust(1, 1, { won: 1, requestId: 'a' });
  await refused(league.adjust(1, 1, { won: 2, requestId: 'a' }), 'REQUEST_ID_REUSED');
});

test.each([true, false])('the league’s key can’t set voided to %s', async (to) => {
  const desk = await serve({ token: TOKEN });
  const league = await singles({ on: desk });
  await setVoided(league, !to);
  const secretary = await withKey(desk, { leagueId: league.id });
  await refused(setVoided(league.through(secretary), to), 'FORBIDDEN');
});

test('a league can’t be voided during one of its games', async () => {
  const league = await singles();
  await league.start(2, 1);
  await refused(setVoided(league), 'GAME_IN_PROGRESS');
});

test('a voided league can be read by its id', async () => {
  const { league } = await voided();
  expect(await league.read('voided latestWeek')).toEqual({ voided: true, latestWeek: 1 });
});

test.each([
  ...CHANGES,
  ['updateLeague', { name: 'Owls' }],
  ['forfeitMatch', { week: 2, team: 1 }],
  ['recordMatch', { week: 2, team: 1, lines: [] }],
  ['startMatch', { week: 1, team: 2 }],
])('a voided league refuses %s', async (name, args) => {
  const { league } = await voided();
  await refusedFor(league.change(name, args), 'BAD_USER_INPUT', /voided/);
});

test.each(['nextGame', 'undo'])('%s puts no game of a voided league in progress', async (name) => {
  const { api, game } = await voided();
  await expect(api.mutate(name, game)).rejects.toThrow(/voided/);
});

test('a voided league’s game can be corrected', async () => {
  const { api, game } = await voided();
  await api.mutate('correctFrame', { ...game, bowlerNumber: 1, frame: 1, notation: '8-' });
  expect(await api.query('profile', { name: 'Ann' }, 'highGame')).toEqual({ highGame: 89 });
});

test('a voided league’s game can be voided', async () => {
  const { api, game } = await voided();
  await api.mutate('updateGame', { ...game, voided: true });
  expect(await api.board(game, 'voided')).toEqual({ voided: true });
});

test('renaming a bowler passes a voided league by', async () => {
  const { league, api } = await voided();
  await rename(api, 'Ann', 'Anna');
  expect((await league.read('teams { roster }')).teams[0].roster).toEqual(['Ann']);
});

test('a voided league’s match doesn’t keep its lanes', async () => {
  const { api } = await voided();
  const game = await api.start({ lane: 1 });
  expect(await api.board({ lane: 1 }, 'gameId')).toEqual(game);
});

test('a league that is brought back bowls on', async () => {
  const { league, api, game } = await voided();
  await setVoided(league, false);
  await giveTotals(api, await nextGame(api, game), [100, 100]);
  expect((await league.match(1, 1)).status).toBe('COMPLETE');
});
