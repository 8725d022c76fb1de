import { readFileSync } from 'node:fs';
import { auditServer } from 'graphql-http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { schema } from '../../src/api/schema.js';
import { BOARD } from '../support/fields.js';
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
  [{ query: 'subscription { laneUpdated { id } }' }, 'BAD_REQUEST'],
])('%j gets 400 and a GraphQL body', async (body, code) => {
  const response = await (await serve()).send(body);
  expect(response.status).toBe(400);
  expect((await response.json()).errors[0].extensions).toEqual({ code });
});

test('the GraphiQL tour works on a second visit too', async () => {
  const api = await serve();
  const query = readFileSync('src/web/graphiql/tour.graphql', 'utf8');
  const run = async (operationName) => (await api.send({ query, operationName })).json();
  for (let visit = 1; visit <= 2; visit++) {
    for (const name of ['Start', 'Bowl', 'Table', 'Abandon']) {
      expect((await run(name)).errors).toBeUndefined();
    }
    expect((await run('WholeGame')).data.ball17.scoreboard.bowlers[0].score).toBe(167);
    expect((await api.socket().first(query, {}, 'Watch')).data.scoreboardUpdated.version).toBe(18);
    expect((await run('Clear')).data.clearLane.lane.scoreboard).toBeNull();
  }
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
