import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { unavailable, type Database, type Param, type Sql, type Write } from './database.js';

/** Any number that nothing else in the database locks on: "pinf" in ASCII. */
const WRITE_LOCK = 0x70696e66;
const RELISTEN_MS = 1000;

const SETTINGS: pg.ClientConfig = {
  fallback_application_name: 'pinfall',
  // A node that freezes with the lock loses it, and does so before those waiting give up.
  idle_in_transaction_session_timeout: 2000,
  lock_timeout: 3000,
  statement_timeout: 3500,
  // These two are for a database that has gone silent.
  query_timeout: 4000,
  connectionTimeoutMillis: 3000,
  types: {
    // Positions stay far below 2^53.
    getTypeParser: (type, format): unknown =>
      type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type, format),
  },
};

// Under a stricter isolation level, the snapshot would date from before the wait for the lock.
const BEGIN = `BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL synchronous_commit = on;
  SELECT pg_advisory_xact_lock(${WRITE_LOCK})`;

/** A broken connection also fails the query that is using it, and is dealt with there. */
const ignore = (): void => undefined;

export async function openPostgres(connectionString: string): Promise<Database> {
  const config = { ...SETTINGS, connectionString };
  const pool = new pg.Pool(config)
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
  const closing = new AbortController();
  await needUtf8(pool);

  const writeAfter =
    (begin: string): Write =>
    async (work) => {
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
  const { all } = statementsOn(pool);

  return {
    all,
    write: writeAfter(BEGIN),
    writeInBulk: writeAfter(`${BEGIN}; SET LOCAL idle_in_transaction_session_timeout = 0`),
    needWritable: async () => void (await all('INSERT INTO events SELECT * FROM events LIMIT 0')),
    listen: (onCommit) => void keepListening(config, onCommit, closing.signal),

    async close() {
      closing.abort();
      await pool.end();
    },
  };
}

/** In another encoding, one bowler's name could fail a whole batch of balls. */
async function needUtf8(pool: pg.Pool): Promise<void> {
  const [row] = await statementsOn(pool).all<{ server_encoding: string }>('SHOW server_encoding');
  if (row?.server_encoding === 'UTF8') return;
  await pool.end();
  throw new Error('its encoding must be UTF8');
}

/** A notification that is lost only delays, since the log is polled too. */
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
      for (;;) await client.query('LISTEN pinfall').then(rest);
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
