import type { Entry } from '../log/entry.js';
import type { Step } from '../log/step.js';
import { unavailable, type Sql } from './database.js';
import { FORMAT } from './format.js';
import { updateIndexes } from './indexes/all.js';

/** The longest that an event's JSON may be. The largest league that a request can hold takes under 300,000. */
export const MAX_EVENT_LENGTH = 500_000;

/** Adds entries to the log, and brings the indexes along in the same transaction. */
export async function append(sql: Sql, steps: readonly Step[]): Promise<void> {
  const entries = steps.map((step) => step.entry);
  if (!entries[0]) return;
  await insertEntries(sql, entries);
  await needNoGap(sql, entries[0].position, entries.length);
  await updateIndexes(sql, steps);
}

export function insertEntries(sql: Sql, entries: readonly Entry[]): Promise<void> {
  return sql.insert('events', entries.map(rowOf));
}

function rowOf(entry: Entry): object {
  const event = JSON.stringify(entry.event);
  // An import would refuse it, and the whole backup with it.
  if (event.length > MAX_EVENT_LENGTH) throw new Error(`Event ${entry.position} is too long.`);
  return {
    position: entry.position,
    stream_id: entry.streamId,
    version: entry.version,
    at: entry.at,
    scope: entry.scope,
    format: FORMAT,
    request_id: entry.requestId,
    request_hash: entry.requestHash,
    event,
  };
}

/** A stream with a version missing could never be read again, whatever the node believes. */
async function needNoGap(sql: Sql, from: number, count: number): Promise<void> {
  // With no upper bound, PostgreSQL reads the whole log for this until it has analysed an import.
  const [gap] = await sql.all<{ id: string; version: number }>(
    `SELECT stream_id AS id, version FROM events AS added
     WHERE position >= $1 AND position < $2 AND version > 1 AND (
       SELECT 1 FROM events WHERE stream_id = added.stream_id AND version = added.version - 1
     ) IS NULL`,
    from,
    from + count,
  );
  if (gap) throw unavailable(new Error(`the log lacks version ${gap.version - 1} of ${gap.id}`));
}
