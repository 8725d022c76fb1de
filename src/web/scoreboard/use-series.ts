import {
  WatchSeriesDocument,
  type BoardFragment,
  type WatchSeriesSubscription,
} from '../client/generated.js';
import { useLive } from '../client/use-live.js';

export interface Series {
  /** Oldest first. */
  readonly games: WatchSeriesSubscription['seriesUpdated']['games'];
  /** Totals with handicap, with `board` as it is now: a bowler's by number, and a team's by name. */
  readonly totals: ReadonlyMap<number | string, number>;
  /** In the order in which they first bowled, which decides their lanes. */
  readonly teams: readonly string[];
}

/** The series that a game is in. Undefined until it is known, and while there is only the one game. */
export function useSeries(
  board: BoardFragment | null | undefined,
  { evenInGame1 = false } = {},
): Series | undefined {
  // A game on a lane is almost always its series' latest, so a first game there needs no subscription.
  const wanted = board && (evenInGame1 || board.gameNumber > 1);
  const { state } = useLive(
    WatchSeriesDocument,
    wanted ? { gameId: board.gameId } : null,
    (data) => data.seriesUpdated.games,
  );
  if (!board || !state) return;
  if (state.length < 2 || !state.some(({ gameId }) => gameId === board.gameId)) return;

  const totals = new Map<number | string, number>();
  const add = (key: number | string, pins: number): unknown =>
    totals.set(key, (totals.get(key) ?? 0) + pins);
  for (const game of state) {
    for (const bowler of (game.gameId === board.gameId ? board : game).bowlers) {
      const pins = bowler.countsInSeries ? bowler.scoreWithHandicap : 0;
      add(bowler.number, pins);
      if (bowler.team !== null) add(bowler.team, bowler.role === 'PACER' ? 0 : pins);
    }
  }
  const teams = [...totals.keys()].filter((key) => typeof key === 'string');
  return { games: state, totals, teams };
}
