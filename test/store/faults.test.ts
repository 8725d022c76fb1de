// Three real nodes on one PostgreSQL, with writers that retry and watchers that reconnect.
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { spawnServer } from '../support/cli.js';
import { named, range } from '../support/client.js';
import { linesOf, newLeague, STANDING } from '../support/league.js';
import { noPostgres, startPostgres } from '../support/postgres.js';
import { serve } from '../support/server.js';

const FIELDS = 'gameId version startedAt bowlers { notation }';
const SEASON = `standings { ${STANDING} }`;

const PAIR = [
  { name: 'A', team: 'Left' },
  { name: 'B', team: 'Right' },
];

const SINGLES = {
  rules: { teamSize: 1, gamesPerMatch: 2 },
  teams: [...'ABCD'].map((name) => ({ name, roster: [{ name, average: 50 }] })),
  schedule: { weeks: 60, lanes: range(11, 14) },
};

/** The balls of a game with no strike or spare in it, and so with a score that is their sum. */
function* openFrames(bowlers, address, pick) {
  for (let ball = 0; ball < 20 * bowlers; ball++) yield ['roll', { ...address, pins: pick(5) }];
}

// Each of these yields one request after another, and is sent the game that each one changed.
function* party(lane, pick) {
  for (;;) {
    yield ['startGame', { lane, bowlers: named(...'ABC') }];
    yield* openFrames(3, { lane }, pick);
  }
}

function* teamsOnAPair(lane, pick) {
  for (;;) {
    const game = yield ['startGame', { lane, secondLane: Number(lane) + 1, bowlers: PAIR }];
    yield* openFrames(2, game, pick);
  }
}

function* leagueMatches(leagueId, lane, pick) {
  const lanes = [lane, Number(lane) + 1];
  for (const week of range(1, SINGLES.schedule.weeks)) {
    const first = yield ['startMatch', { leagueId, week, team: 1, lanes }];
    yield* openFrames(2, first, pick);
    yield* openFrames(2, yield ['nextGame', first], pick);
  }
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Seeded choices, one stream for each who chooses. */
function dice(seed) {
  const throws = fc.sample(fc.noBias(fc.nat(59)), { seed, numRuns: 1000 });
  let at = 0;
  return (sides) => throws[at++ % throws.length] % sides;
}

test.skipIf(noPostgres)(
  'no ball or recap is lost or doubled, and no screen goes back, through four faults',
  { timeout: 240_000 },
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const db = await postgres.newDatabase();
    const startNode = (at) => spawnServer(['--db', `${db}?application_name=node${at}`]);
    const nodes = await Promise.all(range(0, 2).map(startNode));

    const league = await newLeague(nodes[0], SINGLES);
    const bowlers = {
      1: party,
      2: party,
      3: party,
      5: teamsOnAPair,
      7: teamsOnAPair,
      11: (lane, pick) => leagueMatches(league.id, lane, pick),
    };
    const lanes = Object.keys(bowlers);

    const answered = new Map(lanes.map((lane) => [lane, []]));
    let retries = 0;
    let bowling = true;
    onTestFinished(() => void (bowling = false));

    async function untilAnswered(pick, name, args, fields) {
      for (let tries = 0; tries < 500; tries++, retries++) {
        const asking = nodes[pick(3)].mutate(name, args, fields);
        const answer = await Promise.race([asking, setTimeout(1000)]).catch((error) => {
          if (error.code && error.code !== 'UNAVAILABLE') throw error;
          return setTimeout(50);
        });
        if (answer) return answer;
      }
      throw new Error('No node answered.');
    }

    const writers = lanes.map(async (lane) => {
      const pick = dice(Number(lane));
      const requests = bowlers[lane](lane, pick);
      for (let step = 0, next = requests.next(); bowling && !next.done; step++) {
        const [name, args] = next.value;
        const requestId = `${lane}-${step}`;
        const fields = 'change { version } scoreboard { gameId }';
        const { change, scoreboard } = await untilAnswered(
          pick,
          name,
          { requestId, ...args },
          fields,
        );
        answered.get(lane).push({ requestId, ...scoreboard, ...change, pins: args.pins ?? null });
        next = requests.next(scoreboard);
      }
    });

    // The league's other match comes on paper, a week at a time.
    const recaps = [];
    const { weeks } = await league.read('weeks { number matches { teams } }');
    async function secretary(pick) {
      for (const { number: week, matches } of weeks) {
        if (!bowling) return;
        const { teams } = matches.find((match) => !match.teams.includes(1));
        const scores = Object.fromEntries(teams.map((team) => [team, [[pick(60), pick(60)]]]));
        const recap = { week, team: teams[0], lines: linesOf(scores), requestId: `recap-${week}` };
        await untilAnswered(pick, 'recordMatch', { leagueId: league.id, ...recap }, 'replayed');
        recaps.push(recap);
        await setTimeout(200);
      }
    }
    writers.push(secretary(dice(200)));

    const reconnecting = (node) =>
      nodes[0].socket({
        url: () => `${nodes[node++ % 3].url.replace('http', 'ws')}/graphql`,
        retryAttempts: Infinity,
        shouldRetry: () => true,
        retryWait: () => setTimeout(100),
      });
    const screens = await Promise.all(
      // A pair has a screen on each of its lanes.
      [...lanes, 1, 2, 3, 6, 8, 12].map(async (watched, at) => ({
        lane: lanes[at % lanes.length],
        ...(await reconnecting(at).watch({ lane: watched }, FIELDS)),
      })),
    );
    const lobbies = await Promise.all(
      range(0, 2).map((at) => reconnecting(at).watch({ id: league.id }, SEASON, 'leagueUpdated')),
    );

    async function everyLaneBowlsOn() {
      const before = lanes.map((lane) => answered.get(lane).length);
      const slowest = () =>
        Math.min(...lanes.map((lane, at) => answered.get(lane).length - before[at]));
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
    const pick = dice(300);
    await everyLaneBowlsOn();
    while (faults.length > 0) {
      await faults.splice(pick(faults.length), 1)[0](pick(3));
      await everyLaneBowlsOn();
    }
    // At least one league game has to count.
    while (answered.get('11').length <= 41) await everyLaneBowlsOn();
    bowling = false;
    await Promise.all(writers);
    expect(retries).toBeGreaterThan(0);

    const stored = await postgres.sql(
      `SELECT request_id AS "requestId", stream_id AS "gameId", version, (event::json #>> '{ball,pins}')::int AS pins
     FROM events ORDER BY position`,
      db,
    );
    const fresh = await serve({ db });
    for (const { lane, seen, until } of screens) {
      expect(stored.filter(({ requestId }) => requestId?.startsWith(`${lane}-`))).toEqual(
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

    const storedIds = stored.map(({ requestId }) => requestId);
    expect(storedIds.filter((id) => id?.startsWith('recap-'))).toEqual(
      recaps.map(({ requestId }) => requestId),
    );
    const bowled = answered.get('11');
    const finished = bowled.slice(0, bowled.length - (bowled.length % 41));
    const pinsIn = ({ standings }) => sum(standings.map(({ pins }) => pins));
    const season = await league.through(fresh).read(SEASON);
    expect(pinsIn(season)).toBe(
      sum(finished.map(({ pins }) => pins)) +
        sum(recaps.flatMap(({ lines }) => lines.flatMap(({ scores }) => scores))),
    );
    for (const { seen, until } of lobbies) {
      await until(season);
      expect(seen().map(pinsIn)).toEqual(
        seen()
          .map(pinsIn)
          .toSorted((a, b) => a - b),
      );
    }
  },
);
