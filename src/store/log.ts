import type { Entry, Event } from '../game/events.js';
import type { Param, Sql } from './database.js';
import { needKnownFormat } from './migrations.js';

interface Row extends Omit<Entry, 'event'> {
  readonly format: number;
  readonly event: string;
}

export interface Listed {
  readonly position: number;
  readonly gameId: string;
}

/** Later than any position or version. */
export const END = Number.MAX_SAFE_INTEGER;

/** Reads the log and its indexes, inside a transaction or outside. */
export class Log {
  constructor(private readonly sql: Pick<Sql, 'all'>) {}

  /** The last position, and the games on lanes at just that point. */
  async head(): Promise<{ position: number; onLanes: string[] }> {
    // One statement, so that both come from one moment.
    const rows = await this.sql.all<{ position: number | null; gameId: string | null }>(
      `SELECT position, game_id AS "gameId"
       FROM (SELECT MAX(position) AS position FROM events) AS head LEFT JOIN lanes ON TRUE`,
    );
    return { position: rows[0]?.position ?? 0, onLanes: rows.flatMap((row) => row.gameId ?? []) };
  }

  after(position: number, limit: number): Promise<Entry[]> {
    return this.entries('position > $1 ORDER BY position LIMIT $2', position, limit);
  }

  /** A game's entries, as far as a position and a version. */
  ofGame(gameId: string, position: number, version = END): Promise<Entry[]> {
    return this.entries(
      'game_id = $1 AND position <= $2 AND version <= CAST($3 AS BIGINT) ORDER BY version',
      gameId,
      position,
      version,
    );
  }

  ofRequests(requestIds: readonly string[]): Promise<Entry[]> {
    return this.entries('request_id = ANY($1)', requestIds);
  }

  /** The games on a list that started before a position, latest first. */
  listed(list: string, before: number, limit: number): Promise<Listed[]> {
    return this.sql.all(
      `SELECT position, (SELECT game_id FROM events WHERE position = listings.position) AS "gameId"
       FROM listings WHERE list = $1 AND position < $2 ORDER BY position DESC LIMIT $3`,
      list,
      before,
      limit,
    );
  }

  private async entries(condition: string, ...params: Param[]): Promise<Entry[]> {
    const rows = await this.sql.all<Row>(
      `SELECT position, game_id AS "gameId", version, at, scope, format,
              request_id AS "requestId", request_hash AS "requestHash", event
       FROM events WHERE ${condition}`,
      ...params,
    );
    return rows.map(entryOf);
  }
}

function entryOf(row: Row): Entry {
  const { position, gameId, version, at, scope, requestId, requestHash } = row;
  needKnownFormat(row.format);
  const event = JSON.parse(row.event) as Event;
  return { position, gameId, version, at, scope, requestId, requestHash, event };
}
