import { describe, expect, test } from 'vitest';
import {
  after,
  forfeit,
  matchIn,
  memberIn,
  record,
  seasonOf,
  sideIn,
  standingsIn,
} from '../support/season.js';

const ROSTERS = [
  { Ann: 150, Al: 160 },
  { Bo: 170, Bea: 180 },
];
const EVERY_CONTEST = { teamGame: 10, teamSeries: 100, bowlerGame: 1, bowlerSeries: 1000 };
const doubles = (points = EVERY_CONTEST, rules?) =>
  seasonOf(ROSTERS, { gamesPerMatch: 2, points, ...rules });
const pointsOnLines = (season, team) => sideIn(season, 1, team).lines.map(({ points }) => points);

test('teams meet in each game and over the series, and a tie gives each half', () => {
  const season = after(
    doubles({}),
    record(1, {
      1: [
        [100, 100],
        [100, 100],
      ],
      2: [
        [99, 110],
        [100, 90],
      ],
    }),
  );
  expect(matchIn(season, 1, 1).sides).toMatchObject([
    { won: 2.5, lost: 0.5 },
    { won: 0.5, lost: 2.5 },
  ]);
});

test('every contest is with handicap', () => {
  const league = doubles(EVERY_CONTEST, { handicap: { base: 200, percent: 100 } });
  const season = after(
    league,
    record(1, {
      1: [
        [151, 151],
        [161, 161],
      ],
      2: [
        [170, 170],
        [180, 180],
      ],
    }),
  );
  expect(matchIn(season, 1, 1).sides.map(({ won }) => won)).toEqual([2124, 0]);
});

test('each position meets the one opposite, and a blind plays like anyone else but gains nothing for their own tally', () => {
  const season = after(
    doubles(),
    record(1, {
      1: [[100, 201], { role: 'BLIND' }],
      2: [
        [200, 100],
        [149, 149],
      ],
    }),
  );
  expect(pointsOnLines(season, 1)).toEqual([1001, 1002]);
  expect(pointsOnLines(season, 2)).toEqual([1, 0]);
  expect(sideIn(season, 1, 1).won).toBe(2113);
  expect(memberIn(season, 'Ann').points).toBe(1001);
  expect(memberIn(season, 'Al').points).toBe(0);
});

test('a game’s points go on the line that took it, and the series’ on the position’s last line', () => {
  const shared = [{ scores: [200, null] }, [0, 0], { position: 1, name: 'Sam', scores: [null, 1] }];
  const season = after(
    doubles(),
    record(1, {
      1: shared,
      2: [
        [100, 100],
        [9, 9],
      ],
    }),
  );
  expect(sideIn(season, 1, 1).lines).toMatchObject([
    { name: 'Ann', points: 1 },
    { name: 'Sam', points: 1000 },
    { name: 'Al', points: 0 },
  ]);
});

describe('against a bye or a forfeit, points are earned', () => {
  const alone = (...positions) => after(doubles(), forfeit(1, 2), record(1, { 1: positions }));

  test('a position earns with its average less the penalty, and equalling that is enough', () => {
    expect(pointsOnLines(alone([140, 139], [151, 149]), 1)).toEqual([1, 1001]);
  });

  test('a team earns by the sums over its positions, and the rest are unearned', () => {
    expect(sideIn(alone([140, 139], [151, 149]), 1, 1)).toMatchObject({
      won: 1012,
      lost: 0,
      unearned: 1112,
    });
  });

  test('a blind or vacancy earns no position’s points, but its score counts for the team', () => {
    const season = alone({ role: 'BLIND' }, { role: 'VACANT' });
    expect(pointsOnLines(season, 1)).toEqual([0, 0]);
    expect(sideIn(season, 1, 1).won).toBe(120);
  });

  test('a vacancy’s average is its score, which leaves the team the penalty to spare', () => {
    const gamesWon = (score) => sideIn(alone([score, 0], { role: 'VACANT' }), 1, 1).won;
    expect(gamesWon(130)).toBe(10);
    expect(gamesWon(129)).toBe(0);
  });

  test('a bye is bowled alone in the same way', () => {
    const season = after(
      seasonOf([{ Ann: 150 }, { Bo: 150 }, { Cy: 150 }]),
      record(1, { 1: [[140, 139, 150]] }),
    );
    expect(matchIn(season, 1, 1).sides).toMatchObject([{ won: 3, lost: 0, unearned: 1 }]);
  });
});

describe('a team that forfeits', () => {
  test('loses every point at once, before its rival has bowled', () => {
    expect(matchIn(after(doubles(), forfeit(1, 2)), 1, 1)).toMatchObject({
      status: 'SCHEDULED',
      sides: [
        { won: 0, lost: 0 },
        { won: 0, lost: 2124, lines: [] },
      ],
    });
  });

  test('has no pins in the standings, though its games count as its members’', () => {
    const season = after(
      doubles(),
      record(1, {
        1: [
          [1, 1],
          [1, 1],
        ],
        2: [
          [200, 200],
          [200, 200],
        ],
      }),
      forfeit(1, 2),
    );
    expect(standingsIn(season)[1]).toMatchObject({ team: 2, won: 0, pins: 0, highGame: null });
    expect(memberIn(season, 'Bo')).toMatchObject({ games: 2, average: 200, points: 0 });
    expect(standingsIn(after(season, forfeit(1, 2, false)))[0]).toMatchObject({
      team: 2,
      won: 2124,
      pins: 800,
    });
  });

  test('completes the match if its rival has too', () => {
    expect(matchIn(after(doubles(), forfeit(1, 1), forfeit(1, 2)), 1, 1).status).toBe('COMPLETE');
  });
});

test('the standings go by points, then by pins with handicap, then by number', () => {
  const league = seasonOf([{ Ann: 190 }, { Bo: 100 }, { Cy: 190 }, { Di: 190 }], {
    gamesPerMatch: 1,
    handicap: { base: 200, percent: 100 },
  });
  const season = after(
    league,
    record(1, { 1: [[150]], 4: [[10]] }),
    record(1, { 2: [[100]], 3: [[10]] }),
  );
  expect(standingsIn(season).map(({ team }) => team)).toEqual([2, 1, 3, 4]);
});

test('tenths of a point add up exactly', () => {
  const season = after(
    doubles({ teamGame: 0.1, teamSeries: 0.1 }),
    record(1, {
      1: [
        [9, 9],
        [9, 9],
      ],
      2: [
        [1, 1],
        [1, 1],
      ],
    }),
  );
  expect(standingsIn(season)[0].won).toBe(0.3);
});
