import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { pinfall, spawnServer, withEnv } from '../support/cli.js';
import { named, range, refused } from '../support/client.js';
import { noPostgres, startPostgres } from '../support/postgres.js';
import { relayTo } from '../support/proxy.js';
import { serve } from '../support/server.js';

const LISTENERS = `FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'`;
const ready = (api) =>
  expect.poll(async () => (await fetch(`${api.url}/readyz`)).status, { timeout: 40_000 });

describe.skipIf(noPostgres)('on PostgreSQL', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.stop());

  async function survivesOutage(db, lose, regain) {
    const api = await serve({ db });
    const ball = { ...(await api.start({ lane: 1 })), pins: 7, requestId: 'a' };
    const { subscribe, messages, closed } = await api.bareSocket();
    subscribe('1', 'subscription { scoreboardUpdated(lane: 1) { version } }');
    await expect.poll(() => messages.length).toBe(1);

    await lose();
    await Promise.all([
      refused(api.mutate('roll', ball), 'UNAVAILABLE'),
      refused(api.board({ lane: 1 }), 'UNAVAILABLE'),
      ready(api).toBe(503),
    ]);
    expect(await closed).toBe(1012);
    expect(messages).toHaveLength(1);
    expect((await fetch(`${api.url}/healthz`)).status).toBe(200);

    await regain();
    await ready(api).toBe(200);
    await expect
      .poll(() => api.mutate('roll', ball).catch(() => null), { timeout: 40_000 })
      .toMatchObject({ scoreboard: { version: 2 } });
    expect(api.logs.map(({ msg }) => msg)).toEqual(
      expect.arrayContaining(['store lost', 'store regained']),
    );
    expect(JSON.stringify(api.logs)).not.toContain('s3cret');
  }

  test('a node says so while the database is down, and recovers by itself', async () => {
    await survivesOutage(await postgres.newDatabase(), postgres.crash, postgres.start);
  });

  test('and so it does while the network to it is silent', async () => {
    const relay = await relayTo(postgres.port);
    const db = (await postgres.newDatabase()).replace(`:${postgres.port}/`, `:${relay.port}/`);
    await survivesOutage(db, relay.goSilent, relay.recover);
  });

  test('a node that goes silent in the middle of a statement loses the lock', async () => {
    const [db, relay] = [await postgres.newDatabase(), await relayTo(postgres.port)];
    const healthy = await serve({ db });
    const cutOff = await spawnServer(['--db', db.replace(`:${postgres.port}/`, `:${relay.port}/`)]);
    relay.goSilentAt('Last words');
    await refused(cutOff.start({ lane: 1, bowlers: named('Last words') }), 'UNAVAILABLE');
    await expect.poll(() => healthy.start({ lane: 1 }).catch(() => null)).not.toBeNull();
  });

  /** Imports into a store that runs a statement as the import's first event is inserted, or committed. */
  async function importMeeting(statement, when) {
    const db = await postgres.newDatabase();
    await (await serve({ db })).stop();
    await postgres.sql(
      `CREATE FUNCTION meet() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM ${statement}; RETURN NULL; END';
       CREATE CONSTRAINT TRIGGER meet AFTER INSERT ON events INITIALLY ${when}
       FOR EACH ROW WHEN (NEW.position = 1) EXECUTE FUNCTION meet()`,
      db,
    );
    return pinfall(['import', 'test/fixtures/format-1.jsonl', '--db', db]);
  }

  test.each([
    ['statement', 'IMMEDIATE'],
    ['commit', 'DEFERRED'],
  ])('an import waits for a %s that a ball would give up on', async (_, when) => {
    expect((await importMeeting('pg_sleep(4.5)', when)).stdout).toMatch(/^Imported 25 events/);
  });

  test.each([
    ['before', 'IMMEDIATE', /^Nothing was imported/],
    ['during', 'DEFERRED', /^It isn’t known whether the import was stored/],
  ])('an import that is cut off %s its commit says what it knows', async (_, when, message) => {
    const { stderr } = await importMeeting(
      'pg_terminate_backend(pg_backend_pid()), pg_sleep(1)',
      when,
    );
    expect(stderr).toMatch(message);
  });

  test('a user who can only read is told which right an export lacks, and then gets it', async () => {
    const db = await postgres.newDatabase();
    await (await serve({ db })).start();
    const exportAfter = (rights) =>
      postgres
        .sql(rights, db)
        .then(() => pinfall(['export', '--db', db.replace('pinfall:', 'reader:')]));
    expect(
      (await exportAfter('CREATE USER reader; REVOKE ALL ON SCHEMA public FROM PUBLIC')).stderr,
    ).toMatch(/permission denied for schema public/);
    expect((await exportAfter('GRANT USAGE ON SCHEMA public TO reader')).stderr).toMatch(
      /permission denied for table/,
    );
    expect(
      (await exportAfter('GRANT SELECT ON events, pinfall_formats TO reader')).stdout,
    ).toContain('"entries":1');
  });

  test('a notification alone brings a ball to another node, after its connection was cut too', async () => {
    // With the clock of the poll stopped.
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const db = await postgres.newDatabase();
    const [here, there] = [await serve({ db }), await serve({ db })];
    vi.useRealTimers();
    const listeners = () => postgres.sql(`SELECT pid ${LISTENERS}`, db);
    await expect.poll(listeners).toHaveLength(2);
    await postgres.sql(`SELECT pg_terminate_backend(pid, 5000) ${LISTENERS}`, db);
    await expect.poll(listeners).toHaveLength(2);

    const watcher = await there.watch({ lane: 1 });
    await here.start({ lane: 1 });
    await watcher.until({ version: 1 });
  });

  test('a database whose default is a stricter isolation level works the same', async () => {
    const db = await postgres.newDatabase();
    await postgres.sql(
      `ALTER DATABASE ${db.split('/').at(-1)} SET default_transaction_isolation = 'repeatable read'`,
    );
    const nodes = [await serve({ db }), await serve({ db })];
    const game = await nodes[0].start();
    await Promise.all(
      range(1, 20).map((at) => nodes[at % 2].mutate('roll', { ...game, pins: 1 }, 'replayed')),
    );
    expect((await nodes[0].board(game)).version).toBe(21);
  });

  test('a store that can’t be used gets one sentence, without the password', async () => {
    const [empty, readOnly] = [await postgres.newDatabase(), await postgres.newDatabase()];
    await (await serve({ db: readOnly })).stop();
    await postgres.sql(
      `ALTER DATABASE ${readOnly.split('/').at(-1)} SET default_transaction_read_only = on`,
    );
    for (const [command, db, message] of [
      ['serve', `${empty}-nope`, /does not exist/],
      ['serve', empty.replace('postgres:', 'postgress:'), /must begin with postgres/],
      ['serve', await postgres.newDatabase("ENCODING 'LATIN1'"), /UTF8/],
      ['serve', empty.replace('s3cret', 's3cret/x'), /write \/ as %2F/],
      ['serve', readOnly, /read-only/],
      ['export', empty, /has no Pinfall store/],
    ]) {
      const { code, stderr } = await pinfall([command, '--db', db]);
      expect(code).toBe(1);
      expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
      expect(stderr).not.toContain('s3cret');
    }
  });
});

