// Sheets that real leagues printed.
import { expect, test } from 'vitest';
import { range } from '../support/client.js';
import { dataLines, noData } from '../support/data.js';
import { after, matchIn, membersIn, record, seasonOf } from '../support/season.js';

test.skipIf(noData)('a trios night gives every printed point', () => {
  const matches = dataLines('league-night.jsonl');
  const points = { teamGame: 1, teamSeries: 1, bowlerGame: 1, bowlerSeries: 1 };
  const league = seasonOf(
    [
      { A: null, B: null, C: null },
      { D: null, E: null, F: null },
    ],
    { gamesPerMatch: 4, points },
  );
  expect(matches).toHaveLength(9);

  for (const { sides } of matches) {
    const [first, second] = sides.map(({ bowlers }) =>
      bowlers.map(({ handicap, games }) => ({ handicap, scores: games })),
    );
    const worked = matchIn(after(league, record(1, { 1: first, 2: second })), 1, 1).sides.map(
      (side) => ({
        points: side.won,
        pinsWithHandicap: side.scoresWithHandicap.reduce((a, b) => a + b),
        bowlers: side.lines.map(({ points }) => ({ points })),
      }),
    );
    expect(sides).toMatchObject(worked);
  }
});

test.skipIf(noData)('a season gives every printed average and high', () => {
  const bowlers = dataLines('league-season.jsonl');
  expect(bowlers).toHaveLength(69);

  for (const { weeks, highGame, highSeries } of bowlers) {
    const recaps = weeks.map(({ games }, at) =>
      record(at + 1, { 1: [games], 2: [{ role: 'BLIND' }] }),
    );
    const season = after(seasonOf([{ A: null }, { B: null }], { weeks: 30 }), ...recaps);
    expect(range(1, 30).map((week) => membersIn(season, week)[0].average)).toEqual(
      weeks.map(({ average }) => average),
    );
    expect(membersIn(season)[0]).toMatchObject({ highGame, highSeries });
  }
});

test.skipIf(noData)('matches with absentees give every printed handicap, pin and point', () => {
  const matches = dataLines('league-absences.jsonl');
  const points = { teamGame: 3, teamSeries: 6, bowlerGame: 1, bowlerSeries: 2 };
  expect(matches).toHaveLength(27);

  const lineOf = ({ average, scores, blind, vacant, substitute }, name) =>
    vacant
      ? { role: 'VACANT' }
      : {
          ...(substitute && { name: `For ${name}`, average }),
          scores: scores.map((score, game) => (blind?.[game] ? null : score)),
        };

  for (const [number, { base, sides }] of matches.entries()) {
    const rosters = sides.map(({ lines }, team) =>
      Object.fromEntries(lines.map(({ average }, at) => [`${'AB'[team]}${at}`, average])),
    );
    const league = seasonOf(rosters, {
      handicap: { base, percent: 90 },
      vacancyScore: 175,
      points: { ...points, absenteesFollowTeam: true },
    });
    const [first, second] = sides.map(({ lines }, team) =>
      lines.map((line, at) => lineOf(line, `${'AB'[team]}${at}`)),
    );
    const worked = matchIn(after(league, record(1, { 1: first, 2: second })), 1, 1).sides.map(
      (side) => ({
        points: side.won,
        pins: side.scores.reduce((a, b) => a + b),
        pinsWithHandicap: side.scoresWithHandicap.reduce((a, b) => a + b),
        lines: range(1, 5).map((at) => ({
          handicap: side.lines.find(({ position }) => position === at).handicap,
        })),
      }),
    );
    expect(sides, `match ${number + 1}`).toMatchObject(worked);
  }
});
