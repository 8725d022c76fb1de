import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { unavailable, type Database, type Param, type Sql, type Write } from './database.js';
import {
  BEGIN,
  BEGIN_IN_BULK,
  configFor,
  END_A_SILENT_WRITER,
  TLS_CHOICES,
} from './postgres-settings.js';

const RELISTEN_MS = 1000;

/** A broken connection also fails the query that is using it, and is dealt with there. */
const ignore = (): void => undefined;

export async function openPostgres(url: string, toRead: boolean): Promise<Database> {
  const config = configFor(url);
  const pool = poolWith(config);
  // This pool has a connection only while a bulk write is under way.
  const bulkPool = poolWith({ ...config, query_timeout: 0, keepAlive: true, maxUses: 1 });
  const closing = new AbortController();
  const { all } = statementsOn(pool);

  async function close(): Promise<void> {
    closing.abort();
    await Promise.all([pool.end(), bulkPool.end()]);
  }

  try {
    await needUtf8(all);
    if (toRead) await needSchemaRights(all);
  } catch (error) {
    await close();
    const { cause } = error as Error;
    const isTls = !(cause instanceof pg.DatabaseError) && /SSL|TLS|certificate/.test(String(cause));
    throw isTls ? new Error(`${(cause as Error).message}. ${TLS_CHOICES}`) : error;
  }
  return {
    all,
    write: writeThrough(pool, BEGIN),
    writeInBulk: writeThrough(bulkPool, BEGIN_IN_BULK),
    needWritable: async () => void (await all('INSERT INTO events SELECT * FROM events LIMIT 0')),
    listen: (onCommit) => void keepListening(config, onCommit, closing.signal),
    close,
  };
}

function poolWith(config: pg.PoolConfig): pg.Pool {
  return new pg.Pool(config)
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
}

function writeThrough(pool: pg.Pool, begin: string): Write {
  return async (work) => {
    const client = await pool.connect().catch(fail);
    const sql = statementsOn(client);
    try {
      await sql.all(begin);
      const result = await work(sql);
      // Once for the batch, and empty: it only tells the other nodes to read on.
      await sql.all('NOTIFY pinfall; COMMIT');
      client.release();
      return result;
    } catch (error) {
      // Closing the connection rolls back, and can't hang as a ROLLBACK could.
      client.release(true);
      throw error;
    }
  };
}

/** In another encoding, one bowler's name could fail a whole batch of balls. */
async function needUtf8(all: Sql['all']): Promise<void> {
  const [row] = await all<{ server_encoding: string }>('SHOW server_encoding');
  if (row?.server_encoding !== 'UTF8') throw new Error('its encoding must be UTF8');
}

/** To a user with no right to a schema, PostgreSQL says that its tables don't exist. */
async function needSchemaRights(all: Sql['all']): Promise<void> {
  const [hidden] = await all<{ schemaname: string }>(
    `SELECT schemaname FROM pg_tables WHERE tablename = 'pinfall_formats'
     AND to_regclass('pinfall_formats') IS NULL AND NOT has_schema_privilege(schemaname, 'USAGE')`,
  );
  if (hidden) throw new Error(`permission denied for schema ${hidden.schemaname}`);
}

/**
 * Listens for other nodes' commits, and frees the lock from a silent writer. A lost notification
 * only delays, since the log is polled too.
 */
async function keepListening(
  config: pg.ClientConfig,
  onCommit: () => void,
  signal: AbortSignal,
): Promise<void> {
  const rest = (): Promise<void> => setTimeout(RELISTEN_MS, undefined, { signal });
  while (!signal.aborted) {
    const client = new pg.Client(config).on('error', ignore).on('notification', onCommit);
    try {
      await client.connect();
      // Listening again changes nothing, and finds out a connection that has died quietly.
      for (;;) await client.query(`LISTEN pinfall; ${END_A_SILENT_WRITER}`).then(rest);
    } catch {
      client.end().catch(ignore);
      await rest().catch(ignore);
    }
  }
}

function statementsOn(connection: pg.Pool | pg.PoolClient): Sql {
  async function all<Row>(text: string, ...params: Param[]): Promise<Row[]> {
    return (await connection.query(text, params).catch(fail)).rows as Row[];
  }
  return {
    all,
    bigint: 'BIGINT',
    text: 'TEXT COLLATE "C"',
    inKeyOrder: '',
    async insert(table, rows, onConflict = '') {
      if (!rows[0]) return;
      const columns = Object.keys(rows[0]).join();
      const source = `json_populate_recordset(NULL::${table}, $1)`;
      await all(
        `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM ${source} ${onConflict}`,
        JSON.stringify(rows),
      );
    },
  };
}

/** The SQLSTATE classes for bad data, a broken constraint and a bad statement, less "permission denied". */
const OUR_MISTAKES = /^(?!42501)(22|23|42)/;

function fail(error: unknown): never {
  if (error instanceof pg.DatabaseError && OUR_MISTAKES.test(error.code ?? '')) throw error;
  // A host with several addresses fails once for each, and with no message of its own.
  throw unavailable(error instanceof AggregateError ? error.errors[0] : error);
}
