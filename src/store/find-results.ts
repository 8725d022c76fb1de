// The games that count in one bowler's record. A profile adds up the very rows that a page of results lists.
import { keyOf } from '../game/names.js';
import { isUnnamed } from '../game/unnamed.js';
import { tagOf } from '../league/league.js';
import type { Result } from '../profile/result.js';
import type { Param, Sql } from './database.js';
import { RECAP_RESULTS } from './indexes/recap-results.js';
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

/** A bowler's results in the order bowled, a page at a time. */
export async function* resultsOf(sql: Store, filter: ResultFilter): AsyncGenerator<Result[]> {
  for (let after = { date: filter.from ?? EARLIEST, position: 0, bowler: 0 }; ;) {
    const rows = await scanResults<{ name: string; tally: string | null }>(sql, filter, {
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

/** A bowler's results that come after a place, latest first. */
export async function findResults(
  sql: Store,
  filter: ResultFilter,
  after: ResultPlace | null,
  count: number,
): Promise<ListedResult[]> {
  const { to = LATEST } = filter;
  const rows = await scanResults<Pick<ListedResult, 'gameId' | 'leagueId' | 'week'>>(sql, filter, {
    columns: `league_id AS "leagueId", week,
      (SELECT stream_id FROM events WHERE position = found.position AND league_name IS NULL) AS "gameId"`,
    order: 'DESC',
    after: after && after.date <= to ? after : { date: to, position: END, bowler: 0 },
    count,
  });
  return rows.map((row) => ({ ...row, tags: tagsIn(row) }));
}

interface Scan {
  /** The columns that are wanted besides a `Row`'s. */
  readonly columns: string;
  readonly order: 'ASC' | 'DESC';
  readonly after: ResultPlace;
  readonly count: number;
}

async function scanResults<Columns>(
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
  const within = `name_key = $1 AND ${range}`;
  // A game has tags of its own, and a paper recap has its league's.
  const tagged = tag === undefined ? '' : `AND tag_key = $${params.push(keyOf(tag))}`;
  const games = tagged
    ? `(SELECT name_key, date, position, bowler FROM result_tags WHERE ${within} ${tagged} ${page}) AS keys
       JOIN results USING (name_key, date, position, bowler)`
    : `results WHERE ${within} AND score IS NOT NULL`;
  const shared = 'date, position, bowler, name, score, league_id, week';
  return sql.all(
    `SELECT date, position, bowler, score, tags, league_name AS "leagueName", ${columns} FROM (
       SELECT * FROM (SELECT ${shared}, tags, tally, NULL AS league_name FROM ${games} ${page}) AS games
       UNION ALL
       SELECT * FROM (SELECT ${shared}, '[]', NULL, league_name FROM ${RECAP_RESULTS} WHERE ${within} ${tagged} ${page}) AS recaps
     ) AS found ${page}`,
    ...params,
  );
}

function tagsIn({ tags, leagueName }: Row): string[] {
  return leagueName === null ? (JSON.parse(tags) as string[]) : [tagOf({ name: leagueName })];
}
