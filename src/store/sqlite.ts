import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { unavailable, type Database, type Param, type Sql, type Write } from './database.js';
import { codeOf, SqliteConnection } from './sqlite-connection.js';
import { keepCopy, pathToRead } from './sqlite-copies.js';
import { connectToRead, needOurs, needWritable } from './sqlite-files.js';
import { watchFiles, type FileWatch } from './sqlite-watch.js';

const LOCK_WAIT_MS = 2000;
const OPEN_WAIT_MS = 10_000;
/** The system caches the file too, so more saves little. */
const CACHE_KB = 2000;
const BULK_CACHE_KB = 50_000;

/** The result codes for a bad statement, bad data and a broken constraint. */
const OUR_MISTAKES = /^SQLITE_(ERROR|CONSTRAINT|MISMATCH|MISUSE|RANGE|TOOBIG)/;

export async function openSqlite(file: string, toRead: boolean): Promise<Database> {
  // SQLite would take this for a temporary file, and drop every game on closing.
  if (!file.trim()) throw new Error('its name is empty');
  if (toRead) return connect(pathToRead(file), true);
  if (file !== ':memory:') needWritable(file);
  return connect(file, false);
}

/** Two first starts can each be in the other's way, and SQLite then tells one to begin again. */
function connect(file: string, toRead: boolean): Promise<Database> {
  return whenNotBusy(OPEN_WAIT_MS, () => {
    if (existsSync(file)) needOurs(file);
    const connection = toRead ? connectToRead(file) : new SqliteConnection(file);
    try {
      if (!toRead) setUpToWrite(connection);
      return databaseOn(connection, watchFiles(connection, !toRead));
    } catch (error) {
      connection.close();
      throw error;
    }
  });
}

function databaseOn(connection: SqliteConnection, files: FileWatch): Database {
  const sql = statementsOn(connection);
  let transaction: Promise<unknown> | null = null;

  function needFiles(afterOurCommit = false): void {
    try {
      files.check(afterOurCommit);
    } catch (error) {
      throw unavailable(error);
    }
  }

  const commit: Write = async (work) => {
    try {
      needFiles();
      const result = await work(sql);
      await sql.all('COMMIT');
      // The files are checked again, in case they were replaced during the commit.
      needFiles(true);
      return result;
    } finally {
      if (connection.inTransaction) await sql.all('ROLLBACK');
    }
  };

  const writeWithin =
    (ms: number): Write =>
    async (work) => {
      await whenNotBusy(ms, () => connection.run('BEGIN IMMEDIATE')).catch((error: unknown) => {
        throw unavailable(error);
      });
      const committed = commit(work);
      transaction = committed.catch(() => null).finally(() => (transaction = null));
      return committed;
    };

  return {
    async all<Row>(statement: string, ...params: Param[]): Promise<Row[]> {
      // This one connection would show the rows of an open transaction.
      while (transaction) await transaction;
      needFiles();
      return sql.all(statement, ...params);
    },
    write: writeWithin(LOCK_WAIT_MS),
    writeInBulk(work) {
      // Pages that don't fit are written to the log and read back, which gets slower as the log grows.
      connection.pragma(`cache_size = -${BULK_CACHE_KB}`);
      return writeWithin(Infinity)(work).finally(() =>
        connection.pragma(`cache_size = -${CACHE_KB}`),
      );
    },
    keepCopy: (label) => keepCopy(connection.file, label),
    // `openSqlite` checked this before it opened the file.
    needWritable: () => Promise.resolve(),

    async close() {
      await transaction;
      files.stop();
      connection.close();
    },
  };
}

function setUpToWrite(connection: SqliteConnection): void {
  connection.pragma('journal_mode = WAL');
  // Under WAL the default is NORMAL, which can lose answered balls in a power cut.
  connection.pragma('synchronous = FULL');
  // On macOS a plain flush stops at the drive's cache.
  connection.pragma('fullfsync = ON');
  // SQLite's own wait for a lock would block every screen, so `whenNotBusy` does the waiting.
  connection.pragma('busy_timeout = 0');
  connection.pragma(`cache_size = -${CACHE_KB}`);
}

async function whenNotBusy<T>(waitMs: number, attempt: () => T): Promise<T> {
  const deadline = performance.now() + waitMs;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (!codeOf(error)?.startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
      await setTimeout(2);
    }
  }
}

function statementsOn(connection: SqliteConnection): Sql {
  function run(text: string, values: object): unknown[] {
    try {
      return connection.run(text, values);
    } catch (error) {
      const code = codeOf(error);
      throw code && !OUR_MISTAKES.test(code) ? unavailable(error) : error;
    }
  }

  return {
    // Only a column of just this type is the table's own row number.
    bigint: 'INTEGER',
    text: 'TEXT',
    inKeyOrder: 'WITHOUT ROWID',
    // To SQLite, `$1` is a parameter whose name is 1.
    all: async <Row>(text: string, ...params: Param[]) =>
      run(text, { ...[null, ...params] }) as Row[],
    async insert(table, rows, onConflict = '') {
      if (!rows[0]) return;
      const columns = Object.keys(rows[0]);
      const text = `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()}) ${onConflict}`;
      for (const row of rows) run(text, Object.values(row));
    },
  };
}
