import { isOfALeague } from '../league/events.js';
import type { Entry } from './entry.js';

/** An entry as an export spells it. The export's checks cover these names, so they never change. */
export interface ExportedEntry extends Omit<Entry, 'streamId'> {
  readonly gameId: string | null;
  readonly leagueId?: string | null;
}

export function exportedEntryOf({ position, streamId, ...rest }: Entry): ExportedEntry {
  const ids = isOfALeague(rest.event) ? { gameId: null, leagueId: streamId } : { gameId: streamId };
  return { position, ...ids, ...rest };
}

export function gameIdOf({ streamId, event }: Entry): string | null {
  return isOfALeague(event) ? null : streamId;
}

export function entryOf({ gameId, leagueId, ...rest }: ExportedEntry): Entry {
  return { streamId: leagueId ?? gameId, ...rest };
}
