// The games that count in one bowler's record. A profile adds up the very rows that a page of results lists.
import { keyOf } from '../game/names.js';
import { isUnnamed } from '../game/unnamed.js';
import { tagOf } from '../league/league.js';
import type { Result } from '../profile/result.js';
import type { Param, Sql } from './database.js';
import { EARLIEST, LATEST, type Days } from './indexes/results.js';
import { END } from './log.js';

const PAGE = 1000;

export interface ResultFilter extends Days {
  readonly name: string;
  readonly tag?: string;
}

/** Where a result stands in its bowler's record. */
export interface ResultPlace {
  readonly date: string;
  readonly position: number;
  readonly bowler: number;
}

/** A result, with the way to its game or its paper recap. */
export interface ListedResult extends ResultPlace, Pick<Result, 'score' | 'tags'> {
  readonly gameId: string | null;
  readonly leagueId: string | null;
  readonly week: number | null;
}

interface Row extends ResultPlace {
  readonly score: number;
  readonly tags: string;
  readonly leagueName: string | null;
}

type Store = Pick<Sql, 'all'>;

/** All of them in the order bowled, a page at a time. */
export async function* resultsOf(sql: Store, filter: ResultFilter): AsyncGenerator<Result[]> {
  for (let after = { date: filter.from ?? EARLIEST, position: 0, bowler: 0 }; ;) {
    const rows = await counted<{ name: string; tally: string | null }>(sql, filter, {
      columns: 'name, tally',
      order: 'ASC',
      after,
      count: PAGE,
    });
    yield rows.map((row) => ({
      name: row.name,
      date: row.date,
      score: row.score,
      tags: tagsIn(row),
      tally: JSON.parse(row.tally ?? 'null') as Result['tally'],
    }));
    const last = rows[PAGE - 1];
    if (!last) return;
    after = last;
  }
}

/** Those that come after a place, latest first. */
export async function findResults(
  sql: Store,
  filter: ResultFilter,
  after: ResultPlace | null,
  count: number,
): Promise<ListedResult[]> {
  const { to = LATEST } = filter;
  const rows = await counted<Pick<ListedResult, 'gameId' | 'leagueId' | 'week'>>(sql, filter, {
    columns: `league_id AS "leagueId", week,
      (SELECT stream_id FROM events WHERE position = results.position AND results.league IS NULL) AS "gameId"`,
    order: 'DESC',
    after: after && after.date <= to ? after : { date: to, position: END, bowler: 0 },
    count,
  });
  return rows.map((row) => ({ ...row, tags: tagsIn(row) }));
}

interface Scan {
  /** Those that are wanted besides a `Row`'s. */
  readonly columns: string;
  readonly order: 'ASC' | 'DESC';
  readonly after: ResultPlace;
  readonly count: number;
}

async function counted<Columns>(
  sql: Store,
  { name, tag, from = EARLIEST, to = LATEST }: ResultFilter,
  { columns, order, after, count }: Scan,
): Promise<(Row & Columns)[]> {
  if (isUnnamed(name)) return [];
  const [range, lastDay] =
    order === 'ASC'
      ? ['(date, position, bowler) > ($2, $3, $4) AND date <= $5', to]
      : ['(date, position, bowler) < ($2, $3, $4) AND date >= $5', from];
  const params: Param[] = [keyOf(name), after.date, after.position, after.bowler, lastDay, count];
  const page = `ORDER BY date ${order}, position ${order}, bowler ${order} LIMIT CAST($6 AS BIGINT)`;
  const select = `SELECT date, position, bowler, score, tags, ${columns},
    (SELECT name FROM leagues WHERE position = results.league) AS "leagueName"`;
  if (tag === undefined) {
    return sql.all(
      `${select} FROM results WHERE name_key = $1 AND ${range} AND score IS NOT NULL ${page}`,
      ...params,
    );
  }
  // A game has tags of its own, and a paper recap has its league's.
  const keysIn = (table: string, condition: string): string => `SELECT * FROM (
    SELECT name_key, date, position, bowler FROM ${table} WHERE name_key = $1 AND ${range} AND ${condition} ${page}
  ) AS keys`;
  const ofGames = keysIn('result_tags', 'tag_key = $7');
  const ofRecaps = keysIn(
    'results',
    'league IS NOT NULL AND league IN (SELECT position FROM leagues WHERE tag_key = $7)',
  );
  return sql.all(
    `${select} FROM (${ofGames} UNION ALL ${ofRecaps}) AS tagged
     JOIN results USING (name_key, date, position, bowler) ${page}`,
    ...params,
    keyOf(tag),
  );
}

function tagsIn({ tags, leagueName }: Row): string[] {
  return leagueName === null ? (JSON.parse(tags) as string[]) : [tagOf({ name: leagueName })];
}
