import { once } from 'node:events';
import { buildSchema, getIntrospectionQuery } from 'graphql';
import { describe, expect, test } from 'vitest';
import WebSocket from 'ws';
import { applyPrices, INTROSPECTION_PRICES } from '../../src/api/prices.js';
import { range, refused } from '../support/client.js';
import { stopClock } from '../support/clock.js';
import { BOARD, PAYLOAD } from '../support/fields.js';
import { TOKEN, withKey } from '../support/keys.js';
import { serve } from '../support/server.js';

const codeOf = ({ errors }) => errors?.[0].extensions.code;
const times = (count, write) => range(1, count).map(write).join(' ');
const WATCH = 'subscription { scoreboardUpdated(lane: 1) { version } }';

async function stillAnswers(api) {
  expect(await api.query('scoreNotation', { notation: 'X' }, 'score')).toEqual({ score: 10 });
}

test('a request or a message is at most 100 kB', async () => {
  const api = await serve();
  const body = JSON.stringify({ query: '{ lanes { id } }' });
  expect((await api.send(body.padEnd(100_000))).status).toBe(200);
  for (const size of [100_001, 5_000_000]) {
    const response = await api.send(body.padEnd(size));
    expect(response.status).toBe(413);
    expect(codeOf(await response.json())).toBe('LIMIT_EXCEEDED');
  }

  const { ws, messages, closed } = await api.bareSocket();
  ws.send('{"type":"ping"}'.padEnd(100_000));
  await expect.poll(() => messages).toEqual([{ type: 'pong' }]);
  ws.send('{"type":"ping"}'.padEnd(100_001));
  expect(await closed).toBe(1009);
  await stillAnswers(api);
});

describe('cost', () => {
  // Each field costs 128, on top of 100 for `lanes`.
  const lanes = (count) => `{ lanes { ${times(count, (at) => `a${at}: id`)} } }`;
  const doubling = times(30, (at) => `fragment f${at} on Query { ...f${at + 1} ...f${at + 1} }`);

  test.each([
    ['introspection', getIntrospectionQuery({ specifiedByUrl: true, inputValueDeprecation: true })],
    [
      'a whole game of rolls',
      `mutation { startGame(lane: 1) { replayed } ${times(21, (at) => `r${at}: roll(lane: 1, pins: 5) { ...P }`)} } fragment P on GamePayload { ${PAYLOAD} }`,
    ],
    ['every field of a game', `{ scoreboard(lane: 1) { ${BOARD} } }`],
    [
      '128 lanes’ sheets',
      '{ lanes { id scoreboard { bowlers { name score frames { marks runningTotal balls { mark split } } } } } }',
    ],
    ['100 games’ scores', '{ games(first: 100) { nodes { id bowlers { name score } } } }'],
    ['50 repeats of a field', `{ ${'lanes { id } '.repeat(50)} }`],
    ['just under the limit', lanes(1952)],
  ])('leaves room for %s', async (_, query) => {
    expect((await (await serve()).post(query)).errors).toBeUndefined();
  });

  test.each([
    ['just over the limit', lanes(1953), /cost of 250084/],
    [
      'a large page of large boards',
      `query ($n: Int! = 100) { games(first: $n) { nodes { ${BOARD} } } }`,
      /cost/,
    ],
    [
      'a cost hidden behind a negative count',
      `{ games(first: -99) { nodes { ${BOARD} } } lanes { scoreboard { ${BOARD} } } }`,
      /cost/,
    ],
    [
      'a long alias in a long list',
      `{ lanes { scoreboard { bowlers { frames { ${'a'.repeat(90_000)}: id } } } } }`,
      /cost/,
    ],
    [
      'too much of one game',
      `{ scoreboard(lane: 1) { bowlers { frames { ${times(220, (at) => `a${at}: id`)} } } } }`,
      /one game/,
    ],
    ['fragments that double', `{ ...f1 } ${doubling} fragment f31 on Query { __typename }`, /cost/],
    ['51 repeats of a field', `{ ${'lanes { id } '.repeat(51)} }`, /at most 50/],
    [
      'repeats within repeats',
      `{ ${`lanes { ${'id '.repeat(50)} } `.repeat(50)} }`,
      /checking this document/,
    ],
    ['8,000 repeats', `{ ${'__typename '.repeat(8000)} }`, /6000 tokens/],
    ['deep nesting', `{ lane(id: ${'['.repeat(50_000)}) { id } }`, /6000 tokens/],
  ])('refuses %s, over both transports', async (_, query, message) => {
    const api = await serve();
    const response = await api.send({ query });
    expect(response.status).toBe(400);
    for (const { errors } of [await response.json(), await api.socket().first(query)]) {
      expect(errors).toMatchObject([
        { message: expect.stringMatching(message), extensions: { code: 'LIMIT_EXCEEDED' } },
      ]);
    }
    await stillAnswers(api);
  });

  test('is judged again when variables change it', async () => {
    const api = await serve();
    const query = `query ($n: Int!) { games(first: $n) { nodes { ${BOARD} } } }`;
    expect(codeOf(await api.post(query, { n: 1 }))).toBeUndefined();
    expect(codeOf(await api.post(query, { n: 100 }))).toBe('LIMIT_EXCEEDED');
  });

  test('can’t be left unknown: a list with no size fails at start-up', () => {
    const withList = buildSchema('type Query { names: [String!]! }');
    expect(() => applyPrices(withList, INTROSPECTION_PRICES)).toThrow('Query.names has no size');
  });

  test('is lower for a subscription', async () => {
    const api = await serve();
    const frames = (count) => `bowlers { frames { ${times(count, (at) => `a${at}: id`)} } }`;
    await api.watch({ lane: 1 }, frames(166));
    await refused(api.watch({ lane: 1 }, frames(167)), 'LIMIT_EXCEEDED');
  });
});

