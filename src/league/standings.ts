import { sum } from '../rules/scoring.js';
import { isInLeague, type League, type Week } from './league.js';
import { roundPoints, type Award } from './points.js';
import type { Recap, Side } from './recap.js';

interface Standing extends Award {
  readonly place: number;
  readonly team: number;
  readonly name: string;
  readonly pins: number;
  readonly pinsWithHandicap: number;
  readonly highGame: number | null;
  readonly highSeries: number | null;
  readonly highGameWithHandicap: number | null;
  readonly highSeriesWithHandicap: number | null;
}

/** Most points first, then most pins with handicap, then by number. */
export function standingsOver(
  league: League,
  results: readonly { readonly week: Week; readonly matches: readonly Recap[] }[],
  fromWeek = 1,
  throughWeek = Infinity,
): Standing[] {
  const { teams, rules, weeks } = league;
  const counted = results.filter(({ week }) => week.number >= fromWeek);
  const sidesOf = teams.map((): Side[] => []);
  for (const { matches } of counted) {
    for (const { sides } of matches) for (const side of sides) sidesOf[side.team - 1]?.push(side);
  }
  const adjustments = counted.flatMap(({ week }) => week.adjustments);
  const asked = weeks.filter(({ number }) => number >= fromWeek && number <= throughWeek);
  // Asking for no weeks at all gives the teams as they started.
  const numbers = asked.length > 0 ? asked.map(({ number }) => number) : [1];
  return teams
    .filter((team) => numbers.some((week) => isInLeague(team, week)))
    .map(({ number, name }) => {
      const sides = sidesOf[number - 1] ?? [];
      const adjusted = adjustments.filter(({ team }) => team === number);
      const bowled = sides.filter((side) => !side.forfeited);
      const games = bowled.flatMap((side) => side.scores);
      const gamesWithHandicap = bowled.flatMap((side) => side.scoresWithHandicap);
      const whole = bowled.filter(({ scores }) => scores.length === rules.gamesPerMatch);
      return {
        team: number,
        name,
        won: roundPoints(sum([...sides, ...adjusted].map((each) => each.won))),
        lost: roundPoints(sum([...sides, ...adjusted].map((each) => each.lost))),
        unearned: roundPoints(sum(sides.map((side) => side.unearned))),
        pins: sum(games) + sum(adjusted.map((each) => each.pins)),
        pinsWithHandicap:
          sum(gamesWithHandicap) + sum(adjusted.map((each) => each.pinsWithHandicap)),
        highGame: highestOf(games),
        highSeries: highestOf(whole.map((side) => sum(side.scores))),
        highGameWithHandicap: highestOf(gamesWithHandicap),
        highSeriesWithHandicap: highestOf(whole.map((side) => sum(side.scoresWithHandicap))),
      };
    })
    .sort((a, b) => b.won - a.won || b.pinsWithHandicap - a.pinsWithHandicap || a.team - b.team)
    .map((standing, at) => ({ ...standing, place: at + 1 }));
}

export function highestOf(scores: readonly number[]): number | null {
  return scores.length > 0 ? Math.max(...scores) : null;
}
