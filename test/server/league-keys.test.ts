import { expect, test } from 'vitest';
import { refused } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { giveTotals, newLeague, nextGame } from '../support/league.js';
import { serve } from '../support/server.js';

async function night() {
  const desk = await serve({ token: TOKEN, private: true });
  const league = await newLeague(desk);
  const [secretary, guest] = [
    await withKey(desk, { leagueId: league.id }),
    await withKey(desk, { lane: 1 }),
  ];
  return { desk, league, secretary, guest, game: await league.through(secretary).start(1, 1) };
}

const about = (game, changes) => ['updateBowler', { ...game, bowlerNumber: 1, ...changes }];

test('a league’s key says what it is, and runs its league’s games', async () => {
  const { league, secretary, game } = await night();
  expect(await secretary.query('access', game, 'actor canChange lane leagueId')).toEqual({
    actor: 'LEAGUE_KEY',
    canChange: true,
    lane: null,
    leagueId: league.id,
  });
  const watcher = await secretary.watch(game, 'lanes lastChange { by }');
  await secretary.mutate('moveGame', { ...game, toLane: 7, toSecondLane: 8 });
  await watcher.until({ lanes: ['7', '8'], lastChange: { by: 'LEAGUE_KEY' } });
});

test('it can’t touch a game in progress that isn’t its own', async () => {
  const { desk, league, secretary, game } = await night();
  await desk.start({ lane: 3 });
  await refused(secretary.mutate('abandonGame', { lane: 3 }), 'FORBIDDEN');
  await refused(league.through(secretary).start(1, 2), 'LANE_BUSY');
  await refused(secretary.mutate('moveGame', { ...game, toLane: 3 }), 'LANE_BUSY');
  const other = await (await newLeague(desk)).start(1, 1, { lanes: [9] });
  await refused(secretary.mutate('roll', { ...other, pins: 1 }), 'FORBIDDEN');
  await refused(secretary.board(other), 'FORBIDDEN');
});

test('figures and tags need the league’s key, and so do a name and role once the game is over', async () => {
  const { secretary, guest, game } = await night();
  for (const change of [
    ...[
      { score: 1 },
      { role: 'BLIND', score: 1 },
      { handicap: 1 },
      { average: 1 },
      { noTap: 9 },
    ].map((each) => about(game, each)),
    ['updateGame', { ...game, tags: [] }],
    ['addBowler', { ...game, bowler: { name: 'Pat', team: 'Reds', role: 'PACER', average: 1 } }],
  ]) {
    await refused(guest.mutate(...change), 'FORBIDDEN');
    await secretary.mutate(...change);
  }
  await guest.mutate(...about(game, { bowlerNumber: 2, name: 'Sam', role: 'BOWLER' }));
  await giveTotals(secretary, game, [1, 1, 1, 1, 1]);
  for (const change of [about(game, { name: 'Sue' }), about(game, { role: 'BLIND' })]) {
    await refused(guest.mutate(...change), 'FORBIDDEN');
    await secretary.mutate(...change);
  }
});

test('once the match is complete, a guest may only undo or correct its last game', async () => {
  const { desk, secretary, game: first } = await night();
  const guest = await withKey(desk, first);
  const correct = (game) =>
    guest.mutate('correctFrame', { ...game, bowlerNumber: 1, frame: 1, notation: '9-' });
  async function bowl(game) {
    await guest.bowl({ ...game, bowlerNumber: 1 }, 'X');
    await giveTotals(secretary, game, [1, 1, 1, 1]);
    return game;
  }
  await correct(await bowl(first));
  const last = await bowl(await nextGame(guest, first));
  await refused(correct(first), 'FORBIDDEN');
  await refused(guest.mutate('undo', first), 'FORBIDDEN');
  await refused(guest.mutate(...about(last, { withdrawn: true })), 'FORBIDDEN');
  await correct(last);
  await guest.mutate('undo', last);
});

test('revoking ends a league’s keys, on open sockets too', async () => {
  const { desk, league, secretary } = await night();
  const { feed } = await secretary.watch({ id: league.id }, 'name', 'leagueUpdated');
  await desk.mutate('revokeKeys', { leagueId: league.id }, 'replayed');
  await expect.poll(() => feed.ended).toBe(true);
  await refused(league.through(secretary).change('updateLeague', { name: 'A' }), 'UNAUTHENTICATED');
  await refused(withKey(desk, { leagueId: 'nope' }), 'LEAGUE_NOT_FOUND');
  await refused(withKey(desk, { leagueId: league.id, lane: 1 }), 'BAD_USER_INPUT');
});
