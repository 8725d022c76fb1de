import { existsSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { DEFAULTS } from '../server/settings.js';
import type { Database } from '../store/database.js';
import { MAX_EXPORT_LINE } from '../store/export.js';
import { importLines, type Importing } from '../store/import.js';
import { Log } from '../store/log.js';
import { describeStore, openToAddTo } from '../store/open.js';
import { linesOf } from './lines.js';
import { withProgress } from './progress.js';
import type { Terminal } from './terminal.js';

export interface ImportOptions {
  /** Left out, it is the usual file. */
  readonly db?: string;
  readonly keepKeys?: boolean;
}

export async function importFile(
  file: string,
  options: ImportOptions,
  terminal: Terminal,
): Promise<void> {
  const { db = DEFAULTS.db, keepKeys = false } = options;
  const isNewByDefault = options.db === undefined && !existsSync(db);
  const handle = await open(file).catch((cause: unknown) => {
    throw new Error(`Can’t read ${file}`, { cause });
  });
  let isLeftEmpty = false;
  try {
    const database = await openToAddTo(db);
    const count = await withProgress(terminal, (show) =>
      importWhole(handle.createReadStream(), database, {
        keepKeys,
        onRead: (done) => show(`Imported ${done} events`),
        onIndexed: (done, all) => show(`Indexed ${done} of ${all} events`),
      }),
    )
      .catch(async (error: unknown) => {
        isLeftEmpty = isNewByDefault && (await new Log(database).length()) === 0;
        throw error;
      })
      .finally(() => database.close());
    terminal.stdout.write(`Imported ${count} events.\n`);
    if (isNewByDefault) terminal.stdout.write(`They are in a new store, ${describeStore(db)}.\n`);
    if (!keepKeys) {
      terminal.stdout.write('All earlier keys have ended. Make new links at the desk.\n');
    }
  } finally {
    await handle.close();
    // An empty store that no one asked for is removed, or `add-games` would take it for the
    // server's. A write-ahead log means that someone has it open.
    if (isLeftEmpty && !existsSync(`${db}-wal`)) await rm(db);
  }
}

async function importWhole(
  input: Readable,
  database: Database,
  importing: Importing,
): Promise<number> {
  let outcome = 'Nothing was imported';
  try {
    return await database.writeInBulk(async (sql) => {
      const count = await importLines(sql, linesOf(input, MAX_EXPORT_LINE), importing);
      // A commit that isn't answered may have been made all the same.
      outcome =
        'It isn’t known whether the import was stored. Run it again, and it is refused if it was';
      return count;
    });
  } catch (cause) {
    throw new Error(outcome, { cause });
  }
}
