import { fileURLToPath } from 'node:url';
import { setTimeout } from 'node:timers/promises';
import { GUESTS } from './guest.js';
import { makeLongGame, openLane, post } from './load.js';
import { launch, startAsShipped, using } from './processes.js';
import { compare, percentile, range, verdict } from './report.js';

const MEASURE_MS = 10_000;
const BUSY_LANES = 127;

/** How long each act took, with a pause between, until the time is up. */
async function timesOf(act, pauseMs) {
  const times = [];
  for (
    const end = performance.now() + MEASURE_MS;
    performance.now() < end;
    await setTimeout(pauseMs)
  ) {
    const began = performance.now();
    await act(times.length);
    times.push(performance.now() - began);
  }
  return times;
}

async function besideGuest(name, server) {
  const gameId = await makeLongGame(server, 'long');
  const query = `mutation { createKey(gameId: "${gameId}") { key } }`;
  const { key } = (await post(server, { query })).createKey;
  // A retry of this has the whole game to read.
  await post(
    server,
    { query: `mutation { undo(gameId: "${gameId}", requestId: "late") { replayed } }` },
    key,
  );
  await post(server, { query: `mutation { abandonGame(gameId: "${gameId}") { replayed } }` });

  const busy = await Promise.all(
    range(BUSY_LANES).map((at) => openLane(server, String(at + 1), 0)),
  );
  const bowl = await openLane(server, 'quiet', 1);
  const lookUp = () =>
    post(server, {
      query:
        '{ series(lane: "quiet") { games { version } } games(first: 10) { nodes { version } } }',
    });
  for (const each of [...busy, ...range(20).map(() => bowl), ...range(20).map(() => lookUp)]) {
    await each();
  }

  const guest = launch(fileURLToPath(new URL('guest.js', import.meta.url)), [
    name,
    server.url,
    gameId,
    key,
  ]);
  const [balls, lookUps] = await Promise.all([
    timesOf(bowl, 40),
    timesOf(lookUp, 40),
    // Every second ball is on lane 1, and the rest go round the other lanes.
    timesOf((at) => busy[at % 2 ? 0 : (at / 2) % BUSY_LANES](), 40),
  ]);
  if (guest.exitCode !== null) throw new Error(`The guest for “${name}” stopped.`);
  guest.kill();
  return {
    'Ball p50 ms': percentile(balls, 50),
    'Ball worst ms': Math.max(...balls),
    'Look-up worst ms': Math.max(...lookUps),
    'Peak MB': (await server.usage()).peak / 1e6,
  };
}

export async function fairness() {
  const subjects = Object.keys(GUESTS).map((name) => [
    name,
    () => using(startAsShipped(), (server) => besideGuest(name, server)),
  ]);
  const medians = Object.values(await compare('Beside one guest', Object.fromEntries(subjects)));
  for (const [column, target] of [
    ['Ball worst ms', 150],
    ['Look-up worst ms', 150],
    ['Peak MB', 400],
  ]) {
    const worst = Math.max(...medians.map((row) => row[column]));
    verdict(column, worst, `${target} or less`, worst <= target);
  }
}
