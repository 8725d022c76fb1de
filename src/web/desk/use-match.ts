import { DeskMatchDocument, type GlanceFragment, type MatchStatus } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';

/** For a league's game, how its match stands. Abandoned games don't count, so a game's number can't tell. */
export function useMatch(
  game: GlanceFragment | null,
): { league: string; status?: MatchStatus; gameIds?: readonly string[] } | undefined {
  const ref = game?.match;
  const variables = ref ? { leagueId: ref.leagueId, week: ref.week, team: ref.teams[0] } : null;
  const league = useQuery(DeskMatchDocument, variables, [game?.gameId, game?.status]).data?.league;
  if (!ref || !league) return undefined;
  return { league: league.name, ...league.week?.matches[0] };
}
