// One guest can't hold up another lane. These count work done, and the benchmark times it.
import { expect, onTestFinished, test, vi } from 'vitest';
import { schema } from '../../src/api/schema.js';
import { RoundRobin } from '../../src/centre/round-robin.js';
import { named, range } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { serve } from '../support/server.js';

const SHEETS = 'bowlers { frames { id marks balls { mark } } }';

async function centre() {
  const desk = await serve({ token: TOKEN, rateLimit: 1_000_000 });
  const game = await desk.start({ lane: 1, bowlers: named(...'ABCDEFGHIJKL') });
  await desk.start({ lane: 2 });
  return { desk, game, guest: desk.as(undefined) };
}

/** Counts how often the server works a field of a scoreboard out. */
function spyOn(name) {
  const spy = vi.spyOn(schema.getType('Scoreboard').getFields()[name], 'resolve');
  onTestFinished(() => spy.mockRestore());
  return spy.mock;
}

async function makeLong(desk) {
  const pairs = range(1, 100).map(
    (at) => `r${at}: roll(lane: 1, pins: 1) { replayed } u${at}: undo(lane: 1) { replayed }`,
  );
  for (let times = 0; times < 6; times++) await desk.post(`mutation { ${pairs} }`);
}

test('queues are served one item from each in turn', () => {
  const queues = new RoundRobin();
  for (const item of ['a1', 'a2', 'a3', 'b1', 'c1', 'c2']) queues.add(item[0], item);
  expect(queues.takeUpTo(9)).toEqual(['a1', 'b1', 'c1', 'a2', 'c2', 'a3']);
});

test('a ball reaches a screen at the same address ahead of a guest’s thousand unlike subscriptions', async () => {
  const { desk, guest } = await centre();
  const sockets = await Promise.all(range(1, 5).map(() => guest.bareSocket()));
  const sent = () => sockets.flatMap(({ messages }) => messages).length;
  sockets.forEach(({ subscribe }, socket) => {
    for (const id of range(1, 200)) {
      subscribe(
        String(id),
        `subscription S${socket}_${id} { scoreboardUpdated(lane: 1) { ${SHEETS} } }`,
      );
    }
  });
  await expect.poll(sent).toBe(1000);
  await guest.watch({ lane: 2 }, 'gameNumber');

  const [guests, screens] = [spyOn('bowlers'), spyOn('gameNumber')];
  await desk.mutate('roll', { lane: 1, pins: 1 }, 'replayed');
  await desk.mutate('roll', { lane: 2, pins: 1 }, 'replayed');
  await expect.poll(sent).toBe(2000);
  const ahead = guests.invocationCallOrder.filter(
    (order) => order < screens.invocationCallOrder[0],
  );
  expect(screens.calls).toHaveLength(1);
  expect(ahead.length).toBeLessThan(500);
});

test('a large answer is worked out a game at a time, with other work between', async () => {
  const { desk, guest } = await centre();
  for (const lane of range(3, 100)) await desk.start({ lane, bowlers: named(...'ABCDEFGHIJKL') });
  const boards = spyOn('bowlers');
  const doneAtEachPass = new Set();
  let answer;
  void guest.query('lanes', {}, `scoreboard { ${SHEETS} }`).then((lanes) => (answer = lanes));
  while (!answer) {
    doneAtEachPass.add(await new Promise(setImmediate).then(() => boards.calls.length));
  }
  expect(answer).toHaveLength(100);
  expect(doneAtEachPass.size).toBeGreaterThan(4);
});

test('a guest’s look-ups hold up no one else’s, and are dropped when the guest goes', async () => {
  const { desk, game, guest } = await centre();
  await makeLong(desk);
  const reads = vi.spyOn(desk.database, 'all');
  const pages = () => reads.mock.calls.filter(([text]) => text.includes('ORDER BY version')).length;
  const { ws, subscribe, closed } = await guest.bareSocket();
  const fields = range(1, 99).map(
    (at) => `v${at}: scoreboardAt(gameId: "${game.gameId}", version: 1100) { id }`,
  );
  for (const id of range(1, 10)) subscribe(String(id), `{ ${fields} }`);
  await expect.poll(pages).toBeGreaterThan(0);

  expect((await desk.query('series', game, 'games { version }')).games).toEqual([
    { version: 1201 },
  ]);
  ws.terminate();
  await closed;
  // This waits behind all that is left of the guest's.
  await guest.post(`{ ${fields.slice(0, 11)} }`);
  expect(pages()).toBeLessThan(1000);
});

test('a retry reads its game outside the write lock', async () => {
  const { desk, game } = await centre();
  await makeLong(desk);
  const phone = await withKey(desk, game);
  const ball = { ...game, pins: 1, requestId: 'a' };
  await phone.mutate('roll', ball, 'replayed');
  await phone.mutate('undo', game, 'replayed');
  const reads = vi.spyOn(desk.database, 'all');
  expect(await phone.mutate('roll', ball, 'change { version }')).toEqual({
    change: { version: 1202 },
  });
  expect(reads.mock.calls.filter(([text]) => text.includes('ORDER BY version'))).toHaveLength(5);
});

test('whoever has the node keep most is dropped, and the rest of the crowd stays', async () => {
  const { guest } = await centre();
  const screen = await guest.watch({ lane: 2 });
  const { subscribe, closed } = await guest.bareSocket();
  for (const id of range(1, 100)) {
    subscribe(
      String(id),
      `subscription S${id} { scoreboardUpdated(lane: 1) { id } } ${'#\n'.repeat(5000)}`,
    );
  }
  expect(await closed).toBe(1013);
  await guest.as(TOKEN).bowl({ lane: 2 }, 'X');
  await screen.until({ version: 2 });
});

test('a subscription keeps no variable that it doesn’t declare', async () => {
  const { desk, guest } = await centre();
  const { say, messages, ws } = await guest.bareSocket();
  const heap = () => (globalThis.gc(), process.memoryUsage().heapUsed);
  const query = 'subscription { scoreboardUpdated(lane: 1) { id } }';
  const junk = Array(10_000).fill({});
  const before = heap();
  for (const id of range(1, 100)) {
    say({
      id: String(id),
      type: 'subscribe',
      junk,
      payload: { query, variables: { junk }, extensions: { junk } },
    });
    await expect.poll(() => messages.length, { interval: 1 }).toBe(id);
  }
  expect(ws.readyState).toEqual(ws.OPEN);
  expect(desk.centre.watchers.count).toBe(100);
  expect(heap() - before).toBeLessThan(20_000_000);
});
