import type { Database, Sql } from './database.js';

/** The statements that make each format from the one before. A released entry never changes. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `CREATE TABLE events (
       position BIGINT PRIMARY KEY,
       game_id TEXT,
       version INTEGER,
       at TEXT NOT NULL,
       scope TEXT NOT NULL,
       format INTEGER NOT NULL,
       request_id TEXT UNIQUE,
       request_hash TEXT,
       event TEXT NOT NULL,
       UNIQUE (game_id, version)
     )`,
    // These two are indexes: they are written with the events, and follow from them.
    `CREATE TABLE lanes (id TEXT PRIMARY KEY, game_id TEXT NOT NULL)`,
    `CREATE TABLE listings (
       list TEXT NOT NULL,
       position BIGINT NOT NULL,
       PRIMARY KEY (list, position)
     )`,
  ],
];

export const FORMAT = MIGRATIONS.length;

export const READ_FORMAT = 'SELECT COALESCE(MAX(format), 0) AS format FROM pinfall_formats';

export function needKnownFormat(format: number): number {
  if (format <= FORMAT) return format;
  throw new Error(
    `it is in format ${format}, from a newer Pinfall; this one reads up to ${FORMAT}`,
  );
}

export async function migrate(database: Database, mustExist: boolean): Promise<void> {
  // A store that is up to date is not locked, so that it can be exported from a full disk.
  const found = await formatOf(database).catch(() => 0);
  if (found === FORMAT) return;
  if (found === 0 && mustExist) throw new Error('it has no Pinfall store in it');
  await database.write(async (sql) => {
    await sql.all('CREATE TABLE IF NOT EXISTS pinfall_formats (format INTEGER PRIMARY KEY)');
    const current = needKnownFormat(await formatOf(sql));
    for (const [index, statements] of MIGRATIONS.slice(current).entries()) {
      for (const statement of statements) await sql.all(statement);
      await sql.insert('pinfall_formats', [{ format: current + index + 1 }]);
    }
  });
}

async function formatOf(sql: Pick<Sql, 'all'>): Promise<number> {
  const [row] = await sql.all<{ format: number }>(READ_FORMAT);
  return row?.format ?? 0;
}
