import { describe, expect, test } from 'vitest';
import { drawSchedule } from '../../src/league/schedule.js';
import { range } from '../support/client.js';
import { after, forfeit, matchIn, record, seasonOf, updateWeek } from '../support/season.js';

function draw(teams, more) {
  const lanes = range(1, teams + (teams % 2)).map(String);
  const usual = { firstDate: '2026-12-15', lanes, everyDays: 7, skipDates: [], positionWeeks: [] };
  return drawSchedule(teams, { ...usual, ...more });
}

describe.each([0, 1, 2])('in round %i, for 2 to 64 teams', (round) => {
  /** Each team's matches over the round. */
  const eachTeam = (check) => {
    for (const teams of range(2, 64)) {
      const weeks = teams - 1 + (teams % 2);
      const drawn = draw(teams, { weeks: weeks * (round + 1) }).slice(-weeks);
      for (const team of range(1, teams)) {
        const own = drawn.map(({ pairings }) =>
          pairings.filter((each) => each.teams.includes(team)),
        );
        if (own.some((matches) => matches.length !== 1)) expect.fail(`Team ${team} of ${teams}`);
        check(own.flat(), team, teams);
      }
    }
  };

  test('every team meets every other once, and with an odd number each has one bye', () => {
    eachTeam((matches, team, teams) => {
      const rivals = matches.map((match) => match.teams.find((other) => other !== team) ?? 0);
      expect(rivals.sort((a, b) => a - b)).toEqual(
        range(teams % 2 ? 0 : 1, teams).filter((each) => each !== team),
      );
    });
  });

  test('no team is on one pair more than four times', () => {
    eachTeam((matches) => {
      const times = matches.map(
        ({ lanes }) => matches.filter((other) => other.lanes[0] === lanes[0]).length,
      );
      expect(Math.max(...times)).toBeLessThanOrEqual(4);
    });
  });

  test('each starts on either lane about equally', () => {
    eachTeam((matches, team) => {
      const first = matches.filter(({ teams }) => teams[0] === team).length;
      expect(Math.abs(2 * first - matches.length)).toBeLessThanOrEqual(1);
    });
  });
});

test('a holiday moves the week on to the next date', () => {
  const dates = draw(2, { weeks: 3, skipDates: ['2026-12-22', '2026-12-29'] }).map(
    ({ date }) => date,
  );
  expect(dates).toEqual(['2026-12-15', '2027-01-05', '2027-01-12']);
});

test('position weeks are outside the rounds', () => {
  const pairingsOf = (more) => draw(6, more).flatMap(({ pairings }) => pairings ?? []);
  expect(pairingsOf({ weeks: 7, positionWeeks: [2, 4] })).toEqual(pairingsOf({ weeks: 5 }));
});

describe('in a position week', () => {
  const league = seasonOf([{ Ann: 1 }, { Bo: 1 }, { Cy: 1 }, { Di: 1 }], {
    gamesPerMatch: 1,
    positionWeeks: [2],
  });
  const season = after(
    league,
    record(1, { 1: [[10]], 4: [[40]] }),
    record(1, { 2: [[30]], 3: [[20]] }),
  );
  const turnabout = record(1, { 1: [[50]], 4: [[40]] });

  test('first meets second, by the standings through the week before', () => {
    expect(matchIn(season, 2, 2)).toMatchObject({ teams: [4, 2], lanes: ['1', '2'] });
    expect(matchIn(season, 2, 1)).toMatchObject({ teams: [3, 1], lanes: ['3', '4'] });
    expect(matchIn(after(season, turnabout), 2, 2).teams).toEqual([1, 2]);
  });

  test.each([
    ['recorded', record(2, { 3: [[1]], 1: [[1]] })],
    ['forfeited', forfeit(2, 3)],
    [
      'set by hand',
      updateWeek(2, {
        pairings: [
          { teams: [4, 2], lanes: ['9'] },
          { teams: [1, 3], lanes: ['8'] },
        ],
      }),
    ],
  ])('the pairings stay once a match is %s', (_, fixing) => {
    expect(matchIn(after(season, fixing, turnabout), 2, 2).teams).toEqual([4, 2]);
  });
});
