// Where a name is, as a rename needs to know. Voided games and leagues are passed over.
import { endingsOf, keyOf, sameName } from '../game/names.js';
import type { Renaming } from '../log/entry.js';
import type { Sql } from './database.js';
import { latestOf } from './indexes/names.js';
import { RECAP_RESULTS } from './indexes/recap-results.js';

type Store = Pick<Sql, 'all'>;

/** The ids of some games that have the name, and not yet as it is to be spelt. Latest first. */
export async function gamesToRename(
  sql: Store,
  { name, newName }: Renaming,
  count: number,
): Promise<string[]> {
  const rows = await sql.all<{ id: string }>(
    `SELECT (SELECT stream_id FROM events WHERE position = page.position) AS id FROM (
       SELECT DISTINCT date, position FROM results WHERE name_key = $1 AND name <> $2
       ORDER BY date DESC, position DESC LIMIT CAST($3 AS BIGINT)
     ) AS page ORDER BY date DESC, position DESC`,
    keyOf(name),
    newName,
    count,
  );
  return rows.map(({ id }) => id);
}

/** All the leagues that have the name, and not yet as it is to be spelt. Latest first. */
export function leaguesToRename(
  sql: Store,
  { name, newName }: Renaming,
): Promise<{ id: string; name: string }[]> {
  return sql.all(
    `SELECT id, name FROM leagues
     WHERE voided = 0 AND id IN (SELECT league_id FROM league_names WHERE name_key = $1 AND name <> $2)
     ORDER BY position DESC`,
    keyOf(name),
    newName,
  );
}

/** How many games have the name, paper recaps' included, less those that spell it as `unless`. */
export async function countGames(sql: Store, name: string, unless = ''): Promise<number> {
  const countIn = (table: string): string =>
    `(SELECT COUNT(*) FROM ${table} WHERE name_key = $1 AND name <> $2)`;
  const statement = `SELECT ${countIn('results')} + ${countIn(RECAP_RESULTS)} AS count`;
  const [row] = await sql.all<{ count: number }>(statement, keyOf(name), unless);
  return row?.count ?? 0;
}

/** The date of a game that has both names, if there is one. */
export async function dayOfGameOfBoth(
  sql: Store,
  { name, newName }: Renaming,
): Promise<string | undefined> {
  const gamesOf = (key: string): string =>
    `SELECT date, position FROM results WHERE name_key = ${key}`;
  const [game] = await sql.all<{ date: string }>(
    `${gamesOf('$1')} INTERSECT ${gamesOf('$2')} ORDER BY date, position LIMIT 1`,
    keyOf(name),
    keyOf(newName),
  );
  return game?.date;
}

/** The leagues that have both names. None for two spellings of one name. */
export async function leaguesOfBoth(sql: Store, { name, newName }: Renaming): Promise<string[]> {
  if (sameName(name, newName)) return [];
  const rows = await sql.all<{ id: string }>(
    `SELECT league_id AS id FROM league_names WHERE name_key = $1
     INTERSECT SELECT league_id FROM league_names WHERE name_key = $2
     INTERSECT SELECT id FROM leagues WHERE voided = 0`,
    keyOf(name),
    keyOf(newName),
  );
  return rows.map(({ id }) => id);
}

/** A name as it is spelt in its latest game, or else in a league's match. Undefined for someone who hasn't bowled. */
export async function spellingOf(sql: Store, name: string): Promise<string | undefined> {
  const [row] = await sql.all<{ name: string | null }>(
    `SELECT COALESCE(
       ${latestOf('name', '$1')},
       (SELECT MIN(name) FROM league_names
        WHERE name_key = $1 AND league_id IN (SELECT id FROM leagues WHERE voided = 0))
     ) AS name`,
    keyOf(name),
  );
  return row?.name ?? undefined;
}

export async function wasEverOnASheet(sql: Store, name: string): Promise<boolean> {
  const [whole = ''] = endingsOf(name);
  const statement = 'SELECT 1 FROM names WHERE ending = $1 AND name_key = $2';
  return (await sql.all(statement, whole, keyOf(name))).length > 0;
}
