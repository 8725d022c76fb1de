import type { Entry, Event } from '../log/entry.js';
import { foldEntry, type Stream } from '../log/step.js';
import { placesFor, type Param, type Sql } from './database.js';
import { FORMAT, needKnownFormat } from './format.js';

/** Later than any position or version. */
export const END = Number.MAX_SAFE_INTEGER;

/** A long stream is read in pages of this many entries, so that other work can come between. */
export const PAGE = 250;

/** A league's event can be a thousand times a ball's, so a page of the whole log ends at this much. */
const MAX_PAGE_BYTES = 250_000;

interface Row extends Omit<Entry, 'event'> {
  readonly format: number;
  readonly event: string;
}

interface Point {
  readonly position?: number;
  readonly version?: number;
}

/** Reads the log, inside a transaction or outside. */
export class Log {
  readonly #streamId: string;

  /** Only an export reads a store of an older format. */
  constructor(
    readonly sql: Pick<Sql, 'all'>,
    format = FORMAT,
  ) {
    this.#streamId = format === 1 ? 'game_id' : 'stream_id';
  }

  /** The last position. */
  length(): Promise<number> {
    return this.#highest('position', 'TRUE');
  }

  /** A stream's last version, or 0 if there is none such. */
  lengthOf(streamId: string): Promise<number> {
    return this.#highest('version', `${this.#streamId} = $1`, streamId);
  }

  after(position: number, limit: number): Promise<Entry[]> {
    // Without the cast, SQLite would plan the statement again for each limit.
    return this.#entries(
      'position > $1 ORDER BY position LIMIT CAST($2 AS BIGINT)',
      position,
      limit,
    );
  }

  /** As `after`, as far as a position. It is short if its events are large, but has one if there is any. */
  async page(position: number, until: number, limit: number): Promise<Entry[]> {
    const sizes = await this.sql.all<{ bytes: number }>(
      'SELECT OCTET_LENGTH(event) AS bytes FROM events WHERE position > $1 AND position <= $2 ORDER BY position',
      position,
      Math.min(position + limit, until),
    );
    let total = 0;
    let count = 0;
    for (const { bytes } of sizes) {
      total += bytes;
      if (count > 0 && total > MAX_PAGE_BYTES) break;
      count++;
    }
    return this.after(position, count);
  }

  /** One stream's entries that follow both a position and a version, as far as another position. */
  ofStream(
    streamId: string,
    after: Required<Point>,
    until: number,
    limit: number,
  ): Promise<Entry[]> {
    return this.#entries(
      `${this.#streamId} = $1 AND version > $2 AND position > $3 AND position <= $4
       ORDER BY version LIMIT CAST($5 AS BIGINT)`,
      streamId,
      after.version,
      after.position,
      until,
      limit,
    );
  }

  /** The entries of several short streams, as far as a position. Each stream's are in order. */
  async ofStreams(streamIds: readonly string[], position: number): Promise<Entry[]> {
    if (streamIds.length === 0) return [];
    return this.#entries(
      `position <= $1 AND ${this.#streamId} IN (${placesFor(streamIds, 2)}) AND version <= ${PAGE}
       ORDER BY ${this.#streamId}, version`,
      position,
      ...streamIds,
    );
  }

  async ofRequests(requestIds: readonly string[]): Promise<Entry[]> {
    if (requestIds.length === 0) return [];
    return this.#entries(`request_id IN (${placesFor(requestIds)})`, ...requestIds);
  }

  /** What a stream adds up to, as far as a position and a version. `onVersion` sees it grow. */
  async fold(
    streamId: string,
    { position = END, version = END }: Point,
    onVersion?: (stream: Stream) => void,
  ): Promise<Stream | null> {
    let stream: Stream | null = null;
    for (let done = 0; done < version; done += PAGE) {
      const page = await this.#entries(
        `${this.#streamId} = $1 AND position <= $2 AND version > $3 AND version <= $4 ORDER BY version`,
        streamId,
        position,
        done,
        Math.min(done + PAGE, version),
      );
      for (const entry of page) {
        stream = foldEntry(stream, entry);
        if (stream) onVersion?.(stream);
      }
      if (stream?.version !== done + PAGE) break;
    }
    return stream;
  }

  async #highest(column: string, condition: string, ...params: Param[]): Promise<number> {
    const [row] = await this.sql.all<{ highest: number | null }>(
      `SELECT MAX(${column}) AS highest FROM events WHERE ${condition}`,
      ...params,
    );
    return row?.highest ?? 0;
  }

  async #entries(condition: string, ...params: Param[]): Promise<Entry[]> {
    const rows = await this.sql.all<Row>(
      `SELECT position, ${this.#streamId} AS "streamId", version, at, scope, format,
              request_id AS "requestId", request_hash AS "requestHash", event
       FROM events WHERE ${condition}`,
      ...params,
    );
    return rows.map(entryIn);
  }
}

function entryIn(row: Row): Entry {
  const { position, streamId, version, at, scope, requestId, requestHash } = row;
  needKnownFormat(row.format);
  return { position, streamId, version, at, scope, requestId, requestHash, event: eventIn(row) };
}

export function eventIn({ position, event }: Pick<Row, 'position' | 'event'>): Event {
  try {
    return JSON.parse(event) as Event;
  } catch (cause) {
    throw new Error(`Event ${position} is damaged`, { cause });
  }
}
