import { expect, test } from 'vitest';
import { range, refused } from '../support/client.js';
import { DOUBLES, giveTotals, linesOf, newLeague, nextGame, STANDING } from '../support/league.js';
import { byName, madeUpLeague, madeUpMatch, workedOut } from '../support/made-up-season.js';
import { seeded } from '../support/random.js';
import { serve, submitDirectly } from '../support/server.js';

const RECAP = {
  1: [
    [150, 170],
    [160, null],
  ],
  4: [
    [100, 100],
    [100, 100],
  ],
};

test('a new league has the usual rules, its teams, its schedule and its first line-ups', async () => {
  const league = await newLeague(await serve(), {
    rules: { gamesPerMatch: undefined, handicap: undefined },
    schedule: { weeks: 2, positionWeeks: [2] },
  });
  const fields = `name lanes teams { number name roster } weeks { number date positionWeek matches { teams lanes } }
    rules { gamesPerMatch blindPenalty vacancyScore handicap { base } points { teamGame teamSeries bowlerGame } }
    none: week(number: 3) { date }`;
  expect(await league.read(fields)).toMatchObject({
    name: 'Tuesday Doubles',
    rules: {
      gamesPerMatch: 3,
      blindPenalty: 10,
      vacancyScore: 120,
      handicap: null,
      points: { teamGame: 1, teamSeries: 1, bowlerGame: 0 },
    },
    teams: [{ number: 1, name: 'Reds', roster: ['Ann', 'Al'] }, {}, {}, {}],
    weeks: [
      {
        date: '2026-01-06',
        positionWeek: false,
        matches: [{ teams: [1, 4], lanes: ['1', '2'] }, {}],
      },
      { date: '2026-01-13', positionWeek: true, matches: [{ teams: [1, 2] }, { teams: [3, 4] }] },
    ],
    none: null,
  });
  expect(await league.match(1, 1)).toMatchObject({
    status: 'SCHEDULED',
    sides: [{ lines: [{ name: 'Ann', average: 150, scores: [] }, { name: 'Al' }] }, {}],
  });
});

test('leagues are listed latest first, page by page, as they are now', async () => {
  const api = await serve();
  const first = await newLeague(api, { name: 'A' });
  for (const name of 'BC') await newLeague(api, { name });
  await first.change('updateLeague', { name: 'Z' });
  await first.change('updateWeek', { week: 2, date: '2026-05-05' });
  const fields = 'nodes { name firstDate lastDate } pageInfo { hasNextPage endCursor }';
  const page = await api.query('leagues', { first: 2 }, fields);
  expect(page).toMatchObject({
    nodes: [{ name: 'C' }, { name: 'B' }],
    pageInfo: { hasNextPage: true },
  });
  expect(await api.query('leagues', { after: page.pageInfo.endCursor }, fields)).toMatchObject({
    nodes: [{ name: 'Z', firstDate: '2026-01-06', lastDate: '2026-05-05' }],
    pageInfo: { hasNextPage: false },
  });
});

test('a league’s id is no game’s, and a game’s is no league’s', async () => {
  const api = await serve();
  const [{ id }, { gameId }] = [await newLeague(api), await api.start()];
  expect(await api.board({ gameId: id })).toBeNull();
  expect(await api.query('league', { id: gameId }, 'name')).toBeNull();
  await refused(api.mutate('roll', { gameId: id, pins: 1 }), 'GAME_NOT_FOUND');
  await refused(api.query('history', { gameId: id }, 'kind'), 'GAME_NOT_FOUND');
  await refused(
    api.mutate('updateLeague', { leagueId: gameId, name: 'A' }, 'replayed'),
    'LEAGUE_NOT_FOUND',
  );
  await refused(api.watch({ id: gameId }, 'name', 'leagueUpdated'), 'LEAGUE_NOT_FOUND');
});

test('a match bowled ahead moves the latest week, but not the current one', async () => {
  const league = await newLeague(await serve());
  const weeks = async () => Object.values(await league.read('latestWeek currentWeek'));
  for (const team of [1, 2]) await league.start(1, team);
  await league.record(2, { 1: RECAP[1], 3: RECAP[4] });
  expect(await weeks()).toEqual([2, 1]);
  await league.change('recordMatch', { week: 2, team: 1, lines: [] });
  await league.start(2, 1, { lanes: [9] });
  expect(await weeks()).toEqual([2, 2]);
});

