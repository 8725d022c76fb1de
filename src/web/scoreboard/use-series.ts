import { WatchSeriesDocument, type WatchSeriesSubscription } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import type { Board } from './outcome.js';
import type { LeagueMatch } from './use-match.js';

type Game = WatchSeriesSubscription['seriesUpdated']['games'][number];

export interface Series {
  /** Oldest first. Of a league's match, those that count. */
  readonly games: readonly (Pick<Game, 'gameId'> & Partial<Game>)[];
  /** With handicap, and with `board` as it is now: a bowler's by number, and a team's by name. */
  readonly totals?: ReadonlyMap<number | string, number>;
}

/** The series that a game is in. Undefined until it is known, and while there is only the one game. */
export function useSeries(
  board: Board | null | undefined,
  match: LeagueMatch | undefined,
  { evenInGame1 = false } = {},
): Series | undefined {
  // A game on a lane is almost always its series' latest, so a first game there needs no subscription.
  const gameId = board && !board.match && (evenInGame1 || board.gameNumber > 1) && board.gameId;
  const { state } = useLive(WatchSeriesDocument, gameId ? { gameId } : null, (data) => ({
    ...data.seriesUpdated,
    without: gameId,
  }));
  if (match?.games.some((game) => game.gameId !== board?.gameId)) {
    return { games: match.games, totals: board?.seriesTotals };
  }
  if (!board || state?.without !== board.gameId || state.games.length < 2) return;

  const totals = new Map<number | string, number>();
  for (const { number, addsToSeries } of board.bowlers) {
    const others = state.bowlers.find((each) => each.number === number);
    totals.set(number, (others?.scoreWithHandicap ?? 0) + addsToSeries);
  }
  for (const { name, addsToSeries } of board.teams) {
    const others = state.teams.find((each) => each.name === name);
    totals.set(name, (others?.scoreWithHandicap ?? 0) + addsToSeries);
  }
  return { games: state.games, totals };
}
