// The list of leagues, so that it can be shown without reading any.
import { keyOf } from '../../game/names.js';
import { tagOf, type League } from '../../league/league.js';
import type { Sql } from '../database.js';
import { leaguesChangedBy } from './changes.js';
import type { Index } from './index.js';

export interface LeagueSummary {
  /** Where its first entry stands in the log, which orders leagues. */
  readonly position: number;
  readonly id: string;
  readonly name: string;
  readonly firstDate: string;
  readonly lastDate: string;
}

export const leaguesIndex: Index = {
  table: 'leagues',
  create: ({ bigint }) => [
    `CREATE TABLE leagues (
       position ${bigint} PRIMARY KEY,
       id TEXT NOT NULL UNIQUE,
       name TEXT NOT NULL,
       tag_key TEXT NOT NULL,
       first_date TEXT NOT NULL,
       last_date TEXT NOT NULL,
       voided INTEGER NOT NULL
     )`,
  ],

  update: (sql, steps) =>
    sql.insert(
      'leagues',
      leaguesChangedBy(steps).map(({ after }) => rowOf(after)),
      `ON CONFLICT (position) DO UPDATE
       SET name = excluded.name, tag_key = excluded.tag_key,
           first_date = excluded.first_date, last_date = excluded.last_date, voided = excluded.voided`,
    ),
};

function rowOf({ startPosition, id, name, weeks, voided }: League): object {
  const dates = weeks.map(({ date }) => date).sort();
  return {
    position: startPosition,
    id,
    name,
    tag_key: keyOf(tagOf({ name })),
    first_date: dates[0],
    last_date: dates.at(-1),
    voided: Number(voided),
  };
}

/** Those that were created before a position and aren't voided, latest first. */
export function leaguesBefore(
  sql: Pick<Sql, 'all'>,
  position: number,
  count: number,
): Promise<LeagueSummary[]> {
  return sql.all(
    `SELECT position, id, name, first_date AS "firstDate", last_date AS "lastDate"
     FROM leagues WHERE position < $1 AND voided = 0 ORDER BY position DESC LIMIT CAST($2 AS BIGINT)`,
    position,
    count,
  );
}

export async function hasLeague(sql: Pick<Sql, 'all'>, id: string): Promise<boolean> {
  return (await sql.all('SELECT 1 FROM leagues WHERE id = $1', id)).length > 0;
}
