import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { unavailable } from '../../src/store/database.js';
import { Log } from '../../src/store/log.js';
import { range } from '../support/client.js';
import { BOARD } from '../support/fields.js';
import { TOKEN, withKey } from '../support/keys.js';
import { serve } from '../support/server.js';

const WATCH = 'subscription { scoreboardUpdated(lane: 1) { version } }';

test.each([
  ['{ scoreboard(', undefined, 'GRAPHQL_PARSE_FAILED'],
  [
    'subscription ($v: Boolean!) { laneUpdated @include(if: $v) { id } }',
    { v: true },
    'BAD_USER_INPUT',
  ],
  ['{ nope }', undefined, 'GRAPHQL_VALIDATION_FAILED'],
  ['query A { lanes { id } } query B { lanes { id } }', undefined, 'OPERATION_RESOLUTION_FAILURE'],
  ['query ($id: ID!) { lane(id: $id) { id } }', { id: {} }, 'BAD_USER_INPUT'],
  ['query ($n: Int) { games(first: $n) { nodes { id } } }', { n: null }, 'BAD_USER_INPUT'],
  ['mutation { roll(lane: 9, pins: 1) { replayed } }', undefined, 'GAME_NOT_FOUND'],
])('%s fails as it does over HTTP, and the socket stays open', async (query, variables, code) => {
  const api = await serve();
  const socket = api.socket();
  const watcher = await socket.watch({ lane: 1 });
  for (const { errors } of [
    await socket.first(query, variables),
    await api.post(query, variables),
  ]) {
    expect(errors.map((error) => error.extensions)).toEqual([{ code }]);
  }
  await api.start({ lane: 1 });
  await watcher.until({ version: 1 });
  expect(socket.closes).toEqual([]);
});

test('an internal fault is logged, and a client learns only that there was one', async () => {
  const api = await serve();
  const { gameId } = await api.start();
  await api.start();
  await api.database.write((sql) =>
    sql.all(`UPDATE events SET event = '{"type":"Secret"}' WHERE position = 1`),
  );
  const query = `{ history(gameId: "${gameId}") { version } }`;
  for (const { errors } of [await api.post(query), await api.socket().first(query)]) {
    expect(errors).toMatchObject([{ message: 'Internal server error.' }]);
    expect(errors[0].extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR' });
  }
  expect(api.logs.at(-1).err.message).toMatch(/Secret/);
});

test('sockets that close while subscribing leave nothing behind', async () => {
  const api = await serve();
  await Promise.all(
    range(1, 200).map(async (at) => {
      const { ws, subscribe, closed } = await api.bareSocket();
      subscribe('1', WATCH);
      if (at % 2) ws.close();
      else ws.terminate();
      await closed;
    }),
  );
  const { feed } = await api.watch({ lane: 1 });
  await expect.poll(() => api.centre.watchers.count).toBe(1);
  feed.stop();
  await expect.poll(() => api.centre.watchers.count).toBe(0);
});

test('a peer that stops answering pings is dropped, and one that answers is kept', async () => {
  const api = await serve({ pingMs: 1000 });
  const alive = await api.bareSocket();
  const silent = await api.bareSocket({ autoPong: false });
  expect(await silent.closed).toBe(1006);
  expect(alive.ws.readyState).toBe(alive.ws.OPEN);
});

test('shutting down answers what is in flight, then closes with 1001 and nothing else', async () => {
  const api = await serve();
  const { subscribe, messages, closed } = await api.bareSocket();
  subscribe('watch', WATCH);
  await expect.poll(() => messages.length).toBe(1);
  api.centre.news.once('committed', () => void api.stop());
  subscribe('start', 'mutation { startGame { replayed } }');
  expect(await closed).toBe(1001);
  expect(messages.map(({ id, type }) => `${id} ${type}`)).toEqual([
    'watch next',
    'start next',
    'start complete',
  ]);
});

test('a subscription with nothing left to watch fails alone', async () => {
  const socket = (await serve()).socket();
  const { errors } = await socket.first('subscription { laneUpdated @skip(if: true) { id } }');
  expect(errors[0].message).toMatch(/can’t be skipped/);
  await socket.watch({ lane: 1 });
  expect(socket.closes).toEqual([]);
});

test.each([true, false])(
  'an id can be used again at once (once its first use has begun: %s)',
  async (begun) => {
    const api = await serve();
    const { subscribe, say, messages } = await api.bareSocket();
    subscribe('1', WATCH.replace('1', '2'));
    if (begun) await expect.poll(() => messages.length).toBe(1);
    say({ id: '1', type: 'complete' });
    subscribe('1', WATCH);
    await expect.poll(() => messages.length).toBe(begun ? 2 : 1);
    await api.start({ lane: 1 });
    await expect
      .poll(() => messages.at(-1).payload)
      .toEqual({ data: { scoreboardUpdated: { version: 1 } } });
    say({ id: '1', type: 'complete' });
    await expect.poll(() => api.centre.watchers.count).toBe(0);
    expect(messages.filter(({ type }) => type !== 'next')).toEqual([]);
  },
);

test('a query that is cancelled leaves its id clean for a subscription', async () => {
  const api = await serve();
  const { gameId } = await api.start();
  const { ws, subscribe, say, messages } = await api.bareSocket();
  let release;
  // The query can't read while the store is being written.
  const writing = api.database.write(() => new Promise((resolve) => (release = resolve)));
  subscribe('1', `{ history(gameId: "${gameId}") { version } }`);
  say({ id: '1', type: 'complete' });
  say({ type: 'ping' });
  subscribe('1', WATCH);
  await expect.poll(() => messages).toEqual([{ type: 'pong' }]);
  release();
  await writing;
  await expect.poll(() => messages.length).toBe(2);
  await api.start({ lane: 1 });
  await expect.poll(() => messages.length).toBe(3);
  expect(messages.slice(1).map(({ payload }) => payload.data.scoreboardUpdated)).toEqual([
    null,
    { version: 1 },
  ]);
  ws.close();
  await expect.poll(() => api.centre.watchers.count).toBe(0);
});

test('balls sent just before a socket closes are all stored', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1 });
  const { ws, subscribe } = await api.bareSocket();
  for (const id of range(1, 20)) {
    subscribe(String(id), 'mutation { roll(lane: 1, pins: 1) { replayed } }');
  }
  ws.close();
  await expect.poll(() => api.board(game, 'status')).toEqual({ status: 'FINISHED' });
});

