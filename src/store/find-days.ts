// What a bowler has on a day, as it stood at a position of the log.
import { keyOf } from '../game/names.js';
import type { Param, Sql } from './database.js';
import { RECAP_RESULTS } from './indexes/recap-results.js';

export interface BowlersDay {
  readonly name: string;
  readonly date: string;
}

/** A place in a game, or a total on a paper recap. */
export interface DayResult {
  readonly position: number;
  readonly bowler: number;
  /** Null unless it counts in their record. */
  readonly score: number | null;
  /** Null for a recap. */
  readonly gameId: string | null;
  /** The id of the request that started the game. */
  readonly requestId: string | null;
}

/** Those of the days on which their bowler is in any game or recap. */
export async function daysWithResults<Day extends BowlersDay>(
  sql: Pick<Sql, 'all'>,
  days: readonly Day[],
  until: number,
): Promise<Day[]> {
  if (days.length === 0) return [];
  const params: Param[] = [until];
  const each = days.map(({ name, date }, at) => {
    const onDay = `name_key = $${params.push(keyOf(name))} AND date = $${params.push(date)} AND position <= $1`;
    return `SELECT ${at} AS at WHERE EXISTS (SELECT 1 FROM results WHERE ${onDay})
            OR EXISTS (SELECT 1 FROM ${RECAP_RESULTS} WHERE ${onDay})`;
  });
  const found = await sql.all<{ at: number }>(each.join(' UNION ALL '), ...params);
  return found.flatMap(({ at }) => days[at] ?? []);
}

/** In the order bowled. */
export function resultsOn(
  sql: Pick<Sql, 'all'>,
  { name, date }: BowlersDay,
  until: number,
): Promise<DayResult[]> {
  const onDay = 'name_key = $1 AND date = $2 AND position <= $3';
  return sql.all(
    `SELECT position, bowler, score, request_id AS "requestId", stream_id AS "gameId"
     FROM results JOIN events USING (position) WHERE ${onDay}
     UNION ALL SELECT position, bowler, score, NULL, NULL FROM ${RECAP_RESULTS} WHERE ${onDay}
     ORDER BY position, bowler`,
    keyOf(name),
    date,
    until,
  );
}
