import { expect, test } from 'vitest';
import { refused } from '../support/client.js';
import { eventsOf, follow } from '../support/feed.js';
import { TOKEN, withKey } from '../support/keys.js';
import { serve } from '../support/server.js';

test.each([true, false])(
  'with private %s, revoking the centre keys ends a quiet reader, and no other key',
  async (isPrivate) => {
    const desk = await serve({ token: TOKEN, private: isPrivate });
    const [centre, lane] = [
      await withKey(desk, { centre: true }),
      await withKey(desk, { lane: 1 }),
    ];
    const reader = await follow(centre, desk);
    await lane.start({ lane: 1 });
    await desk.mutate('revokeKeys', { centre: true }, 'replayed');
    await expect.poll(reader.refusal).toBe('UNAUTHENTICATED');
    expect(reader.positions()).toEqual([1]);
    await refused(eventsOf(centre), 'UNAUTHENTICATED');
    await lane.bowl({ lane: 1 }, 'X');
    const events = await eventsOf(await withKey(desk, { centre: true }), {}, 'by type');
    expect(events.map(({ by, type }) => `${by} ${type}`)).toEqual([
      'LANE_KEY GameStarted',
      'DESK KeysRevoked',
      'LANE_KEY BallRolled',
    ]);
  },
);

test.each([
  ['clearLane', { lane: 1 }],
  ['startGame', { lane: 1 }],
  ['moveGame', { lane: 1, toLane: 2 }],
])('on a private server, a lane’s key reads a game until %s takes it away', async (name, args) => {
  const desk = await serve({ token: TOKEN, private: true });
  const game = await desk.start({ lane: 1 });
  const reader = await follow(await withKey(desk, { lane: 1 }), desk, { ...game, fromStart: true });
  await desk.mutate('abandonGame', game);
  await expect.poll(reader.positions).toEqual([1, 2]);
  await desk.mutate(name, args, 'replayed');
  await expect.poll(reader.refusal).toBe('FORBIDDEN');
  expect([reader.positions(), desk.centre.feed.readerCount]).toEqual([[1, 2], 0]);
});

test('a centre key reads the CSV, and can neither change anything nor add a file', async () => {
  const desk = await serve({ token: TOKEN, private: true });
  const { key } = await desk.mutate('createKey', { centre: true, readOnly: false }, 'key');
  const headers = { authorization: `Bearer ${key}` };
  expect(await desk.as(key).query('access', {}, 'actor canChange')).toEqual({
    actor: 'CENTRE_KEY',
    canChange: false,
  });
  expect((await fetch(`${desk.url}/games.csv`, { headers })).status).toBe(200);
  expect((await fetch(`${desk.url}/add-games`, { method: 'POST', headers })).status).toBe(403);
});

test('a centre key has a key’s rate', async () => {
  const desk = await serve({ token: TOKEN, rateLimit: 2 });
  const centre = await withKey(desk, { centre: true });
  await refused(Promise.all([1, 2, 3, 4, 5].map(() => eventsOf(centre))), 'RATE_LIMITED');
});

test('centre stands in place of a lane, and false is as if left out', async () => {
  const desk = await serve({ token: TOKEN });
  await refused(withKey(desk, { centre: true, lane: 1 }), 'BAD_USER_INPUT');
  await refused(withKey(desk, { centre: false }), 'BAD_USER_INPUT');
  const lane = await withKey(desk, { centre: false, lane: 1 });
  expect(await lane.query('access', {}, 'actor')).toEqual({ actor: 'LANE_KEY' });
});
