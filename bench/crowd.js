// Displays behind one address, as on guest Wi-Fi, that ask and back off as the real page does.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { parse, print, separateOperations } from 'graphql';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { openLane, post } from './load.js';
import { newFile, startAsShipped, using } from './processes.js';
import { compare, range, verdict } from './report.js';

const DISPLAYS = 5000;
const LANES = 100;
const GIVE_UP_MS = 60_000;

const source = ['client', 'scoreboard', 'display']
  .map((folder) => new URL(`../src/web/${folder}/operations.graphql`, import.meta.url))
  .map((url) => readFileSync(url, 'utf8'))
  .join('');
const operations = separateOperations(parse(source));
const [WATCH, ACCESS] = [operations.WatchDisplay, operations.Access].map(print);

/** As `src/web/client/back-off.ts`. */
const backOff = (tries) => setTimeout(Math.min(250 * 2 ** tries, 2500) * (1 + Math.random()));

function display(server, lane, live) {
  const client = createClient({
    url: `${server.url}/graphql`,
    webSocketImpl: WebSocket,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: backOff,
    on: { closed: () => live.delete(client) },
  });

  function keepAsking(query, variables, onAnswer, tries = 0) {
    const error = () =>
      backOff(tries + 2).then(() => live.over || keepAsking(query, variables, onAnswer, tries + 1));
    client.subscribe({ query, variables }, { next: onAnswer, error, complete: () => null });
  }
  keepAsking(WATCH, { lane }, () => {
    if (!live.has(client)) keepAsking(ACCESS, {}, () => null);
    live.add(client);
  });
  return client;
}

async function restart() {
  const db = newFile();
  const live = new Set();
  async function untilAllLive(meanwhile) {
    const began = performance.now();
    while (live.size < DISPLAYS && performance.now() - began < GIVE_UP_MS) {
      await Promise.all([meanwhile?.(), setTimeout(100)]);
    }
  }

  const first = await startAsShipped(db);
  for (const at of range(LANES)) await (await openLane(first, String(at + 1), 0))();
  const bowl = await openLane(first, 'keypad', 0);
  const clients = range(DISPLAYS).map((at) => display(first, String((at % LANES) + 1), live));
  await untilAllLive();
  await first.stop();
  await setTimeout(500);

  const began = performance.now();
  return using(startAsShipped(db, new URL(first.url).port), async (server) => {
    await post(server, { query: ACCESS });
    // A ball that is refused fails the run.
    const waits = [];
    await untilAllLive(async () => waits.push(...(await bowl())));
    const seconds = (performance.now() - began) / 1000;
    live.over = true;
    await Promise.allSettled(clients.map((client) => client.dispose()));
    return { 'All live s': seconds, 'Worst ball ms': Math.max(...waits) };
  });
}

export async function crowd() {
  const { Pinfall } = await compare('5,000 displays at one address, after a restart', {
    Pinfall: restart,
  });
  verdict(
    'Seconds until all are live',
    Pinfall['All live s'],
    '20 or less',
    Pinfall['All live s'] <= 20,
  );
}
