// Each name that has ever been on a sheet, under each of its words. Only `results` says whether it still is.
import { endingsOf, keyOf, searchFormOf } from '../../game/names.js';
import { isUnnamed } from '../../game/unnamed.js';
import type { Param, Sql } from '../database.js';
import { gamesChangedBy, newNamesIn } from './changes.js';
import type { Index } from './index.js';

import { recapsChangedBy } from './recaps.js';

export const namesIndex: Index = {
  table: 'names',
  create: ({ text, inKeyOrder }) => [
    `CREATE TABLE names (ending ${text} NOT NULL, name_key ${text} NOT NULL, PRIMARY KEY (ending, name_key)) ${inKeyOrder}`,
  ],

  update(sql, steps) {
    const names = gamesChangedBy(steps).flatMap(newNamesIn);
    const recorded = recapsChangedBy(steps).flatMap(({ renames, added }) => [
      ...renames.map(({ to }) => to),
      ...added.flatMap(({ totals }) => totals.map(({ name }) => name)),
    ]);
    const rows = [...new Set([...names, ...recorded])]
      .filter((name) => !isUnnamed(name))
      .flatMap((name) => endingsOf(name).map((ending) => ({ ending, name_key: keyOf(name) })));
    return sql.insert('names', rows, 'ON CONFLICT DO NOTHING');
  },
};

/** A statement for the keys of the names that a search finds. Its parameters are added to `params`. */
export function namesMatching(search: string, params: Param[]): string {
  const start = searchFormOf(search);
  const [from, to] = [params.push(start), params.push(`${start}\u{10FFFF}`)];
  return `SELECT DISTINCT name_key FROM names WHERE ending >= $${from} AND ending < $${to}`;
}

/** A statement for one column of a name's latest result. */
export function latestOf(column: string, key: string): string {
  const lastIn = (table: string): string =>
    `SELECT * FROM (SELECT name, date, position FROM ${table} WHERE name_key = ${key} ORDER BY date DESC, position DESC LIMIT 1) AS last`;
  return `(SELECT ${column} FROM (
    ${lastIn('results')} UNION ALL ${lastIn('latest_recaps')}
  ) AS either ORDER BY date DESC, position DESC LIMIT 1)`;
}

/** The names that a search finds, each as it was last spelt, latest first. */
export async function latestNames(
  sql: Pick<Sql, 'all'>,
  search: string,
  count: number,
): Promise<string[]> {
  const params: Param[] = [count];
  const latest = (column: string): string => `${latestOf(column, 'found.name_key')} AS ${column}`;
  const rows = await sql.all<{ name: string }>(
    `SELECT name FROM (
       SELECT name_key, ${['name', 'date', 'position'].map(latest).join()}
       FROM (${namesMatching(search, params)}) AS found
     ) AS lately
     WHERE name IS NOT NULL ORDER BY date DESC, position DESC, name_key LIMIT CAST($1 AS BIGINT)`,
    ...params,
  );
  return rows.map(({ name }) => name);
}
