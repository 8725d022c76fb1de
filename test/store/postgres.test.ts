import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { pinfall } from '../support/cli.js';
import { range, refused } from '../support/client.js';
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
    expect([await closed, messages.length]).toEqual([1012, 1]);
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
      expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
      expect(stderr).not.toContain('s3cret');
    }
  });
});
