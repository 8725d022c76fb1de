import { badInput } from '../rules/refusal.js';
import type { Newcomer } from './commands.js';
import type { Bowler, Game } from './game.js';
import { keyOf } from './names.js';

export interface Team {
  readonly name: string;
  /** Those who count for it, which its pacers don't. */
  readonly bowlers: readonly Bowler[];
}

/** In the order of their first bowlers. */
export function teamsOf({ bowlers }: Game): Team[] {
  return namesIn(bowlers).map((name) => ({
    name,
    bowlers: bowlers.filter(({ team, role }) => team === name && role !== 'PACER'),
  }));
}

/** A team keeps its place here, and so its lanes, whoever leads off in a later game. */
export function teamsOfSeries({ earlierTeams, bowlers }: Game): string[] {
  return [...new Set([...earlierTeams, ...namesIn(bowlers)])];
}

/** Either all are in teams or none is. A team's name matches in any letter case, and keeps its first spelling. */
export function inTeams(newcomers: readonly Newcomer[], game?: Game): Newcomer[] {
  const names = [...(game ? teamsOfSeries(game) : []), ...namesIn(newcomers)];
  const alone = [...newcomers, ...(game?.bowlers ?? [])].find(({ team }) => team === undefined);
  if (alone && names.length > 0) {
    throw badInput(`${alone.name} has no team. Either every bowler has one, or none does.`);
  }
  return newcomers.map((newcomer) => ({
    ...newcomer,
    team: names.find((name) => keyOf(name) === keyOf(newcomer.team ?? '')),
  }));
}

function namesIn(bowlers: readonly { readonly team?: string }[]): string[] {
  return [...new Set(bowlers.flatMap(({ team }) => team ?? []))];
}
