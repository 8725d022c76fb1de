import { readFileSync } from 'node:fs';
import { auditServer } from 'graphql-http';
import { expect, test } from 'vitest';
import { serve } from '../support/server.js';

test('graphql-http’s audit passes every MUST', async () => {
  const { url } = await serve();
  const musts = (await auditServer({ url: `${url}/graphql` })).filter(({ name }) =>
    name.startsWith('MUST'),
  );
  expect(musts.length).toBeGreaterThan(10);
  expect(musts.filter(({ status }) => status !== 'ok')).toEqual([]);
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
    expect((await api.socket().first(query, {}, 'Watch')).data.scoreboardUpdated.version).toBe(3);
  }
});
