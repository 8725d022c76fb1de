import { existsSync } from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { unavailable, type Database, type Param, type Sql } from './database.js';
import { needKnownFormat, READ_FORMAT } from './migrations.js';

const LOCK_WAIT_MS = 2000;

export function openSqlite(file: string): Database {
  // SQLite would take this for a temporary file, and drop every game on closing.
  if (!file.trim()) throw new Error('its name is empty');
  if (existsSync(file)) needOurs(file);
  const connection = new Sqlite(file);
  connection.pragma('journal_mode = WAL');
  // Under WAL the default is NORMAL, which can lose answered balls in a power cut.
  connection.pragma('synchronous = FULL');
  // SQLite's own wait for a lock would block every screen, so `begin` does the waiting.
  connection.pragma('busy_timeout = 0');

  const sql = statementsOn(connection);
  let transaction: Promise<unknown> | null = null;

  async function commit<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    try {
      const result = await work(sql);
      await sql.all('COMMIT');
      return result;
    } finally {
      if (connection.inTransaction) await sql.all('ROLLBACK');
    }
  }

  return {
    async all<Row>(statement: string, ...params: Param[]): Promise<Row[]> {
      // SQLite answers at once, so without this a long report would never let a ball in.
      await setImmediate();
      // This one connection would show the rows of an open transaction.
      while (transaction) await transaction;
      return sql.all(statement, ...params);
    },

    async write(work) {
      await begin(connection);
      const committed = commit(work);
      transaction = committed.catch(() => null).finally(() => (transaction = null));
      return committed;
    },

    async close() {
      await transaction;
      connection.close();
    },
  };
}

/** Looks before anything is written, so that someone else's file is left as it was. */
function needOurs(file: string): void {
  // Closing a writable connection would fold a leftover write-ahead log into the file.
  const probe = new Sqlite(file, { readonly: existsSync(`${file}-wal`) });
  try {
    const tables = probe.prepare('SELECT name FROM sqlite_schema').pluck().all();
    if (tables.length === 0) return;
    if (!tables.includes('pinfall_formats')) throw new Error('it isn’t a Pinfall database');
    needKnownFormat(Number(probe.prepare(READ_FORMAT).pluck().get()));
  } finally {
    probe.close();
  }
}

async function begin(connection: Sqlite.Database): Promise<void> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      connection.exec('BEGIN IMMEDIATE');
      return;
    } catch (error) {
      const busy = error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
      if (!busy || performance.now() > deadline) throw unavailable(error);
      await setTimeout(2);
    }
  }
}

function statementsOn(connection: Sqlite.Database): Sql {
  // Bounded, since every statement is a constant in this folder.
  const prepared = new Map<string, Sqlite.Statement>();

  function run(text: string, params: readonly unknown[]): unknown[] {
    try {
      const statement = prepared.get(text) ?? connection.prepare(inDialect(text));
      prepared.set(text, statement);
      const values = params.map((param) => (Array.isArray(param) ? JSON.stringify(param) : param));
      if (statement.reader) return statement.all(values);
      statement.run(values);
      return [];
    } catch (error) {
      throw unavailable(error);
    }
  }

  return {
    all: async <Row>(text: string, ...params: Param[]) => run(text, params) as Row[],
    async insert(table, rows) {
      const columns = Object.keys(rows[0] ?? {});
      const text = `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`;
      for (const row of rows) run(text, Object.values(row));
    },
  };
}

/** Parameters are bound in order, so each `$n` must appear once and in turn. */
function inDialect(statement: string): string {
  return (
    statement
      .replace(/= ANY\((\$\d+)\)/g, 'IN (SELECT value FROM json_each($1))')
      .replace(/\$\d+/g, '?')
      .replaceAll('BIGINT', 'INTEGER')
      // SQLite plans a statement again each time that a bare parameter is its limit.
      .replace('LIMIT ?', 'LIMIT +?')
  );
}
