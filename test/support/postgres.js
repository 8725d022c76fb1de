import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { findProgram } from './programs.js';

// Debian keeps the server's programs off the PATH.
const DEBIAN = '/usr/lib/postgresql';
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
const initdb = findProgram(
  'initdb',
  versions.map((version) => join(DEBIAN, version, 'bin')),
);

export const noPostgres = !initdb;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A throw-away PostgreSQL on this machine. */
export async function startPostgres() {
  const folder = join(tmpdir(), `pinfall-postgres-${randomUUID()}`);
  const port = await freePort();
  // It won't run as root, so root runs it as nobody.
  const as = {
    cwd: tmpdir(),
    stdio: 'ignore',
    ...(process.getuid() === 0 && { uid: 65534, gid: 65534 }),
  };
  execFileSync(
    initdb,
    ['-D', folder, '-U', 'pinfall', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    as,
  );
  const urlOf = (name) => `postgres://pinfall:s3cret@127.0.0.1:${port}/${name}`;
  let server;
  let databases = 0;

  async function connect(url = urlOf('postgres')) {
    const client = new pg.Client(url).on('error', () => null);
    await client.connect();
    return client;
  }

  async function sql(text, url = undefined) {
    const client = await connect(url);
    return client
      .query(text)
      .then(({ rows }) => rows)
      .finally(() => client.end());
  }

  async function start() {
    server = spawn(
      join(dirname(initdb), 'postgres'),
      ['-D', folder, '-p', port, '-h', '127.0.0.1', '-k', ''],
      as,
    );
    while (!(await sql('SELECT 1').catch(() => null))) {
      if (server.exitCode !== null) throw new Error('PostgreSQL didn’t start.');
      await setTimeout(50);
    }
  }

  /** Stops with no checkpoint, so that the next start has to recover. */
  async function crash() {
    if (server.kill('SIGQUIT')) await once(server, 'exit');
  }

  await start();
  return {
    port,
    connect,
    sql,
    start,
    crash,
    /** Offers TLS with a self-signed certificate for a name, and returns the certificate's file. */
    async offerTls(name) {
      const request = `req -x509 -nodes -newkey rsa:2048 -subj /CN=${name} -keyout server.key -out server.crt`;
      execFileSync('openssl', request.split(' '), { ...as, cwd: folder });
      await sql('ALTER SYSTEM SET ssl = on');
      await crash();
      await start();
      return join(folder, 'server.crt');
    },
    async newDatabase(options = '') {
      const name = `centre${++databases}`;
      await sql(`CREATE DATABASE ${name} TEMPLATE template0 ${options}`);
      return urlOf(name);
    },
    async stop() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
