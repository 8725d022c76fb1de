import { SeriesDocument, type BoardFragment } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { useTick } from '../client/use-tick.js';

// A correction to an earlier game isn't pushed to its old lane, so it has to be asked for.
const REFRESH_MS = 10_000;

/** Each bowler's total from the series' games before this one. Undefined in a first game. */
export function useEarlierGames(
  { gameId, gameNumber }: BoardFragment,
  connection: number,
): Map<number, number> | undefined {
  const tick = useTick(REFRESH_MS);
  const { data } = useQuery(SeriesDocument, gameNumber > 1 ? { gameId } : null, [connection, tick]);
  const games = data?.series?.games;
  if (!games?.some((game) => game.gameId === gameId) || gameNumber === 1) return undefined;

  const totals = new Map<number, number>();
  for (const { number, scoreWithHandicap } of games
    .slice(0, gameNumber - 1)
    .flatMap((game) => game.bowlers)) {
    totals.set(number, (totals.get(number) ?? 0) + scoreWithHandicap);
  }
  return totals;
}
