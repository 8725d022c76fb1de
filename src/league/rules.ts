import { STANDARD } from '../rules/variant.js';
import type { LeagueRules, Points } from './events.js';

/** Some of a league's rules. None of its fields is undefined, and null takes a handicap or no-tap away. */
export type RuleChanges = Partial<Omit<LeagueRules, 'points'> & { points: Partial<Points> }>;

export function withChanges(rules: LeagueRules, changes: RuleChanges): LeagueRules {
  return { ...rules, ...changes, points: { ...rules.points, ...changes.points } };
}

/** A new league's rules. Stored requests were hashed with these filled in, so they must not change. */
export function usualRules(teamSize: number): LeagueRules {
  return {
    ...STANDARD,
    handicap: null,
    teamSize,
    gamesPerMatch: 3,
    gamesToEstablish: 3,
    blindPenalty: 10,
    vacancyScore: 120,
    points: { teamGame: 1, teamSeries: 1, bowlerGame: 0, bowlerSeries: 0 },
  };
}