test('standings and members can be had for part of the season', async () => {
  const league = await newLeague(await serve());
  await league.record(1, RECAP);
  await league.record(2, {
    1: [
      [1, 1],
      [1, 1],
    ],
    3: [
      [9, 9],
      [9, 9],
    ],
  });
  const { first, second, members } = await league.read(
    'first: standings(throughWeek: 1) { name } second: standings(fromWeek: 2) { name } members(throughWeek: 1) { pins }',
  );
  expect(first[0].name).toBe('Reds');
  expect(second[0].name).toBe('Greens');
  expect(members[0].pins).toBe(320);
});

test('recorded totals count in a bowler’s record under the league’s tag, and follow what is changed', async () => {
  const api = await serve();
  const league = await newLeague(api);
  const daysOf = async (name, tag) =>
    (await api.query('profile', { name, tag }, 'days { date scores }')).days;
  await league.record(1, RECAP);
  expect(await daysOf('Ann', 'tuesday doubles')).toEqual([
    { date: '2026-01-06', scores: [150, 170] },
  ]);
  expect(await daysOf('Al')).toEqual([{ date: '2026-01-06', scores: [160] }]);

  await league.change('updateWeek', { week: 1, date: '2026-01-07' });
  await league.change('updateMember', { name: 'Ann', newName: 'Anna Lee' });
  await league.change('updateLeague', { name: 'Wednesday' });
  expect(await daysOf('Ann')).toEqual([]);
  expect(await daysOf('Anna Lee', 'Wednesday')).toEqual([
    { date: '2026-01-07', scores: [150, 170] },
  ]);
  expect((await api.post('{ bowlerNames(search: "lee") }')).data.bowlerNames).toEqual(['Anna Lee']);

  await league.change('recordMatch', { week: 1, team: 1, lines: [] });
  expect(await daysOf('Anna Lee')).toEqual([]);
});

test('every change to a league can be retried', async () => {
  const api = await serve();
  const create = () =>
    api.mutate('createLeague', { ...DOUBLES, requestId: 'new' }, 'replayed league { id }');
  const { league } = await create();
  expect(await create()).toEqual({ replayed: true, league });
  for (const [name, args] of Object.entries({
    updateLeague: { name: 'B' },
    updateTeam: { team: 1, name: 'Pinks' },
    updateMember: { name: 'Ann', newName: 'Anna' },
    updateWeek: { week: 1, date: '2026-02-02' },
    recordMatch: { week: 1, team: 1, lines: linesOf(RECAP) },
    forfeitMatch: { week: 2, team: 1 },
    startMatch: { week: 1, team: 2 },
  })) {
    const ask = () =>
      api.mutate(name, { leagueId: league.id, ...args, requestId: name }, 'replayed');
    expect(await ask(), name).toEqual({ replayed: false });
    expect(await ask(), name).toEqual({ replayed: true });
  }
});

test('changes that share one commit each see those before', async () => {
  const api = await serve();
  const league = await newLeague(api, { schedule: { positionWeeks: [1] } });
  let commits = 0;
  api.centre.news.on('committed', () => commits++);
  // Straight to the writer, since requests over a link may each get a commit of their own.
  const tries = await Promise.allSettled(
    range(1, 4).map((team) => {
      const command = {
        type: 'startMatch',
        leagueId: league.id,
        week: 1,
        team,
        lines: [],
        lanes: [`a${team}`],
      };
      return submitDirectly(api, command);
    }),
  );
  expect(commits).toBe(1);
  expect(tries.map(({ reason }) => reason?.code ?? 'started').sort()).toEqual([
    'MATCH_BEGUN',
    'MATCH_BEGUN',
    'started',
    'started',
  ]);
});

