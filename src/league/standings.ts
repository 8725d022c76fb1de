import { sum } from '../rules/scoring.js';
import type { League } from './league.js';
import { tidy, type Award } from './points.js';
import type { Recap, Side } from './recap.js';

export interface Standing extends Award {
  readonly place: number;
  readonly team: number;
  readonly name: string;
  readonly pins: number;
  readonly pinsWithHandicap: number;
  readonly highGame: number | null;
  readonly highSeries: number | null;
}

/** Most points first, then most pins with handicap, then by number. */
export function standingsOver(
  { teams, rules }: League,
  weeks: readonly { readonly matches: readonly Recap[] }[],
): Standing[] {
  const sidesOf = teams.map((): Side[] => []);
  for (const { matches } of weeks) {
    for (const { sides } of matches) for (const side of sides) sidesOf[side.team - 1]?.push(side);
  }
  return teams
    .map(({ number, name }) => {
      const sides = sidesOf[number - 1] ?? [];
      const bowled = sides.filter((side) => !side.forfeited);
      const games = bowled.flatMap((side) => side.scores);
      const whole = bowled.filter(({ scores }) => scores.length === rules.gamesPerMatch);
      return {
        team: number,
        name,
        won: tidy(sum(sides.map((side) => side.won))),
        lost: tidy(sum(sides.map((side) => side.lost))),
        unearned: tidy(sum(sides.map((side) => side.unearned))),
        pins: sum(games),
        pinsWithHandicap: sum(bowled.map((side) => sum(side.scoresWithHandicap))),
        highGame: highestOf(games),
        highSeries: highestOf(whole.map((side) => sum(side.scores))),
      };
    })
    .sort((a, b) => b.won - a.won || b.pinsWithHandicap - a.pinsWithHandicap || a.team - b.team)
    .map((standing, at) => ({ ...standing, place: at + 1 }));
}

export function highestOf(scores: readonly number[]): number | null {
  return scores.length > 0 ? Math.max(...scores) : null;
}
