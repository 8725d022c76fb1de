import pg from 'pg';
import { isLoopback } from './loopback.js';

/** Any number that nothing else in the database locks on: "pinf" in ASCII. */
const WRITE_LOCK = 0x70696e66;

export function configFor(connectionString: string): pg.ClientConfig {
  // The driver knows the host, which may come from the URL's query or from PGHOST.
  const { host } = new pg.Client(connectionString);
  const isLocal = isLoopback(host) || host.startsWith('/');
  const isChosen = ['disable', 'no-verify'].includes(process.env.PGSSLMODE ?? '');
  return {
    connectionString,
    // This is verify-full, and gives way to any sslmode in the URL.
    ssl: isLocal || isChosen ? undefined : true,
    fallback_application_name: 'pinfall',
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
}

export const TLS_CHOICES =
  'On another machine the default is sslmode=verify-full. In the URL’s query, give sslrootcert=FILE to trust ' +
  'a private authority, sslmode=no-verify to accept any certificate, or sslmode=disable for plain text';

function beginWith(settings: Record<string, number>): string {
  // Under a stricter isolation level, the snapshot would date from before the wait for the lock.
  return `BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL synchronous_commit = on;
    ${Object.entries(settings)
      .map(([name, value]) => `SET LOCAL ${name} = ${value};`)
      .join(' ')}
    SELECT pg_advisory_xact_lock(${WRITE_LOCK})`;
}

/** A node that freezes with the lock loses it, and does so before those waiting give up. */
export const BEGIN = beginWith({ idle_in_transaction_session_timeout: 2000, lock_timeout: 3000 });

/** With no time limits, only TCP's probes can free the lock of a machine that has died. */
export const BEGIN_IN_BULK = beginWith({
  idle_in_transaction_session_timeout: 0,
  lock_timeout: 0,
  statement_timeout: 0,
  tcp_keepalives_idle: 10,
  tcp_keepalives_interval: 5,
  tcp_keepalives_count: 4,
});

/**
 * No time-out runs while PostgreSQL waits for the rest of a statement, or for its answer to be read.
 * This ends such a session if it has the lock. By then its own node has given up on it.
 */
export const END_A_SILENT_WRITER = `
  SELECT pg_terminate_backend(pid) FROM pg_stat_activity
  WHERE datname = current_database() AND usename = session_user
    AND state = 'active' AND wait_event_type = 'Client' AND query_start < now() - interval '5 s'
    AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND objid = ${WRITE_LOCK} AND granted)`;
