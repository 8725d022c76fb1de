import { naturalOrder } from '../../game/natural-order.js';
import { LanesDocument, WatchLanesDocument, type GlanceFragment } from '../client/generated.js';
import { useLive, type Live } from '../client/use-live.js';
import { useQuery } from '../client/use-query.js';

/** Each lane, in order, with its game. */
export type Lanes = ReadonlyMap<string, GlanceFragment | null>;

/** Undefined until it is known whether there are any. */
export function useLanes(): [Lanes | undefined, Live<unknown>] {
  const live = useLive(WatchLanesDocument, {}, ({ laneUpdated }, lanes?: Lanes): Lanes =>
    new Map(lanes).set(laneUpdated.id, laneUpdated.scoreboard),
  );
  // A centre with no lanes sends nothing, which only a query can tell from a slow start.
  const { data } = useQuery(LanesDocument, {}, [live.connection]);
  if (!live.current && data?.lanes.length === 0) return [new Map(), live];
  return [
    live.state && new Map(Array.from(live.state).sort(([a], [b]) => naturalOrder(a, b))),
    live,
  ];
}
