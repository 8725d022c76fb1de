import type { GivenLine } from './commands.js';
import { decideLeague } from './decide.js';
import { weekIn } from './league.js';
import { withEvents } from './match-games.js';
import type { Recap } from './recap.js';
import { resultsThrough, weekResultsOf } from './results.js';
import type { Season } from './season.js';

/** A match as it would be if these lines were recorded. The weeks that the season remembers are left alone. */
export function previewOf(
  season: Season,
  week: number,
  team: number,
  lines: readonly GivenLine[],
): Recap | undefined {
  const command = { type: 'recordMatch', leagueId: season.league.id, week, team, lines } as const;
  const after = withEvents(season, decideLeague(season, command));
  const { matches } = weekResultsOf(
    after,
    weekIn(after.league, week),
    resultsThrough(season, week - 1),
  );
  return matches.find(({ teams }) => teams.includes(team));
}
