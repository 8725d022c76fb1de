import type { Database, Sql } from './database.js';
import { FORMAT, formatOf, needKnownFormat } from './format.js';
import { beginRebuild, finishRebuild, isRebuilding, type OnProgress } from './rebuild.js';

/**
 * The statements that make each format's log from the one before. A released entry never changes.
 * The indexes aren't here: every upgrade builds them afresh.
 */
const MIGRATIONS: readonly ((sql: Sql) => string[])[] = [
  ({ bigint }) => [
    `CREATE TABLE events (
       position ${bigint} PRIMARY KEY,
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
  ],
  ({ bigint }) => [
    // This also stops a format-1 node that is still running, which never looks at the format again.
    'ALTER TABLE events RENAME COLUMN game_id TO stream_id',
    `CREATE TABLE rebuild (position ${bigint} NOT NULL)`,
  ],
];

/** Makes a store, or brings one up to the current format. If it is cut short, the next call goes on. */
export async function migrate(database: Database, onProgress: OnProgress): Promise<void> {
  // A store that is up to date isn't locked, so a node can start while another holds the lock.
  const found = await formatOf(database).catch(() => 0);
  if (found !== FORMAT) await database.write(migrateLog);
  if (await isRebuilding(database)) await finishRebuild(database.write, onProgress);
}

async function migrateLog(sql: Sql): Promise<void> {
  await sql.all('CREATE TABLE IF NOT EXISTS pinfall_formats (format INTEGER PRIMARY KEY)');
  const current = needKnownFormat(await formatOf(sql));
  if (current === FORMAT) return;
  for (const [index, statementsFor] of MIGRATIONS.slice(current).entries()) {
    for (const statement of statementsFor(sql)) await sql.all(statement);
    await sql.insert('pinfall_formats', [{ format: current + index + 1 }]);
  }
  await beginRebuild(sql);
}
