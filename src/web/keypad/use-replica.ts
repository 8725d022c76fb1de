import { useRef } from 'preact/hooks';
import { GameEventsDocument, WatchVersionDocument } from '../client/generated.js';
import { useLive, type Live } from '../client/use-live.js';
import { replicaAfter, type Replica } from './replica.js';

/** The game on a lane, or null while it has none. Each connection reads it afresh, since the server may have gone back to a backup. */
export function useReplica(lane: string): Live<Replica | null> {
  const latest = useLive(WatchVersionDocument, { lane }, (data) => data.scoreboardUpdated);
  const { gameId, version = 0 } = (!latest.refusal && latest.state) || {};
  const events = useLive(
    GameEventsDocument,
    gameId ? { gameId } : null,
    (data, replica?: Replica) => replicaAfter(replica, data.eventAdded),
  );

  // Events arrive one at a time, so the old replica stays on show until the new one reaches the lane's version.
  const shown = useRef<Replica | null | undefined>(undefined);
  const game = latest.current && events.current ? events.state?.game : undefined;
  if (game && game.id === gameId && game.version >= version) shown.current = events.state;
  if (latest.state === null) shown.current = null;
  return {
    ...latest,
    state: shown.current,
    offline: latest.offline || (!!gameId && events.offline),
  };
}
