import { AccessDocument, type AccessQuery } from './generated.js';
import type { Live } from './use-live.js';
import { useQuery } from './use-query.js';

export type Access = AccessQuery['access'];

/** Asked on each connection, since a server that was restarted may have another token. */
export function useAccess(live: Live<unknown>, ...reasons: unknown[]): Access | undefined {
  return useQuery(AccessDocument, {}, [live.connection, live.refusal?.message, ...reasons]).data
    ?.access;
}
