// Three real nodes on one PostgreSQL, with writers that retry and watchers that reconnect.
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { spawnServer } from '../support/cli.js';
import { named, range } from '../support/client.js';
import { noPostgres, startPostgres } from '../support/postgres.js';
import { serve } from '../support/server.js';

const LANES = range(1, 6).map(String);
const BOWLERS = named(...'ABC');
const STEPS_IN_A_GAME = 1 + 20 * BOWLERS.length;
const FIELDS = 'gameId version startedAt bowlers { notation }';

/** Seeded choices, one stream for each who chooses. */
function dice(seed) {
  const throws = fc.sample(fc.noBias(fc.nat(59)), { seed, numRuns: 1000 });
  let at = 0;
  return (sides) => throws[at++ % throws.length] % sides;
}

test.skipIf(noPostgres)(
  'no ball is lost or doubled, and no screen goes back, through four faults',
  { timeout: 240_000 },
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const db = await postgres.newDatabase();
    const startNode = (at) => spawnServer(['--db', `${db}?application_name=node${at}`]);
    const nodes = await Promise.all(range(0, 2).map(startNode));

    const answered = new Map(LANES.map((lane) => [lane, []]));
    let retries = 0;
    let bowling = true;
    onTestFinished(() => void (bowling = false));

    async function untilAnswered(pick, name, args) {
      for (let tries = 0; tries < 500; tries++, retries++) {
        const asking = nodes[pick(3)].mutate(
          name,
          args,
          'change { version } scoreboard { gameId }',
        );
        const answer = await Promise.race([asking, setTimeout(1000)]).catch((error) => {
          if (error.code && error.code !== 'UNAVAILABLE') throw error;
          return setTimeout(50);
        });
        if (answer) return answer;
      }
      throw new Error('No node answered.');
    }

    const writers = LANES.map(async (lane) => {
      const pick = dice(Number(lane));
      for (let step = 0; bowling; step++) {
        const [name, args] =
          step % STEPS_IN_A_GAME
            ? ['roll', { pins: pick(5) }]
            : ['startGame', { bowlers: BOWLERS }];
        const requestId = `${lane}-${step}`;
        const { change, scoreboard } = await untilAnswered(pick, name, {
          lane,
          requestId,
          ...args,
        });
        answered.get(lane).push({ requestId, ...scoreboard, ...change, pins: args.pins ?? null });
      }
    });

    const pick = dice(300);
    const screens = await Promise.all(
      [...LANES, ...LANES].map(async (lane, at) => {
        let node = at;
        const socket = nodes[0].socket({
          url: () => `${nodes[node++ % 3].url.replace('http', 'ws')}/graphql`,
          retryAttempts: Infinity,
          shouldRetry: () => true,
          retryWait: () => setTimeout(100),
        });
        return { lane, ...(await socket.watch({ lane }, FIELDS)) };
      }),
    );

    async function everyLaneBowlsOn() {
      const before = LANES.map((lane) => answered.get(lane).length);
      const slowest = () =>
        Math.min(...LANES.map((lane, at) => answered.get(lane).length - before[at]));
      await Promise.race([
        expect.poll(slowest, { timeout: 60_000 }).toBeGreaterThan(8),
        Promise.all(writers),
      ]);
    }

    const faults = [
      async function killANode(at) {
        await nodes[at].kill('SIGKILL');
        await everyLaneBowlsOn();
        nodes[at] = await startNode(at);
      },
      async function freezeANodeInMidWrite(at) {
        const holdsTheLock = `SELECT 1 FROM pg_locks JOIN pg_stat_activity USING (pid)
        WHERE locktype = 'advisory' AND granted AND application_name = 'node${at}'`;
        const frozenWithTheLock = async () => {
          nodes[at].child.kill('SIGSTOP');
          if ((await postgres.sql(holdsTheLock)).length > 0) return true;
          return !nodes[at].child.kill('SIGCONT');
        };
        await expect.poll(frozenWithTheLock).toBe(true);
        await everyLaneBowlsOn();
        nodes[at].child.kill('SIGCONT');
      },
      async function cutTheListeningConnections() {
        const cut = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'`;
        await expect.poll(() => postgres.sql(cut)).not.toHaveLength(0);
      },
      async function crashTheDatabase() {
        await postgres.crash();
        await expect.poll(async () => (await fetch(`${nodes[0].url}/readyz`)).status).toBe(503);
        await postgres.start();
      },
    ];
    await everyLaneBowlsOn();
    while (faults.length > 0) {
      await faults.splice(pick(faults.length), 1)[0](pick(3));
      await everyLaneBowlsOn();
    }
    bowling = false;
    await Promise.all(writers);
    expect(retries).toBeGreaterThan(0);

    const stored = await postgres.sql(
      `SELECT request_id AS "requestId", game_id AS "gameId", version, (event::json #>> '{ball,pins}')::int AS pins
     FROM events ORDER BY position`,
      db,
    );
    const fresh = await serve({ db });
    for (const { lane, seen, until } of screens) {
      expect(stored.filter(({ requestId }) => requestId.startsWith(`${lane}-`))).toEqual(
        answered.get(lane),
      );
      await until(await fresh.board({ lane }, FIELDS));
      const places = seen()
        .filter(Boolean)
        .map((board) =>
          answered
            .get(lane)
            .findIndex(
              ({ gameId, version }) => gameId === board.gameId && version === board.version,
            ),
        );
      expect(places).not.toContain(-1);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
    }
  },
);
