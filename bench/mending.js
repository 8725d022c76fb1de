import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { noPostgres, startPostgres } from '../test/support/postgres.js';
import { openLane, post } from './load.js';
import { launch, newFile, PINFALL, startPinfall, using } from './processes.js';
import { compare, medianMs, percentile, verdict } from './report.js';
import { exportOf } from './stores.js';

const SIZES = [10_000, 100_000];
const PAGE = 20;

const RESULTS = `query ($tag: String, $after: String) {
  results(name: "Keen", tag: $tag, after: $after, first: ${PAGE}) { nodes { date score tags gameId } pageInfo { endCursor } }
}`;
const RENAME = `mutation ($name: String!, $newName: String!, $requestId: ID) {
  renameBowler(name: $name, newName: $newName, requestId: $requestId) { more }
}`;

async function storeOf(file, db) {
  const [code] = await once(launch(PINFALL, ['import', file, '--db', db], 'ignore'), 'exit');
  if (code !== 0) throw new Error('import failed.');
  return db;
}

async function pages(server) {
  async function page(variables) {
    const { results } = await post(server, { query: RESULTS, variables });
    if (results.nodes.length !== PAGE) throw new Error('A page is short.');
    return results.pageInfo.endCursor;
  }
  const timeOf = (variables) => medianMs(300, () => page(variables));
  await timeOf({});
  return {
    'Latest ms': await timeOf({}),
    // The first page of the tag that only the oldest games have ends near the start of the record.
    'Oldest ms': await timeOf({ after: await page({ tag: 'rare' }) }),
    'Common tag ms': await timeOf({ tag: 'common' }),
    'Rare tag ms': await timeOf({ tag: 'rare' }),
  };
}

/** Renames Keen and back again, while a lane bowls. */
async function renameBesideALane(server) {
  const bowl = await openLane(server, randomUUID().slice(0, 8), 1);
  for (let warming = 0; warming < 20; warming++) await bowl();

  async function rename(name, newName) {
    for (let more = true; more;) {
      const variables = { name, newName, requestId: randomUUID() };
      ({ more } = (await post(server, { query: RENAME, variables })).renameBowler);
    }
    const { profile } = await post(server, { query: `{ profile(name: "${newName}") { games } }` });
    if (profile.games !== SIZES[0]) throw new Error(`${newName} has ${profile.games} games.`);
  }

  const began = performance.now();
  let seconds;
  const renaming = rename('Keen', 'Keener')
    .then(() => rename('Keener', 'Keen'))
    .finally(() => (seconds = (performance.now() - began) / 1000));
  const waits = [];
  for (; !seconds; await setTimeout(40)) waits.push(...(await bowl()));
  await renaming;
  return {
    'Seconds each way': seconds / 2,
    'Ball p50 ms': percentile(waits, 50),
    'Ball worst ms': Math.max(...waits),
  };
}

async function mendingOn(kind, newStore, files) {
  const [small, large] = [
    await storeOf(files[0], await newStore()),
    await storeOf(files[1], await newStore()),
  ];
  const [few, many] = Object.values(
    await compare(`A page of results, ${kind}`, {
      '10,000 games': () => using(startPinfall(small), pages),
      '100,000 games': () => using(startPinfall(large), pages),
    }),
  );
  for (const column of Object.keys(few)) {
    const ratio = many[column] / few[column];
    verdict(`${column}, for ten times the games`, ratio, '1.25 or less', ratio <= 1.25);
  }

  const medians = await compare('Renaming 10,000 games', {
    [kind]: () => using(startPinfall(small), renameBesideALane),
  });
  const worst = medians[kind]['Ball worst ms'];
  verdict('Ball worst ms', worst, '150 or less', worst <= 150);
}

export async function mending() {
  // Every game is Keen's, which is the worst case for a page.
  const tagsOf = (count) => [count < 2 * PAGE ? 'rare' : 'common'];
  const files = SIZES.map((games) => exportOf(games, { keen: games, tagsOf }));
  await mendingOn('SQLite', newFile, files);
  if (noPostgres) return console.log('\nSkipped: PostgreSQL isn’t installed.');
  await using(startPostgres(), ({ newDatabase }) => mendingOn('PostgreSQL', newDatabase, files));
}