test.each([
  [
    { teams: DOUBLES.teams.slice(0, 1) },
    'The number of teams must be a whole number from 2 to 64, not 1.',
  ],
  [
    { teams: [DOUBLES.teams[0], { name: 'B', roster: [{ name: 'Bo', average: 301 }] }] },
    'Team 2: Position 1: An average must',
  ],
  [{ schedule: { lanes: [1, 2] } }, '4 teams need 4 lanes'],
  [{ schedule: { lanes: [1, 2, 3, '01'] } }, 'Lane 1 is listed twice.'],
  [
    { schedule: { positionWeeks: [5] } },
    'A position week must be a whole number from 1 to 4, not 5.',
  ],
  [{ schedule: { firstDate: '9999-12-31' } }, 'isn’t a day'],
  [{ rules: { teamSize: 7 } }, 'A team’s size must'],
  [
    { rules: { points: { bowlerGame: -1 } } },
    'The points for bowlerGame must be from 0 to 100, not -1.',
  ],
])('a league that can’t be is refused with the cause: %#', async (changes, cause) => {
  const api = await serve();
  await refused(newLeague(api, changes), 'BAD_USER_INPUT', {
    message: expect.stringContaining(cause),
  });
  expect(await api.query('leagues', {}, 'nodes { id }')).toEqual({ nodes: [] });
});

test('a bad score is named by its team, position and game', async () => {
  const league = await newLeague(await serve());
  await refused(
    league.record(1, {
      ...RECAP,
      4: [
        [1, 1],
        [1, 1000],
      ],
    }),
    'BAD_USER_INPUT',
    {
      message: expect.stringContaining('Position 2 of team 4: Game 2: A score must'),
    },
  );
  await refused(league.change('updateTeam', { team: 1 }), 'BAD_USER_INPUT');
});

test.each(range(1, 5))(
  'made-up season %i, bowled on the lanes, agrees with a separate working',
  async (seed) => {
    const [api, random] = [await serve(), seeded(seed)];
    const plan = madeUpLeague(random);
    const teams = plan.rosters.map((roster, at) => ({
      name: `Team ${at + 1}`,
      roster: Object.entries(roster).map(([name, average]) => ({ name, average })),
    }));
    const lanes = range(1, teams.length + (teams.length % 2));
    const league = await newLeague(api, {
      rules: plan.rules,
      teams,
      schedule: { weeks: 3, lanes },
    });
    const weeks = (await league.read('weeks { matches { teams } }')).weeks.map(({ matches }) =>
      matches.map((match) => madeUpMatch(random, plan, match.teams)),
    );

    // The last week first, as if the others had been postponed.
    for (const week of [3, 1, 2]) {
      for (const sides of weeks[week - 1]) {
        const positions = sides.flatMap((side) => side.positions);
        let game = await league.start(week, sides[0].team);
        for (const number of range(0, plan.rules.gamesPerMatch - 1)) {
          if (number > 0) game = await nextGame(api, game);
          for (const [at, { name, games }] of positions.entries()) {
            const role = !name ? 'VACANT' : games[number] === null ? 'BLIND' : 'BOWLER';
            await api.mutate(
              'updateBowler',
              { ...game, bowlerNumber: at + 1, name, role },
              'replayed',
            );
          }
          await giveTotals(
            api,
            game,
            positions.map(({ games }) => games[number]),
          );
        }
        for (const { team, forfeited } of sides) {
          await league.change('forfeitMatch', { week, team, forfeited });
        }
      }
    }
    const { standings, members } = await league.read(
      `standings { ${STANDING} } members { name games average highGame points }`,
    );
    const right = workedOut(plan, weeks);
    expect(standings).toMatchObject(right.standings);
    expect(byName(members)).toMatchObject(right.members);
  },
);

test('a bye that no one bowls doesn’t hold the current week back', async () => {
  const league = await newLeague(await serve(), { teams: DOUBLES.teams.slice(0, 3) });
  const { weeks } = await league.read('weeks { number matches { teams } }');
  for (const { number, matches } of weeks) {
    for (const { teams } of matches.filter(({ teams }) => number === 1 || teams.length === 2)) {
      await league.record(number, Object.fromEntries(teams.map((team) => [team, RECAP[1]])));
    }
  }
  expect(await league.read('currentWeek')).toEqual({ currentWeek: 4 });
});

test('mending a member’s capitals mends the roster too', async () => {
  const league = await newLeague(await serve());
  await league.change('updateMember', { name: 'Ann', newName: 'ANN' });
  expect((await league.read('teams { roster }')).teams[0].roster).toEqual(['ANN', 'Al']);
});