test('balls sent together on one socket land in the order sent, whatever each costs', async () => {
  const desk = await serve({ token: TOKEN });
  await desk.start({ lane: 1 });
  const { subscribe, messages } = await (await withKey(desk, { lane: 1 })).bareSocket();
  const costly = `a: scoreboard { ${BOARD} } b: scoreboard { ${BOARD} }`;
  for (const pins of range(1, 4)) {
    subscribe(
      String(pins),
      `mutation { roll(lane: 1, pins: ${pins}) { ${pins % 2 ? costly : 'replayed'} } }`,
    );
  }
  await expect.poll(() => messages.length).toBe(8);
  expect((await desk.board({ lane: 1 })).bowlers[0].notation).toBe('12|34');
});

test.each([
  [undefined, 'DESK'],
  [{}, 'DESK'],
  [{ authorization: 'Bearer wrong' }, null],
])(
  'with connectionParams %j, a token on the handshake makes the actor %s',
  async (connectionParams, actor) => {
    const api = await serve({ token: TOKEN });
    class WithHeader extends WebSocket {
      constructor(url, protocol) {
        super(url, protocol, { headers: api.auth });
      }
    }
    const socket = api.socket({ webSocketImpl: WithHeader, connectionParams });
    expect((await socket.first('{ access { actor } }')).data.access).toEqual({ actor });
  },
);

test('a reader whose page can’t be read is asked to come back, and gets no error', async () => {
  const api = await serve();
  await api.start();
  const page = vi.spyOn(Log.prototype, 'page').mockRejectedValue(unavailable(new Error('away')));
  onTestFinished(() => page.mockRestore());
  const { subscribe, closed, messages } = await api.bareSocket();
  subscribe('1', 'subscription { eventAdded(fromStart: true) { position } }');
  expect([await closed, messages]).toEqual([1012, []]);
});
