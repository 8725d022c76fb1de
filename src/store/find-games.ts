import type { Param, Sql } from './database.js';
import { combinedList, seriesList, tagList, type ListFilter } from './indexes/lists.js';
import { namesMatching } from './indexes/names.js';
import { EARLIEST, LATEST, type Days } from './indexes/results.js';
import { END } from './log.js';

export interface GameFilter extends ListFilter, Days {
  readonly search?: string;
  readonly tag?: string;
}

/** Where a game stands on a list. */
export interface ListPlace {
  readonly date: string;
  readonly startPosition: number;
}

/** A game that was found, and the version that it was at just then. */
export interface Found {
  readonly gameId: string;
  readonly version: number;
}

const MANY_MATCHES = 3000;

type Store = Pick<Sql, 'all'>;

/** The games that come after a place, latest first. */
export async function findGames(
  sql: Store,
  filter: GameFilter,
  after: ListPlace | null,
  count: number,
): Promise<Found[]> {
  const { search, tag, from = EARLIEST, to = LATEST } = filter;
  const start = after && after.date <= to ? after : { date: to, startPosition: END };
  const params: Param[] = [
    tag === undefined ? combinedList(filter) : tagList(tag),
    count,
    from,
    start.date,
    start.startPosition,
  ];
  const conditions = ['date >= $3', '(date, position) < ($4, $5)'];
  if (tag !== undefined) {
    conditions.push(`EXISTS (
      SELECT 1 FROM listings AS other
      WHERE list = $${params.push(combinedList(filter))} AND date = listings.date AND position = listings.position
    )`);
  }
  if (search !== undefined) conditions.push(await searchCondition(sql, search, params));
  return page(sql, conditions, params);
}

/** A few matches are quickest gathered by name. With many, going down the list soon fills a page. */
async function searchCondition(sql: Store, search: string, params: Param[]): Promise<string> {
  const own: Param[] = [];
  const many = await sql.all(
    `SELECT 1 FROM results WHERE name_key IN (${namesMatching(search, own)}) LIMIT 1 OFFSET ${MANY_MATCHES}`,
    ...own,
  );
  const names = namesMatching(search, params);
  // `name_key || ''` stops the planner from using the index by name after all.
  return many.length > 0
    ? `EXISTS (SELECT 1 FROM results WHERE position = listings.position AND name_key || '' IN (${names}))`
    : `(date, position) IN (SELECT date, position FROM results WHERE name_key IN (${names}))`;
}

/** A series' last games, latest first. */
export function findSeries(sql: Store, seriesId: string, count: number): Promise<Found[]> {
  return page(sql, [], [seriesList(seriesId), count]);
}

/** One statement, so that the list and the versions come from one moment. */
function page(
  sql: Store,
  conditions: readonly string[],
  params: readonly Param[],
): Promise<Found[]> {
  return sql.all(
    `SELECT stream_id AS "gameId",
            (SELECT MAX(version) FROM events WHERE stream_id = started.stream_id) AS version
     FROM (
       SELECT date, position FROM listings WHERE ${['list = $1', ...conditions].join(' AND ')}
       ORDER BY date DESC, position DESC LIMIT CAST($2 AS BIGINT)
     ) AS page JOIN events AS started USING (position)
     ORDER BY date DESC, position DESC`,
    ...params,
  );
}