describe.skipIf(noPostgres)('PostgreSQL on another machine', () => {
  // It reaches this machine, but Pinfall doesn't know it for loopback.
  const HOST = '127.1';
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.stop());

  const far = async (query = '') =>
    (await postgres.newDatabase()).replace('127.0.0.1', HOST) + query;
  const refusalOf = async (db) => (await pinfall(['export', '--db', db])).stderr;
  async function usesTls(db) {
    const { database } = await serve({ db });
    return (await database.all('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()'))[0].ssl;
  }

  test('is refused if it offers no TLS, with the choices', async () => {
    expect(await refusalOf(await far())).toMatch(
      /does not support SSL.*sslrootcert.*no-verify.*disable/,
    );
  });

  describe('that offers TLS', () => {
    let certificate;
    beforeAll(async () => void (certificate = await postgres.offerTls(HOST)));

    test('must have a certificate that is trusted', async () => {
      expect(await refusalOf(await far())).toMatch(/self.signed certificate.*sslrootcert/);
      expect(await usesTls(await far(`?sslrootcert=${certificate}`))).toBe(true);
    });

    test.each([
      ['no-verify', true],
      ['disable', false],
    ])('follows a choice of %s, in the URL or in PGSSLMODE', async (mode, tls) => {
      expect(await usesTls(await far(`?sslmode=${mode}`))).toBe(tls);
      const db = await far();
      withEnv({ PGSSLMODE: mode });
      expect(await usesTls(db)).toBe(tls);
    });

    test('needs none over loopback', async () => {
      expect(await usesTls(await postgres.newDatabase())).toBe(false);
    });
  });
});
