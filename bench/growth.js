import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { makeLongGame, openLane, post } from './load.js';
import { launch, newFile, PINFALL, startPinfall, TOKEN, using } from './processes.js';
import { compare, figure, medianMs, verdict } from './report.js';
import { exportOf } from './stores.js';

const SIZES = [10_000, 100_000];
const MB = 1e6;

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
  const headers = { authorization: `Bearer ${TOKEN}` };
  for await (const chunk of (await fetch(`${server.url}/games.csv`, { headers })).body) {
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
    const { games } = await post(server, { query, variables: { name: `Member ${index}` } });
    if (games.nodes.length < 15) throw new Error('A page is short.');
  });
  const { rss } = await server.usage({ collect: true });
  return {
    'Start-up ms': server.startMs,
    'Roll ms': rollMs,
    'Page of games ms': pageMs,
    'Resident MB': rss / MB,
  };
}

async function records(server) {
  const timeOf = (query, check) =>
    medianMs(20, async () => {
      if (!check(await post(server, { query }))) throw new Error(`Wrong answer to ${query}`);
    });
  return {
    'Profile of 10,000 ms': await timeOf(
      '{ profile(name: "Keen") { games average strikeRate days { scores } leaves { pins pinsLost } } }',
      ({ profile }) => profile.games === 10_000 && profile.leaves.length > 0,
    ),
    'Search finding 200 ms': await timeOf(
      '{ games(search: "123") { nodes { id } } }',
      ({ games }) => games.nodes.length === 20,
    ),
    'Search finding 90,000 ms': await timeOf(
      '{ games(search: "m") { nodes { id } } }',
      ({ games }) => games.nodes.length === 20,
    ),
    'Names ms': await timeOf(
      '{ bowlerNames(search: "m") }',
      ({ bowlerNames }) => bowlerNames.length === 10,
    ),
  };
}

async function longGame(server) {
  const id = await makeLongGame(server, '1');
  const roll = 'roll(lane: 1, pins: 1) { replayed }';
  // The latest version is in memory, so one more is made.
  await post(server, {
    query: `mutation { a: ${roll} b: ${roll} abandonGame(lane: 1) { replayed } }`,
  });
  const foldMs = (version) =>
    medianMs(100, () =>
      post(server, { query: `{ scoreboardAt(gameId: "${id}", version: ${version}) { version } }` }),
    );
  return { '5,000 versions ms': await foldMs(5000), '500 versions ms': await foldMs(500) };
}

export async function growth() {
  const stores = SIZES.map((games) => ({
    games,
    file: exportOf(games, { keen: games / 10 }),
    db: newFile(),
  }));
  async function bySize(title, measure) {
    const subjects = stores.map((store) => [
      `${store.games.toLocaleString('en')} games`,
      () => measure(store),
    ]);
    const [small, large] = Object.values(await compare(title, Object.fromEntries(subjects)));
    return Object.keys(small).map((column) => [
      column,
      large[column] / small[column],
      large[column],
    ]);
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

  for (const [column, ratio, most] of await bySize('Serving', ({ db }) =>
    using(startPinfall(db), serving),
  )) {
    verdict(`${column}, for ten times the games`, ratio, '1.25 or less', ratio <= 1.25);
    if (column === 'Resident MB') verdict(column, most, '190 or less', most <= 190);
  }
  const [, large] = stores;
  const { Pinfall } = await compare('Among 100,000 games', {
    Pinfall: () => using(startPinfall(large.db), records),
  });
  const profileMs = Pinfall['Profile of 10,000 ms'];
  verdict('ms for a profile of 10,000 games', profileMs, 'under 100', profileMs < 100);

  const imports = [24, 1200].map((atOnce) => {
    const file = exportOf(SIZES[0], { atOnce });
    return [
      `${atOnce.toLocaleString('en')} at once`,
      () => command('Import', file, '--db', newFile()),
    ];
  });
  await compare('10,000 games, interleaved', Object.fromEntries(imports));
  await compare('Folding one game', { Pinfall: () => using(startPinfall(), longGame) });
}
