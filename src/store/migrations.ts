import { rmSync } from 'node:fs';
import type { Database, Sql } from './database.js';
import { FORMAT, formatOf, needKnownFormat } from './format.js';
import { rebuildIndexes, type OnProgress } from './rebuild.js';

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
  () => ['DROP TABLE rebuild'],
];

export interface MigrationNews {
  readonly onNewStore?: () => void;
  /** It may throw, to leave the store as it is. */
  readonly beforeUpgrade?: () => Promise<void>;
  readonly onCopy?: (file: string) => void;
  readonly onProgress?: OnProgress;
}

/** Makes a store, or upgrades one. It is one transaction, so a failure leaves what the old release opens. */
export function migrate(database: Database, news: MigrationNews): Promise<void> {
  return database.writeInBulk(async (sql) => {
    await sql.all('CREATE TABLE IF NOT EXISTS pinfall_formats (format INTEGER PRIMARY KEY)');
    const format = needKnownFormat(await formatOf(sql));
    // Another node may have done it while this one waited for the lock.
    if (format === FORMAT) return;
    if (format === 0) return migrateFrom(0, sql, news).then(news.onNewStore);

    await news.beforeUpgrade?.();
    const copy = database.keepCopy?.(`format-${format}`);
    try {
      await migrateFrom(format, sql, news);
    } catch (cause) {
      // A service that is restarted again and again would fill the disk with copies.
      if (copy) rmSync(copy);
      throw new Error('its upgrade failed, so it is left as it was', { cause });
    }
    if (copy) news.onCopy?.(copy);
  });
}

async function migrateFrom(format: number, sql: Sql, news: MigrationNews): Promise<void> {
  for (const [index, statementsFor] of MIGRATIONS.slice(format).entries()) {
    for (const statement of statementsFor(sql)) await sql.all(statement);
    await sql.insert('pinfall_formats', [{ format: format + index + 1 }]);
  }
  await rebuildIndexes(sql, (done, all) => news.onProgress?.(done, all));
}
