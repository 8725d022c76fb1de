// Server-sent events.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Client, fetchExchange } from '@urql/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { named, range } from '../support/client.js';
import { stopClock } from '../support/clock.js';
import { eventsOf } from '../support/feed.js';
import { BOARD } from '../support/fields.js';
import { TOKEN, withKey } from '../support/keys.js';
import { scratch } from '../support/scratch.js';
import { rollDirectly, serve, submitDirectly } from '../support/server.js';
import { bareStream, streamClientOf } from '../support/streams.js';

const WATCH = 'subscription { scoreboardUpdated(lane: 1) { version } }';
const FOLLOW = 'subscription { eventAdded { position } }';
const ONLY_A_STREAM = { accept: 'text/event-stream' };

const versionsIn = ({ results }) => results.map(({ data }) => data.scoreboardUpdated.version);
const codeIn = (result) => result.errors[0].extensions.code;

async function bowling(settings?) {
  const api = await serve(settings);
  return { api, game: await api.start({ lane: 1 }) };
}

test('graphql-sse’s client watches a lane, and leaves nothing behind', async () => {
  const { api, game } = await bowling();
  const { response, text } = await bareStream(api, WATCH);
  const feed = streamClientOf(api).run(WATCH);
  await expect.poll(() => versionsIn(feed)).toEqual([1]);
  await api.bowl(game, 'XX');
  await expect.poll(() => versionsIn(feed)).toEqual([1, 2, 3]);
  await expect
    .poll(text)
    .toContain('event: next\ndata: {"data":{"scoreboardUpdated":{"version":3}}}\n\n');
  response.destroy();
  await expect.poll(() => api.centre.watchers.count).toBe(1);
});

test('a quiet stream gets comments, and tells proxies not to buffer it', async () => {
  const { response, text } = await bareStream(
    await serve({ pingMs: 20 }),
    'subscription { laneUpdated { id } }',
  );
  expect(response.headers).toMatchObject({
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  });
  await expect.poll(text).toMatch(/^(:\n\n){3,}$/);
});

test.each([
  ['a query', '{ lanes { id } }', { data: { lanes: [{ id: '1' }] } }],
  [
    'a change',
    'mutation { roll(lane: 1, pins: 1) { replayed } }',
    { data: { roll: { replayed: false } } },
  ],
  [
    'a mistake',
    'subscription { nope }',
    { errors: [{ extensions: { code: 'GRAPHQL_VALIDATION_FAILED' } }] },
  ],
  [
    'a refusal',
    'subscription { seriesUpdated(gameId: "a") { games { id } } }',
    { errors: [{ extensions: { code: 'GAME_NOT_FOUND' } }] },
  ],
  [
    'too costly a subscription',
    `subscription { laneUpdated { ${range(1, 5).map((at) => `a${at}: scoreboard { ${BOARD} }`)} } }`,
    { errors: [{ extensions: { code: 'LIMIT_EXCEEDED' } }] },
  ],
])('%s is one result, and then complete', async (_, query, result) => {
  const feed = streamClientOf((await bowling()).api).run(query);
  await expect.poll(() => feed).toMatchObject({ results: [result], end: 'complete' });
});

test('a change is never made by GET, and a client that takes only JSON is told how to subscribe', async () => {
  const { api, game } = await bowling();
  const roll = 'mutation { roll(lane: 1, pins: 1) { replayed } }';
  expect((await bareStream(api, roll, ONLY_A_STREAM)).response.statusCode).toBe(405);
  expect((await api.board(game)).version).toBe(1);
  const response = await api.send({ query: WATCH }, { accept: 'application/json' });
  expect([response.status, (await response.json()).errors[0].message]).toEqual([
    400,
    expect.stringContaining('text/event-stream'),
  ]);
});

test('urql gets JSON for a query, and a stream for a subscription', async () => {
  const { api, game } = await bowling();
  const types = [];
  const client = new Client({
    url: `${api.url}/graphql`,
    exchanges: [fetchExchange],
    fetchSubscriptions: true,
    async fetch(...request) {
      const response = await fetch(...request);
      types.push(response.headers.get('content-type').split(';')[0]);
      return response;
    },
  });
  expect((await client.query('{ lanes { id } }', {})).data).toEqual({ lanes: [{ id: '1' }] });
  const feed = { results: [] };
  onTestFinished(
    client.subscription(WATCH, {}).subscribe((each) => feed.results.push(each)).unsubscribe,
  );
  await expect.poll(() => versionsIn(feed)).toEqual([1]);
  await api.bowl(game, 'X');
  await expect.poll(() => versionsIn(feed)).toEqual([1, 2]);
  expect(types).toEqual([expect.stringContaining('json'), 'text/event-stream']);
});

test('a revoked key is told so, and its stream is complete', async () => {
  const { api } = await bowling({ token: TOKEN, private: true });
  const feed = streamClientOf(await withKey(api, { lane: 1 })).run(WATCH);
  await expect.poll(() => feed.results).toHaveLength(1);
  await api.mutate('revokeKeys', { lane: 1 }, 'replayed');
  await expect.poll(() => feed.end).toBe('complete');
  expect(codeIn(feed.results[1])).toBe('UNAUTHENTICATED');
});

