import { parse, subscribe } from 'graphql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { schema } from '../../src/api/schema.js';
import { range } from '../support/client.js';
import { scratch } from '../support/scratch.js';
import { rollDirectly, serve } from '../support/server.js';

test('watchers who share a ball each get what their own document and variables ask for', async () => {
  const api = await serve();
  for (const lane of [1, 2]) await api.start({ lane });
  const socket = api.socket();
  const query = `subscription Lanes($lane: ID, $marks: Boolean!) {
      scoreboardUpdated(lane: $lane) { lane bowlers @include(if: $marks) { notation } }
    }
    subscription Versions($lane: ID) { scoreboardUpdated(lane: $lane) { version } }`;
  const feeds = [
    socket.run(query, { lane: 1, marks: true }, 'Lanes'),
    socket.run(query, { lane: 1, marks: true }, 'Lanes'),
    socket.run(query, { lane: 1, marks: false }, 'Lanes'),
    socket.run(query, { lane: 2, marks: true }, 'Lanes'),
    socket.run(query, { lane: 1, marks: true }, 'Versions'),
  ];
  await expect.poll(() => api.centre.watchers.count).toBe(5);
  await Promise.all([
    socket.first('mutation { roll(lane: 1, pins: 7) { replayed } }'),
    socket.first('mutation { roll(lane: 2, pins: 3) { replayed } }'),
  ]);
  await expect
    .poll(() => feeds.map(({ results }) => results[1]?.data.scoreboardUpdated))
    .toEqual([
      { lane: '1', bowlers: [{ notation: '7' }] },
      { lane: '1', bowlers: [{ notation: '7' }] },
      { lane: '1' },
      { lane: '2', bowlers: [{ notation: '3' }] },
      { version: 2 },
    ]);
});

test('a watcher who joins as a ball is pushed gets every frame, and the others only the changes', async () => {
  const db = scratch();
  const [api, elsewhere] = [await serve({ db }), await serve({ db })];
  await api.start({ lane: 1 });
  const socket = api.socket();
  const fields = 'version updatedFrames { number }';
  const early = await socket.watch({ lane: 1 }, fields);
  // This node learns of the ball while it starts the second watcher, so both are sent in one turn.
  await elsewhere.bowl({ lane: 1 }, '7');
  const late = await socket.watch({ lane: 1 }, fields);
  await early.until({ version: 2, updatedFrames: [{ number: 1 }] });
  await late.until({ version: 2, updatedFrames: range(1, 10).map((number) => ({ number })) });
});

test('an id that needs escaping comes back as it was sent', async () => {
  const { subscribe, messages } = await (await serve()).bareSocket();
  subscribe('"\\é', 'subscription { scoreboardUpdated(lane: 1) { id } }');
  await expect
    .poll(() => messages)
    .toEqual([{ id: '"\\é', type: 'next', payload: { data: { scoreboardUpdated: null } } }]);
});

test('an id that is used again at once leaves nothing behind', async () => {
  const api = await serve();
  const { ws, subscribe, say, messages } = await api.bareSocket();
  for (let times = 0; times < 300; times++) {
    subscribe('1', 'subscription { scoreboardUpdated(lane: 1) { id } }');
    say({ id: '1', type: 'complete' });
  }
  subscribe('last', 'subscription { scoreboardUpdated(lane: 2) { id } }');
  await expect.poll(() => messages.at(-1)?.id).toBe('last');
  ws.close();
  await expect.poll(() => api.centre.watchers.count).toBe(0);
});

test('a ball is worked out once for all who watch alike, however they spell their variables', async () => {
  const api = await serve();
  await api.start({ lane: 1 });
  const query = 'subscription Alike($lane: ID) { scoreboardUpdated(lane: $lane) { version } }';
  const feeds = [{ lane: 1 }, { lane: '1' }, { lane: 1, unused: true }].flatMap((variables) =>
    range(1, 5).map(() => api.socket().run(query, variables)),
  );
  const everyoneHas = (count) =>
    expect.poll(() => feeds.every(({ results }) => results.length === count));
  await everyoneHas(1).toBe(true);

  const executions = vi.spyOn(schema.getType('Scoreboard').getFields().version, 'resolve');
  onTestFinished(() => executions.mockRestore());
  await api.mutate('roll', { lane: 1, pins: 7 }, 'replayed');
  await everyoneHas(2).toBe(true);
  expect(executions).toHaveBeenCalledTimes(1);
});

test('and so is each ball of a centre’s lanes, when they all bowl at once', async () => {
  const api = await serve();
  const lanes = range(1, 48);
  const { subscribe, messages } = await api.bareSocket();
  for (const lane of lanes) {
    await api.start({ lane });
    // Boards of 8 kB, so that the older ones have to be forgotten.
    const query = `subscription { scoreboardUpdated(lane: ${lane}) { ${'a'.repeat(8000)}: warmUp } }`;
    for (const screen of 'abc') subscribe(screen + lane, query);
  }
  await expect.poll(() => messages.length).toBe(3 * 48);

  const executions = vi.spyOn(schema.getType('Scoreboard').getFields().warmUp, 'resolve');
  onTestFinished(() => executions.mockRestore());
  for (const ball of range(1, 5)) {
    await Promise.all(lanes.map((lane) => rollDirectly(api, lane, 1)));
    await expect.poll(() => messages.length).toBe((ball + 1) * 3 * 48);
  }
  expect(executions).toHaveBeenCalledTimes(5 * 48);
});

test('a watcher ends at once while it waits for a ball, and answers in the order asked', async () => {
  const api = await serve();
  const watcher = api.centre.watchers.watchLane('1', null);
  const asked = range(1, 3).map(() => watcher.next());
  await api.start({ lane: 1 });
  await watcher.return();
  expect(await asked[0]).toMatchObject({ value: { now: null } });
  expect(await asked[1]).toMatchObject({ value: { now: { version: 1 } } });
  expect(await asked[2]).toMatchObject({ done: true });
  expect(api.centre.watchers.count).toBe(0);
});

test('a push that can’t be made ends its own subscription, and no other', async () => {
  const api = await serve();
  await api.start({ lane: 1 });
  const socket = api.socket();
  const broken = await socket.watch({ lane: 1 }, 'startedAt');
  const sound = await socket.watch({ lane: 1 }, 'version');
  const field = vi.spyOn(schema.getType('Scoreboard').getFields().startedAt, 'resolve');
  onTestFinished(() => field.mockRestore());
  // JSON has no form for this.
  field.mockReturnValue(1n);
  await api.mutate('roll', { lane: 1, pins: 7 }, 'replayed');
  await sound.until({ version: 2 });
  await expect.poll(() => broken.feed.ended).toBe(true);
  expect(broken.feed.results.at(-1).errors[0].message).toBe('Internal server error.');
  expect(api.centre.watchers.count).toBe(1);
});

test('the schema’s subscriptions also run under graphql-js alone', async () => {
  const api = await serve();
  await api.start({ lane: 1 });
  const results = await subscribe({
    schema,
    document: parse('subscription { scoreboardUpdated(lane: 1) { version } }'),
    contextValue: { centre: api.centre, pause: () => undefined, pauseBetween: (items) => items },
  });
  const version = async () => (await results.next()).value.data.scoreboardUpdated.version;
  expect(await version()).toBe(1);
  expect(await Promise.all([version(), api.bowl({ lane: 1 }, 'X')])).toMatchObject([2, {}]);
  await results.return();
  expect(api.centre.watchers.count).toBe(0);
});
