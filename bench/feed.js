// Programs that read the log: catching up, keeping up, and stalling.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';
import { noPostgres, startPostgres } from '../test/support/postgres.js';
import { openLane, post } from './load.js';
import { launch, newFile, PINFALL, startPinfall, using } from './processes.js';
import { compare, figure, percentile, range, verdict } from './report.js';
import { exportOf } from './stores.js';
import { BOARD, operationFor, WATCH } from './work.js';

const EVENTS = 100_000;
const MB = 1e6;
const PLAIN = 'cursor position at by type data requestId gameId leagueId changesResult';
const WITH_A_BOARD = `${PLAIN} scoreboard { status bowlers { name score notation } }`;

const SHAPES = {
  '24 games at once': (events) => exportOf(Math.ceil(events / 18), { atOnce: 24 }),
  '1,200 games at once': (events) => exportOf(Math.ceil(events / 18), { atOnce: 1200 }),
  'Games of 5,000, all at once': (events) =>
    exportOf(events / 5000, { atOnce: Infinity, corrections: 4982 }),
};

async function imported(file, db = newFile()) {
  const [code] = await once(launch(PINFALL, ['import', file, '--db', db], 'ignore'), 'exit');
  if (code !== 0) throw new Error('The import failed.');
  return db;
}

const centreKeyOf = async (server) =>
  (await post(server, { query: 'mutation { createKey(centre: true) { key } }' })).createKey.key;

/** Resolves once the server has the subscription. */
async function subscribe({ url }, key, payload, onData) {
  const headers = { authorization: `Bearer ${key}` };
  const socket = new WebSocket(`${url}/graphql`, 'graphql-transport-ws', { headers });
  const say = (message) => socket.send(JSON.stringify(message));
  await once(
    socket.on('error', () => null),
    'open',
  );
  say({ type: 'connection_init' });
  await once(socket, 'message');
  say({ id: '1', type: 'subscribe', payload });
  return socket.on('message', (message) => onData(JSON.parse(message).payload.data));
}

const fromStart = (fields) => `subscription { eventAdded(fromStart: true) { ${fields} } }`;

async function streamFrom({ url }, key, fields) {
  const search = new URLSearchParams({ query: fromStart(fields) });
  const request = get(`${url}/graphql?${search}`, { headers: { authorization: `Bearer ${key}` } });
  return (await once(request, 'response'))[0].on('error', () => null);
}

/** Each reads from the start, until `take` returns true. */
const READERS = {
  socket: (server, key, fields, take) =>
    new Promise((resolve) => {
      const opening = subscribe(server, key, { query: fromStart(fields) }, ({ eventAdded }) => {
        if (take(eventAdded)) resolve(opening.then((socket) => socket.terminate()));
      });
    }),

  async stream(server, key, fields, take) {
    const response = await streamFrom(server, key, fields);
    for await (const line of createInterface(response).on('error', () => null)) {
      if (line.startsWith('data:') && take(JSON.parse(line.slice(5)).data.eventAdded)) break;
    }
    response.destroy();
  },

  async pages(server, key, fields, take) {
    const query = `query ($after: String) { events(after: $after, first: 500) { nodes { ${fields} } } }`;
    for (let after; ;) {
      const { nodes } = (await post(server, { query, variables: { after } }, key)).events;
      if (nodes.some(take)) return;
      after = nodes.at(-1).cursor;
    }
  },
};

/** Reads so many events while a lane bowls, 20 balls a second. One out of place fails the run. */
async function catchUp(server, reader, fields, count) {
  const key = await centreKeyOf(server);
  const bowl = await openLane(server, randomUUID().slice(0, 8), 1);
  for (let warming = 0; warming < 50; warming++) await bowl();
  let [read, worst] = [0, 0];
  const began = performance.now();
  const reading = READERS[reader](server, key, fields, ({ position }) => {
    if (read < count && position !== ++read) throw new Error(`Event ${read} didn’t come.`);
    return read === count;
  }).then(() => (performance.now() - began) / 1000);
  for (; read < count; await setTimeout(50)) worst = Math.max(worst, ...(await bowl()));
  return {
    'Events a second': count / (await reading),
    'Worst ball ms': worst,
    'Peak MB': (await server.usage()).peak / MB,
  };
}

const onANewNode =
  (db, ...reading) =>
  () =>
    using(startPinfall(db), (server) => catchUp(server, ...reading));

