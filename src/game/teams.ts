import { badInput } from '../rules/refusal.js';
import type { Newcomer } from './commands.js';
import type { Entrant } from './events.js';
import type { Bowler, Game } from './game.js';
import { sameName } from './names.js';

/** A game has at most twelve teams, so a longer list always has two neighbours that aren't bowling. */
const MAX_TEAMS_REMEMBERED = 25;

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

/**
 * The teams that the next game knows of. Past a limit, the earliest that aren't bowling are forgotten.
 * They go two neighbours at a time, so that no other team changes lanes.
 */
export function teamsToRemember(latest: Game, next: readonly Entrant[]): string[] {
  const [teams, bowling] = [teamsOfSeries(latest), namesIn(next)];
  for (let at = 0; teams.length > MAX_TEAMS_REMEMBERED && at < teams.length;) {
    if (teams.slice(at, at + 2).some((team) => bowling.includes(team))) at++;
    else teams.splice(at, 2);
  }
  return teams;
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
    team: names.find((name) => sameName(name, newcomer.team ?? '')),
  }));
}

function namesIn(bowlers: readonly { readonly team?: string }[]): string[] {
  return [...new Set(bowlers.flatMap(({ team }) => team ?? []))];
}
