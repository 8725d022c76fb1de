// Each name that has been on a sheet, under each of its words. Whether it still is on one, `results` says.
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

/** Each as it was last spelt, latest first. */
export async function latestNames(
  sql: Pick<Sql, 'all'>,
  search: string,
  count: number,
): Promise<string[]> {
  const params: Param[] = [count];
  const latest = (column: string): string =>
    `(SELECT ${column} FROM results WHERE name_key = found.name_key
      ORDER BY date DESC, position DESC, bowler DESC LIMIT 1) AS ${column}`;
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
