import { useEffect } from 'preact/hooks';
import { takeBestKey } from './best-key.js';
import { useChanges } from './changes.js';
import { AccessDocument, type AccessQuery } from './generated.js';
import type { Live } from './use-live.js';
import { useQuery } from './use-query.js';
import { useTick } from './use-tick.js';

export type Access = AccessQuery['access'];

/** Rights are checked this often, since a key can expire or be revoked, and its party can be moved. */
const RECHECK_MS = 15_000;

/** Stands in for `live` on a page with no subscription, so that access is asked at once. */
export const NO_SOCKET: Live<null> = { state: null, connection: 1, offline: false };

/**
 * What the page's credentials may do. It is asked on each connection, since a server that was restarted may have another token.
 * With `gameId`, `canChange` is about that game.
 */
export function useAccess(
  live: Live<unknown>,
  { gameId, reasons = [] }: { gameId?: string; reasons?: unknown[] } = {},
): Access | undefined {
  const variables = live.connection > 0 && !live.offline ? { gameId } : null;
  const causes = [live.connection, live.refusal?.message, ...reasons];
  const { data, isLatest } = useQuery(AccessDocument, variables, causes);
  useEffect(() => {
    const asking = new AbortController();
    if (data && isLatest) takeBestKey(data.access, gameId, asking.signal).catch(() => null);
    return () => asking.abort();
  }, [data, isLatest]);
  return data?.access;
}

/** As `useAccess`, for a page that offers changes, and so must notice when it no longer can. */
export function useRights(
  live: Live<unknown>,
  gameId?: string,
  ...reasons: unknown[]
): Access | undefined {
  const refusals = useChanges().filter(({ state }) => state === 'refused').length;
  return useAccess(live, { gameId, reasons: [useTick(RECHECK_MS), refusals, ...reasons] });
}

/** Whether this is the desk, or the league's own secretary. */
export function runsLeague(access: Access | undefined, leagueId: string): boolean {
  return access?.actor === 'DESK' || (access?.leagueId === leagueId && access.canChange);
}