test('a shutdown sends no complete, so the client goes on after a restart', async () => {
  const db = scratch();
  const { api } = await bowling({ db });
  const bare = await bareStream(api, WATCH);
  const feed = streamClientOf(api, { retryAttempts: 200, retry: () => setTimeout(20) }).run(WATCH);
  await expect.poll(() => versionsIn(feed)).toEqual([1]);
  await api.stop();
  expect(await bare.ended).toMatch(/"version":1}}}\n\n: Shutting down. Subscribe again.\n\n$/);
  await rollDirectly(await serve({ db, port: api.port }), 1, 10);
  await expect.poll(() => versionsIn(feed).at(-1)).toBe(2);
});

test('while the store is away, streams are broken off and graphql-sse’s client keeps trying', async () => {
  const { api } = await bowling({ db: scratch() });
  const bare = await bareStream(api, WATCH);
  await api.database.write((sql) =>
    sql.all('UPDATE pinfall_formats SET format = 99 WHERE format = 3'),
  );
  expect(await bare.ended).toMatch(/: The store can’t be reached. Subscribe again.\n\n$/);
  const feed = streamClientOf(api, { retryAttempts: 20, retry: () => setTimeout(1) }).run(WATCH);
  await expect
    .poll(() => feed, { timeout: 5000 })
    .toMatchObject({ results: [], end: { name: 'NetworkError' } });
});

test('an event’s id is its cursor, and Last-Event-ID comes before the arguments', async () => {
  const { api, game } = await bowling();
  await api.bowl(game, 'XX');
  const cursors = (await eventsOf(api)).map(({ cursor }) => cursor);
  const query = 'subscription { eventAdded(fromStart: true) { position } }';
  const whole = await bareStream(api, query);
  await expect.poll(() => whole.valuesOf('id')).toEqual(cursors);
  const rest = await bareStream(api, query.replace('(', `(after: "${cursors[0]}", `), {
    'last-event-id': cursors[1],
  });
  await expect
    .poll(() => rest.valuesOf('data'))
    .toEqual(['{"data":{"eventAdded":{"position":3}}}']);
});

test.each([0, 1])(
  'a reader that is cut off before its first event can resume, from a log of %i',
  async (length) => {
    const api = await serve();
    if (length) await api.start();
    const first = await bareStream(api, FOLLOW);
    await expect.poll(() => first.valuesOf('id')).toHaveLength(1);
    await api.start();
    const second = await bareStream(api, FOLLOW, { 'last-event-id': first.valuesOf('id')[0] });
    await expect
      .poll(() => second.valuesOf('data'))
      .toEqual([`{"data":{"eventAdded":{"position":${length + 1}}}}`]);
  },
);

test('streams count against the rate', async () => {
  const guest = (await serve({ token: TOKEN, rateLimit: 2 })).as(undefined);
  stopClock();
  const statuses = [];
  for (let count = 0; count < 3; count++) {
    statuses.push((await bareStream(guest, WATCH, ONLY_A_STREAM)).response.statusCode);
  }
  expect(statuses).toEqual([200, 200, 429]);
});

test('a stalled screen skips, and a stalled reader of the log doesn’t', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1, bowlers: named(...'ABCDEFGH') });
  await api.bowl(game, '1');
  const screen = await bareStream(api, `subscription { scoreboardUpdated(lane: 1) { ${BOARD} } }`);
  const reader = await bareStream(
    api,
    `subscription { eventAdded(fromStart: true) { scoreboard { ${BOARD} } } }`,
  );
  for (const { response } of [screen, reader]) response.pause();
  for (const at of range(1, 500)) {
    const rename = { bowler: 1, changes: { name: `A${at}` } };
    await submitDirectly(api, { type: 'updateBowler', address: game, ...rename });
  }
  for (const { response } of [screen, reader]) response.resume();
  for (const { text } of [screen, reader]) {
    await expect
      .poll(() => text().slice(-100_000).includes('"A500"'), { interval: 100 })
      .toBe(true);
  }
  expect(screen.valuesOf('event').length).toBeLessThan(450);
  expect(reader.valuesOf('id').map((id) => parseInt(id))).toEqual(range(1, 502));
});

test('a reader that leaves while it is catching up is sent no more', async () => {
  const { api, game } = await bowling();
  const rename = (at) => ({
    type: 'updateBowler',
    address: game,
    bowler: 1,
    changes: { name: `A${at}` },
  });
  await Promise.all(range(1, 1000).map((at) => submitDirectly(api, rename(at))));
  const warnings = vi.spyOn(process, 'emitWarning');
  onTestFinished(() => warnings.mockRestore());
  for (let times = 0; times < 5; times++) {
    const { response } = await bareStream(
      api,
      `subscription { eventAdded(fromStart: true) { data } }`,
    );
    await once(response, 'data');
    response.socket.resetAndDestroy();
    await expect.poll(() => api.centre.feed.readerCount).toBe(0);
  }
  expect(warnings).not.toHaveBeenCalled();
});
