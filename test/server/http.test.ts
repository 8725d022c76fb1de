import { once } from 'node:events';
import { connect } from 'node:net';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { auditServer } from 'graphql-http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { schema } from '../../src/api/schema.js';
import { LookUps } from '../../src/centre/look-ups.js';
import { Holdings } from '../../src/server/rations/holdings.js';
import { stopClock } from '../support/clock.js';
import { BOARD } from '../support/fields.js';
import { TOKEN } from '../support/keys.js';
import { serve } from '../support/server.js';

test('graphql-http’s audit passes whole', async () => {
  const audits = await auditServer({ url: `${(await serve()).url}/graphql` });
  expect(audits.length).toBeGreaterThan(50);
  expect(audits.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});

test('a plain GET is answered, unless it is a change or comes from another page', async () => {
  const api = await serve();
  const status = async (query, headers?) =>
    (await fetch(`${api.url}/graphql?${new URLSearchParams({ query })}`, { headers })).status;
  expect(await status('{ lanes { id } }')).toBe(200);
  expect(await status('{ lanes { id } }', { origin: 'https://other.example' })).toBe(403);
  expect(await status('mutation { startGame(lane: 1) { replayed } }')).toBe(405);
  const form = await api.send(
    { query: 'mutation { startGame(lane: 1) { replayed } }' },
    { 'content-type': 'text/plain' },
  );
  expect(form.status).toBe(400);
  expect(await api.query('lanes', {}, 'id')).toEqual([]);
});

test('a ball whose answer can’t be accepted isn’t stored', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1 });
  const query = 'mutation { roll(lane: 1, pins: 7) { replayed } }';
  expect((await api.send({ query }, { accept: 'text/plain' })).status).toBe(406);
  expect((await api.board(game)).version).toBe(1);
});

test.each([
  ['{"query":', 'BAD_REQUEST'],
  ['', 'BAD_REQUEST'],
  [{ query: '{ nope }' }, 'GRAPHQL_VALIDATION_FAILED'],
])('%j gets 400 and a GraphQL body', async (body, code) => {
  const response = await (await serve()).send(body);
  expect(response.status).toBe(400);
  expect((await response.json()).errors[0].extensions).toEqual({ code });
});

test('a new document is parsed once, by whichever transport brings it first', async () => {
  const api = await serve();
  const query = 'query ParsedOnce { lanes { id } }';
  const resolve = vi.spyOn(schema.getQueryType().getFields().lanes, 'resolve');
  onTestFinished(() => resolve.mockRestore());
  await api.post(query);
  await api.socket().first(query);
  const [overHttp, overTheSocket] = resolve.mock.calls.map(([, , , info]) => info.operation);
  expect(overHttp.name.value).toBe('ParsedOnce');
  expect(overHttp).toBe(overTheSocket);
});

test('a body with a byte-order mark is read as one without', async () => {
  const response = await (await serve()).send('\uFEFF{"query":"{ lanes { id } }"}');
  expect(await response.json()).toEqual({ data: { lanes: [] } });
});

test('a GET’s variables are paid for as a POST’s are', async () => {
  const api = await serve();
  const query = `query ($n: Int!) { games(first: $n) { nodes { ${BOARD} } } }`;
  const get = (variables) =>
    fetch(`${api.url}/graphql?${new URLSearchParams({ query, variables })}`);
  expect((await get('{"n":1}')).status).toBe(200);
  expect((await (await get('{"n":100}')).json()).errors[0].extensions.code).toBe('LIMIT_EXCEEDED');
  expect((await get('{"n":')).status).toBe(400);
});

/** A bare connection, for sending several requests without waiting for an answer. */
async function connectTo({ port }) {
  const socket = connect(port, '127.0.0.1').on('error', () => null);
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  return socket;
}

const postOf = (body) =>
  `POST /graphql HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`;

test('an upgrade that is refused behind another request ends its connection, and nothing else', async () => {
  const api = await serve();
  const socket = await connectTo(api);
  socket
    .resume()
    .write(
      'GET /readyz HTTP/1.1\r\nHost: localhost\r\n\r\n' +
        'GET /other HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n',
    );
  await expect.poll(() => socket.closed, { timeout: 5000 }).toBe(true);
  expect(await api.query('lanes', {}, 'id')).toEqual([]);
});

test('a request counts against the rate before its body is read, whatever that holds', async () => {
  const guest = (await serve({ token: TOKEN, rateLimit: 2 })).as(undefined);
  stopClock();
  const statuses = [];
  for (const body of ['{', '{}', '{']) statuses.push((await guest.send(body)).status);
  expect(statuses).toEqual([400, 400, 429]);
});

test('refusals that are never read count as memory', async () => {
  const api = await serve();
  const query = 'mutation ($b: [BowlerInput!]!) { startGame(bowlers: $b) { replayed } }';
  // Each of its ten errors quotes the name.
  const unknown = Object.fromEntries([...'abcdefghijkl'].map((name) => [name, 1]));
  const variables = { b: [{ name: 'A'.repeat(98_000), ...unknown }] };
  const socket = await connectTo(api);
  socket.pause();
  const send = () =>
    new Promise((resolve) => socket.write(postOf(JSON.stringify({ query, variables })), resolve));
  const hold = vi.spyOn(Holdings.prototype, 'hold');
  onTestFinished(() => hold.mockRestore());
  const holdsAnAnswer = () =>
    hold.mock.calls.some(([, bytes]) => bytes > 900_000 && bytes < 2_400_000);
  for (let times = 0; times < 10; times++) void send();
  await expect.poll(holdsAnAnswer, { timeout: 5000 }).toBe(true);
});

test('a GET with a query is answered even if it asks for HTML first, as Java’s does', async () => {
  const { url } = await serve();
  const accept = 'text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2';
  const response = await fetch(`${url}/graphql?query={lanes{id}}`, { headers: { accept } });
  expect(await response.text()).toBe('{"data":{"lanes":[]}}\n');
});

test.each(['{a: 1}', '{toString: 1}', '["2026-01-01"]', '20260101', 'true'])(
  '%s isn’t a day',
  async (from) => {
    const { errors } = await (await serve()).post(`{ games(from: ${from}) { nodes { id } } }`);
    expect(errors).toMatchObject([
      { message: expect.stringContaining('isn’t a day'), extensions: { code: 'BAD_USER_INPUT' } },
    ]);
  },
);

test('HEAD /games.csv reads no game', async () => {
  const api = await serve();
  await api.start();
  const games = vi.spyOn(LookUps.prototype, 'games');
  onTestFinished(() => games.mockRestore());
  const { status, headers } = await fetch(`${api.url}/games.csv`, { method: 'HEAD' });
  expect([status, headers.get('content-type')]).toEqual([200, 'text/csv; charset=utf-8']);
  expect(games).not.toHaveBeenCalled();
});

test.each([
  ['FORBIDDEN', { origin: 'https://other.example' }, ''],
  ['LIMIT_EXCEEDED', {}, 'x'.repeat(100_000)],
  ['RATE_LIMITED', {}, ''],
])('Apollo Client sees %s', async (code, headers, padding) => {
  const { url } = await serve({ token: TOKEN, rateLimit: 1 });
  stopClock();
  if (code === 'RATE_LIMITED') await fetch(`${url}/graphql`);
  const link = new HttpLink({ uri: `${url}/graphql`, headers });
  const query = gql('query ($id: ID!) { lane(id: $id) { id } }');
  await expect(
    new ApolloClient({ link, cache: new InMemoryCache() }).query({
      query,
      variables: { id: padding },
    }),
  ).rejects.toMatchObject({ errors: [{ extensions: { code } }] });
});
