import { expect, test } from 'vitest';
import { named, refused } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { serve } from '../support/server.js';

const TEAMS = 'teams { name score handicap scoreWithHandicap maxScore }';
const BOWLERS = [
  { name: 'Ann', team: 'Reds', handicap: -5 },
  { name: 'Bo', team: 'Blues', handicap: 20 },
  { name: 'Cy', team: 'reds', role: 'BLIND', score: 140, handicap: 10 },
  { name: 'Pip', team: 'Blues', role: 'PACER', handicap: 50 },
];

test('a team adds up its bowlers and blinds, not its pacers, game after game', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1, bowlers: BOWLERS });
  await api.bowl(game, '72 8- X');
  expect((await api.board(game, TEAMS)).teams).toEqual([
    { name: 'Reds', score: 149, handicap: 5, scoreWithHandicap: 154, maxScore: 419 },
    { name: 'Blues', score: 8, handicap: 20, scoreWithHandicap: 28, maxScore: 278 },
  ]);
  await api.mutate('abandonGame', game);
  await api.mutate('nextGame', game);
  expect((await api.board({ lane: 1 }, 'bowlers { team role score winChance }')).bowlers).toEqual([
    { team: 'Reds', role: 'BOWLER', score: 0, winChance: null },
    { team: 'Blues', role: 'BOWLER', score: 0, winChance: null },
    { team: 'Reds', role: 'BLIND', score: 140, winChance: null },
    { team: 'Blues', role: 'PACER', score: 0, winChance: null },
  ]);
  expect((await api.query('series', game, 'teams { name score scoreWithHandicap }')).teams).toEqual(
    [
      { name: 'Reds', score: 289, scoreWithHandicap: 299 },
      { name: 'Blues', score: 8, scoreWithHandicap: 48 },
    ],
  );
  expect(await api.query('profile', { name: 'Cy' }, 'games')).toEqual({ games: 0 });
  expect(await (await fetch(`${api.url}/games.csv?bowlerName=Ann`)).text()).toMatch(
    /,Ann,0,-5,-5,[^]*,BLIND,/,
  );
});

test('either every bowler has a team or none does, and a blind needs a score', async () => {
  const api = await serve();
  const noTeam = { message: expect.stringContaining('Di has no team') };
  await refused(api.start({ bowlers: [...BOWLERS, { name: 'Di' }] }), 'BAD_USER_INPUT', noTeam);
  const [match, party] = [
    await api.start({ bowlers: BOWLERS }),
    await api.start({ bowlers: named('Di') }),
  ];
  await refused(
    api.mutate('addBowler', { ...match, bowler: { name: 'Di' } }),
    'BAD_USER_INPUT',
    noTeam,
  );
  await refused(
    api.mutate('addBowler', { ...party, bowler: BOWLERS[0] }),
    'BAD_USER_INPUT',
    noTeam,
  );
  await refused(api.start({ bowlers: [{ name: 'Di', role: 'VACANT' }] }), 'BAD_USER_INPUT');
  await refused(
    api.mutate('updateBowler', { ...match, bowlerNumber: 1, role: 'BLIND' }),
    'BAD_USER_INPUT',
  );
});

test('a blind who turns up catches up', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: BOWLERS });
  await api.bowl(game, 'XXX');
  const { scoreboard, change } = await api.mutate('updateBowler', {
    ...game,
    bowlerNumber: 3,
    role: 'BOWLER',
  });
  expect(change.summary).toBe('Bowler 3 became a bowler.');
  expect(scoreboard.bowlers[2]).toMatchObject({ score: 0, scoreGiven: false });
  expect(scoreboard.turn).toMatchObject({ bowler: { number: 3 }, frame: 1 });
});

test('a key may score a blind, but can’t turn that into anyone’s result', async () => {
  const desk = await serve({ token: TOKEN });
  const guest = await withKey(desk, { lane: 1 });
  const game = await guest.start({ lane: 1, bowlers: BOWLERS });
  const update = (changes) =>
    guest.mutate('updateBowler', { ...game, bowlerNumber: 3, ...changes });
  await update({ score: 300 });
  for (const role of ['BOWLER', 'PACER']) await refused(update({ role, score: 300 }), 'FORBIDDEN');
  expect((await update({ role: 'BOWLER' })).scoreboard.bowlers[2].score).toBe(0);
  await refused(update({ score: 300 }), 'FORBIDDEN');
});

test.each([
  [{}, [108, 0, 0]],
  [{ max: 60 }, [60, 0, 0]],
  [{ negative: true }, [108, 0, -9]],
])('90%% of 220 with %j gives averages of 100, 221 and 231 %j', async (more, handicaps) => {
  const api = await serve();
  const handicap = { base: 220, percent: 90, ...more };
  const bowlers = [100, 221, 231].map((average) => ({ name: 'Ann', average }));
  const game = await api.start({ bowlers, rules: { handicap } });
  const board = await api.board(
    game,
    'bowlers { handicap } rules { handicap { base percent max negative } }',
  );
  expect(board.bowlers.map((bowler) => bowler.handicap)).toEqual(handicaps);
  expect(board.rules.handicap).toEqual({ max: null, negative: false, ...handicap });
});