test('a socket has at most 200 subscriptions, and can still ask and swap one', async () => {
  const api = await serve();
  const { subscribe, say, messages } = await api.bareSocket();
  for (const id of range(1, 201)) subscribe(String(id), WATCH);
  say({ id: '1', type: 'complete' });
  await expect.poll(() => messages.length).toBeGreaterThan(199);
  subscribe('202', WATCH);
  subscribe('203', WATCH);
  subscribe('query', '{ lanes { id } }');
  await expect.poll(() => messages.some(({ type }) => type === 'complete')).toBe(true);
  await expect.poll(() => api.centre.watchers.count).toBe(200);
  const refusals = messages.filter(({ type }) => type === 'error');
  expect(refusals.map(({ payload }) => payload[0].extensions.code)).toEqual([
    'LIMIT_EXCEEDED',
    'LIMIT_EXCEEDED',
  ]);
});

test('a game has at most 5,000 versions, and can still be abandoned', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1 });
  const rename = 'mutation { updateBowler(lane: 1, bowlerNumber: 1, name: "Al") { replayed } }';
  const { subscribe, messages } = await api.bareSocket();
  for (const id of range(2, 4999)) subscribe(String(id), rename);
  await expect.poll(() => messages.length).toBe(2 * 4998);
  expect((await api.bowl(game, 'X')).version).toBe(5000);
  await refused(api.bowl(game, 'X'), 'LIMIT_EXCEEDED');
  await api.mutate('abandonGame', game);
  await refused(api.mutate('undo', game), 'LIMIT_EXCEEDED');
  expect(await api.query('scoreboardAt', { ...game, version: 5001 }, 'status')).toEqual({
    status: 'ABANDONED',
  });
});

test('a requestId is at most 128 characters, and marks at most 500', async () => {
  const api = await serve();
  const game = await api.start({ requestId: 'a'.repeat(128) });
  await refused(api.start({ requestId: 'a'.repeat(129) }), 'LIMIT_EXCEEDED');
  await api.bowl(game, '7');
  const correct = (length) =>
    api.mutate('correctFrame', {
      ...game,
      bowlerNumber: 1,
      frame: 1,
      notation: 'X'.padEnd(length),
    });
  await correct(500);
  await refused(correct(501), 'LIMIT_EXCEEDED');
});

