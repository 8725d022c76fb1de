import { sameTeams } from '../../league/pairings.js';
import { WatchWeekDocument, type RecapFragment, type TotalsFragment } from '../client/generated.js';
import { useLive } from '../client/use-live.js';

/** The league's match that a game is in. */
export interface LeagueMatch extends RecapFragment {
  readonly leagueId: string;
  readonly leagueName: string;
  readonly leagueVoided: boolean;
  readonly week: number;
  readonly gamesPerMatch: number;
}

/**
 * Follows the match that a game is in. It is undefined until the league answers, for a game that is
 * in no league, and for an abandoned game whose match has been taken off the schedule.
 */
export function useMatch(board: TotalsFragment | null | undefined): LeagueMatch | undefined {
  const ref = board?.match;
  const { state: league } = useLive(
    WatchWeekDocument,
    ref ? { id: ref.leagueId, week: ref.week, team: Number(ref.teams[0]) } : null,
    (data) => data.leagueUpdated,
  );
  // Just after the lane's game changes, the latest update may still be about the match before.
  if (!ref || league?.id !== ref.leagueId || league.week?.number !== ref.week) return;
  const [match] = league.week.matches;
  if (!match || !sameTeams({ teams: match.sides.map(({ team }) => team) }, ref)) return;
  const { gamesPerMatch } = league.rules;
  return {
    ...match,
    leagueId: league.id,
    leagueName: league.name,
    leagueVoided: league.voided,
    week: ref.week,
    gamesPerMatch,
  };
}