async function speeds(stores) {
  const [ordinary] = Object.values(stores);
  for (const [title, fields, least] of [
    ['Without a scoreboard', PLAIN, 10_000],
    ['With a scoreboard', WITH_A_BOARD, 2000],
  ]) {
    const subjects = Object.entries(stores).flatMap(([name, db]) =>
      ['socket', ...(db === ordinary ? ['stream'] : []), 'pages'].map((reader) => [
        `${name}: ${reader}`,
        onANewNode(db, reader, fields, EVENTS),
      ]),
    );
    const medians = Object.values(await compare(title, Object.fromEntries(subjects)));
    const slowest = Math.min(...medians.map((row) => row['Events a second']));
    const worst = Math.max(...medians.map((row) => row['Worst ball ms']));
    verdict('Events a second', slowest, `${least} or more`, slowest >= least);
    verdict('Worst ball ms', worst, '150 or less', worst <= 150);
  }
}

async function tenTimes(stores) {
  for (const [name, exported] of Object.entries(SHAPES)) {
    const [small, large] = Object.values(
      await compare(name, {
        '100,000 events': onANewNode(stores[name], 'socket', PLAIN, EVENTS),
        '1,000,000 events': onANewNode(
          await imported(exported(10 * EVENTS)),
          'socket',
          PLAIN,
          10 * EVENTS,
        ),
      }),
    );
    const time = (10 * small['Events a second']) / large['Events a second'];
    console.log(
      `- For ten times the events: time x${figure(time)}, memory x${figure(large['Peak MB'] / small['Peak MB'])}`,
    );
  }
}

/** The time from a roll to its one subscriber. */
async function keepUp(server, payload) {
  const key = await centreKeyOf(server);
  let shown = () => null;
  await subscribe(server, key, payload, () => shown(performance.now()));
  await setTimeout(200);
  const waits = [];
  for (const step of range(3000)) {
    const [sent, showing] = [performance.now(), new Promise((resolve) => (shown = resolve))];
    await post(server, operationFor('1', step, 'version', randomUUID()));
    waits.push((await showing) - sent);
  }
  return {
    'p50 ms': percentile(waits.slice(1000), 50),
    'p99 ms': percentile(waits.slice(1000), 99),
  };
}

async function keepingUp() {
  const timing = (payload) => () => using(startPinfall(), (server) => keepUp(server, payload));
  const [screen, reader] = Object.values(
    await compare('From a roll to', {
      'A screen': timing({ query: WATCH, variables: { lane: '1' } }),
      'A reader': timing({
        query: `subscription { eventAdded { ${PLAIN} scoreboard { ${BOARD} } } }`,
      }),
    }),
  );
  const ratio = reader['p50 ms'] / screen['p50 ms'];
  verdict('A reader’s time against a screen’s', ratio, '2 or less', ratio <= 2);
}

/** Readers open streams, and read nothing. The server is left until it has nothing more to do. */
async function stall(server, readers) {
  const key = await centreKeyOf(server);
  const before = await server.usage({ collect: true });
  const streams = await Promise.all(
    range(readers).map(() => streamFrom(server, key, `scoreboard { ${BOARD} }`)),
  );
  let after = before;
  for (let busy = 1; busy > 0.1;) {
    await setTimeout(1000);
    const usage = await server.usage();
    [busy, after] = [usage.cpuSeconds - after.cpuSeconds, usage];
  }
  // A node forgets its bookmarks after 20 s.
  await setTimeout(21_000);
  const { heap } = await server.usage({ collect: true });
  if (
    !(await (await fetch(`${server.url}/metrics`)).text()).includes(`subscriptions ${readers}\n`)
  ) {
    throw new Error('A reader was dropped before it was measured.');
  }
  streams.forEach((stream) => stream.destroy());
  return { 'Heap growth MB': (heap - before.heap) / MB };
}

export async function feed() {
  const [files, stores] = [[], {}];
  for (const [name, exported] of Object.entries(SHAPES)) {
    files.push(exported(EVENTS));
    stores[name] = await imported(files.at(-1));
  }
  if (noPostgres) {
    console.log('\nPostgreSQL isn’t installed, and is left out.');
    await speeds(stores);
  } else {
    await using(startPostgres(), async ({ newDatabase }) =>
      speeds({
        ...stores,
        '24 at once, on PostgreSQL': await imported(files[0], await newDatabase()),
      }),
    );
  }
  const crowded = await imported(exportOf(Math.ceil(EVENTS / 18), { atOnce: Infinity }));
  await compare('More games at once than a node remembers', {
    '5,556 games at once: socket': onANewNode(crowded, 'socket', PLAIN, EVENTS),
  });
  await keepingUp();
  const stalling = (readers) => () =>
    using(startPinfall(Object.values(stores)[0]), (server) => stall(server, readers));
  await compare('Stalled, 100,000 events behind', {
    '30 readers': stalling(30),
    '300 readers': stalling(300),
  });
  await tenTimes(stores);
}
