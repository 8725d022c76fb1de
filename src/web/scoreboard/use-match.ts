import { WatchMatchPointsDocument, type BoardFragment } from '../client/generated.js';
import { useLive } from '../client/use-live.js';

/** The league's match that a game is in. */
export interface LeagueMatch {
  readonly leagueId: string;
  readonly leagueName: string;
  readonly week: number;
  readonly gamesPerMatch: number;
  readonly complete: boolean;
  /** The games that count, and the one in progress. */
  readonly gameIds: readonly string[];
  /** Those in the game, by the names that it has for them. */
  readonly teams: readonly { number: number; name: string; points: number }[];
}

/** Undefined until it is known, and for an ordinary game, which asks nothing. */
export function useMatch(board: BoardFragment | null | undefined): LeagueMatch | undefined {
  const ref = board?.match;
  const { state: league } = useLive(
    WatchMatchPointsDocument,
    ref ? { leagueId: ref.leagueId, week: ref.week, team: Number(ref.teams[0]) } : null,
    (data) => data.leagueUpdated,
  );
  // What has come so far may be about the lane's last match.
  if (!ref || league?.id !== ref.leagueId || league.week?.number !== ref.week) return;
  const [match] = league.week.matches;
  const sides = ref.teams.flatMap((team) => match?.sides.find((side) => side.team === team) ?? []);
  if (!match || sides.length < ref.teams.length) return;

  // Teams go by their order, since the league may have renamed one. A forfeit can leave one out.
  const bowling = sides.filter((side) => sides.length === board.teams.length || !side.forfeited);
  return {
    leagueId: league.id,
    leagueName: league.name,
    week: ref.week,
    gamesPerMatch: league.rules.gamesPerMatch,
    complete: match.status === 'COMPLETE',
    gameIds: match.gameIds,
    teams: board.teams.flatMap(({ name }, at) => {
      const side = bowling[at];
      return side ? { number: side.team, name, points: side.points } : [];
    }),
  };
}
