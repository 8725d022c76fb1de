// What a change would do, without making it.
import type { GivenLine, LeagueCommand } from './commands.js';
import { decideLeague } from './decide.js';
import { withEvents } from './evolve.js';
import { weekIn } from './league.js';
import { nightResultsOf, withOwnCache } from './night-results.js';
import { ownDateOf, sameTeams } from './pairings.js';
import type { Recap } from './recap.js';
import { matchOf } from './results.js';
import type { Season } from './season.js';

export function seasonIf(season: Season, command: LeagueCommand): Season {
  return withOwnCache(withEvents(season, decideLeague(season, command)));
}

/** A match as it would be if these lines were recorded. Only its own night is worked out again. */
export function recapIf(
  season: Season,
  number: number,
  team: number,
  lines: readonly GivenLine[],
): Recap | undefined {
  const leagueId = season.league.id;
  const after = seasonIf(season, { type: 'recordMatch', leagueId, week: number, team, lines });
  if (lines.length === 0) return matchOf(after, number, team).match;
  const { match } = matchOf(season, number, team);
  const week = weekIn(after.league, number);
  const night = { week, ownDate: ownDateOf(week, match) };
  const { recaps } = nightResultsOf(after, night, match.books.before);
  return [...recaps.values()].find((recap) => sameTeams(recap, match));
}