test('a client that keeps asking and never reads is dropped', async () => {
  const api = await serve();
  const { ws, subscribe } = await api.bareSocket();
  const sockets = async () =>
    /^pinfall_sockets (\d+)/m.exec(await (await fetch(`${api.url}/metrics`)).text())[1];
  ws.pause();
  const query = `{ scoreNotation(notation: "") { frames { ${'a'.repeat(50_000)}: number } } }`;
  for (const id of range(1, 100)) subscribe(String(id), query);
  await expect.poll(sockets).toBe('0');
  await stillAnswers(api);
});

describe('the rate from one address', () => {
  /** Holds the limiter's second still, so that the test doesn't depend on how fast it runs. */
  async function limited(settings = {}) {
    const desk = await serve({ token: TOKEN, rateLimit: 5, ...settings });
    const setClock = stopClock();
    return { desk, guest: desk.as(undefined), setClock };
  }
  const ask = async (client, headers?) =>
    (await client.send({ query: '{ lanes { id } }' }, headers)).status;

  test('is shared by both transports, starts again each second, and spares the desk', async () => {
    const { desk, guest, setClock } = await limited();
    const socket = guest.socket();
    for (let count = 0; count < 4; count++) expect(await ask(guest)).toBe(200);
    expect(codeOf(await socket.first('{ lanes { id } }'))).toBeUndefined();
    expect(codeOf(await socket.first('{ lanes { id } }'))).toBe('RATE_LIMITED');
    expect(await ask(guest, { 'x-forwarded-for': '192.0.2.1' })).toBe(429);
    await stillAnswers(desk);
    setClock(Date.now() + 1001);
    await stillAnswers(guest);
  });

  test('counts a key’s holder apart from the crowd, and a screen that comes back apart from queries', async () => {
    const { desk, guest } = await limited();
    await desk.start({ lane: 1 });
    await desk.socket().first(WATCH);
    const keypad = await withKey(desk, { lane: 1 });
    for (let count = 0; count < 5; count++) await ask(guest);
    expect(await ask(guest)).toBe(429);
    await keypad.mutate('roll', { lane: 1, pins: 7 }, 'replayed');
    const screens = guest.socket();
    const codes = [];
    for (let count = 0; count < 6; count++) codes.push(codeOf(await screens.first(WATCH)));
    expect(codes).toEqual([...Array(5), 'RATE_LIMITED']);
  });

  test('counts a costly operation several times', async () => {
    const { guest } = await limited();
    await guest.query('lanes', {}, 'scoreboard { bowlers { frames { id marks } } }');
    expect(await ask(guest)).toBe(429);
  });

  test('counts costly operations that arrive together on a socket', async () => {
    const { subscribe, messages } = await (await limited()).guest.bareSocket();
    for (const id of range(1, 4)) {
      subscribe(String(id), '{ lanes { scoreboard { bowlers { frames { id marks } } } } }');
    }
    const refusals = () =>
      messages
        .filter(({ type }) => type === 'error')
        .map(({ payload }) => payload[0].extensions.code);
    await expect.poll(refusals).toEqual(Array(3).fill('RATE_LIMITED'));
  });

  test('counts sockets that say nothing', async () => {
    const { port } = await serve({ token: TOKEN, rateLimit: 1 });
    const sockets = range(1, 10).map(
      () => new WebSocket(`ws://127.0.0.1:${port}/graphql`, 'graphql-transport-ws'),
    );
    expect((await Promise.race(sockets.map((socket) => once(socket, 'close'))))[0]).toBe(1013);
  });

  test('goes by the address that a trusted proxy adds', async () => {
    const { guest } = await limited({ trustProxy: true, rateLimit: 1 });
    const statuses = [];
    for (const hops of ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.1']) {
      statuses.push(await ask(guest, { 'x-forwarded-for': hops }));
    }
    expect(statuses).toEqual([200, 200, 429]);
  });

  test('closes one socket too many with 1013', async () => {
    const { desk, guest } = await limited();
    for (let count = 0; count < 5; count++) {
      expect((await guest.bareSocket()).ws.readyState).toBe(1);
    }
    expect(await (await guest.bareSocket()).closed).toBe(1013);
    await desk.watch({ lane: 1 });
  });
});
