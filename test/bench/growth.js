import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { openLane, post } from './load.js';
import { launch, newFile, PINFALL, startPinfall, using } from './processes.js';
import { compare, figure, percentile, range, verdict } from './report.js';
import { exportOf } from './stores.js';

const SIZES = [10_000, 100_000];
const MB = 1e6;

async function medianMs(count, act) {
  const times = [];
  for (const index of range(count)) {
    const began = performance.now();
    await act(index);
    times.push(performance.now() - began);
  }
  return percentile(times, 50);
}

async function command(name, ...args) {
  const began = performance.now();
  const child = launch(PINFALL, [name.toLowerCase(), ...args], 'ignore');
  const [[{ peak }], [code]] = await Promise.all([once(child, 'message'), once(child, 'exit')]);
  if (code !== 0) throw new Error(`${name} failed.`);
  return { [`${name} s`]: (performance.now() - began) / 1000, [`${name} peak MB`]: peak / MB };
}

async function csv(server, games) {
  const began = performance.now();
  let lines = 0;
  for await (const chunk of (await fetch(`${server.url}/games.csv`)).body) {
    lines += chunk.filter((byte) => byte === 10).length;
  }
  if (lines !== games + 1) throw new Error(`The CSV has ${lines} lines.`);
  return {
    'CSV s': (performance.now() - began) / 1000,
    'CSV peak MB': (await server.usage()).peak / MB,
  };
}

async function serving(server) {
  const bowl = await openLane(server, randomUUID().slice(0, 8), 0);
  const rollMs = await medianMs(1500, bowl);
  // A new name each time, so that no page comes from the cache.
  const query =
    'query ($name: String) { games(bowlerName: $name) { nodes { bowlers { score } } } }';
  const pageMs = await medianMs(200, async (index) => {
    const { games } = await post(server, { query, variables: { name: `Bowler ${index}` } });
    if (games.nodes.length !== 20) throw new Error('A page is short.');
  });
  const { rss } = await server.usage({ collect: true });
  return {
    'Start-up ms': server.startMs,
    'Roll ms': rollMs,
    'Page of games ms': pageMs,
    'Resident MB': rss / MB,
  };
}

async function longGame(server) {
  const start = 'mutation { startGame(lane: 1) { scoreboard { id } } }';
  const { id } = (await post(server, { query: start })).startGame.scoreboard;
  const pair = 'mutation { roll(lane: 1, pins: 1) { replayed } undo(lane: 1) { replayed } }';
  for (let version = 1; version < 4999; version += 2) await post(server, { query: pair });
  await post(server, { query: 'mutation { roll(lane: 1, pins: 1) { replayed } }' });
  const foldMs = (version) =>
    medianMs(100, () =>
      post(server, { query: `{ scoreboardAt(gameId: "${id}", version: ${version}) { version } }` }),
    );
  return { '5,000 versions ms': await foldMs(5000), '500 versions ms': await foldMs(500) };
}

export async function growth() {
  const stores = SIZES.map((games) => ({ games, file: exportOf(games), db: newFile() }));
  async function bySize(title, measure) {
    const subjects = stores.map((store) => [
      `${store.games.toLocaleString('en')} games`,
      () => measure(store),
    ]);
    const [small, large] = Object.values(await compare(title, Object.fromEntries(subjects)));
    return Object.keys(small).map((column) => [column, large[column] / small[column]]);
  }

  const bulk = await bySize('Whole store', async ({ games, file, db }) => {
    for (const suffix of ['', '-wal', '-shm']) rmSync(db + suffix, { force: true });
    return {
      ...(await command('Import', file, '--db', db)),
      ...(await command('Export', '--db', db)),
      ...(await using(startPinfall(db), (server) => csv(server, games))),
    };
  });
  for (const [column, ratio] of bulk) {
    console.log(`- ${column}, for ten times the games: x${figure(ratio)}`);
  }

  for (const [column, ratio] of await bySize('Serving', ({ db }) =>
    using(startPinfall(db), serving),
  )) {
    verdict(`${column}, for ten times the games`, ratio, '1.25 or less', ratio <= 1.25);
  }
  await compare('Folding one game', { Pinfall: () => using(startPinfall(), longGame) });
}
