import { useRef } from 'preact/hooks';
import { MovedToDocument } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { useTick } from '../client/use-tick.js';

/** An empty lane isn't told when its old game moves again, or leaves. */
const AGAIN_MS = 2000;

/** For an empty lane, the lanes that its game was moved to, if it is still there. Undefined until that is known. */
export function useMovedTo(lane: string, connection: number): readonly string[] | undefined {
  const tick = useTick(AGAIN_MS);
  const hasMoved = useRef(false);
  const { data, refusal } = useQuery(MovedToDocument, { lane }, [
    connection,
    hasMoved.current && tick,
  ]);
  hasMoved.current = !!data?.movedTo.length;
  return refusal ? [] : data?.movedTo;
}
