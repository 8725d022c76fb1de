import { expect, test } from 'vitest';
import { named, refused } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const FIRST_BALL = { bowlerNumber: 1, frame: 1, ball: 1 };

test('expectedTurn works by lane, and is no part of what a requestId means', async () => {
  const api = await serve();
  await api.start({ lane: 1 });
  const ball = { lane: 1, standing: [7, 10], requestId: 'a' };
  expect(
    await api.mutate(
      'roll',
      { ...ball, expectedTurn: FIRST_BALL },
      'change { ball { mark split } }',
    ),
  ).toEqual({
    change: { ball: { mark: '8', split: true } },
  });
  expect((await api.mutate('roll', ball)).replayed).toBe(true);
  await refused(
    api.mutate('roll', { lane: 1, pins: 1, expectedTurn: FIRST_BALL }),
    'TURN_CONFLICT',
  );
});

test.each([
  ['correctFrame', { bowlerNumber: 1, frame: 1 }],
  ['correctFrame', { bowlerNumber: 1, frame: 1, notation: 'X', standing: [[]] }],
  ['correctFrame', { bowlerNumber: 1, frame: 1, standing: [[11]] }],
  ['updateBowler', { bowlerNumber: 1, noTap: 6 }],
  ['updateBowler', { bowlerNumber: 1, average: 301 }],
  ['nextGame', { bowlerNumbers: [] }],
  ['nextGame', { bowlerNumbers: [1, 1] }],
  ['nextGame', { bowlerNumbers: [2] }],
])('%s %j is bad input', async (name, args) => {
  const api = await serve();
  await api.bowl(await api.start({ lane: 1 }), 'X');
  await api.mutate('abandonGame', { lane: 1 });
  await refused(api.mutate(name, { lane: 1, ...args }), 'BAD_USER_INPUT');
});

test('a bowler comes back from a game that the node has had to read again', async () => {
  const db = scratch();
  const before = await serve({ db });
  await before.start({ lane: 1, bowlers: named('Ann', 'Bo') });
  await before.mutate('updateBowler', { lane: 1, bowlerNumber: 1, withdrawn: true });
  for (const name of ['abandonGame', 'nextGame', 'abandonGame']) {
    await before.mutate(name, { lane: 1 });
  }
  const next = await (await serve({ db })).mutate('nextGame', { lane: 1, bowlerNumbers: [2, 1] });
  expect(next.scoreboard).toMatchObject({
    bowlers: named('Bo', 'Ann'),
    turn: { bowler: { number: 2 } },
  });
});

test('seriesUpdated tells of starts, ends and late corrections, and not of each ball', async () => {
  const db = scratch();
  const [api, there] = [await serve({ db }), await serve({ db })];
  const first = await api.start({ lane: 1 });
  const watcher = await there.watch(first, 'games { version } bowlers { score }', 'seriesUpdated');
  await api.bowl(first, '72');
  await api.mutate('abandonGame', first);
  await api.mutate('nextGame', first);
  await api.bowl({ lane: 1 }, '5');
  await api.mutate('correctFrame', { ...first, bowlerNumber: 1, frame: 1, notation: '71' });
  await watcher.until({ bowlers: [{ score: 13 }] });
  expect(watcher.seen().map(({ games }) => games.map(({ version }) => version))).toEqual([
    [1],
    [4],
    [4, 1],
    [5, 2],
  ]);
  watcher.feed.stop();
  await expect.poll(() => there.centre.watchers.count).toBe(0);
  await refused(api.watch({ gameId: 'nope' }, 'games { id }', 'seriesUpdated'), 'GAME_NOT_FOUND');
});

test.each(['lane', 'series'])(
  'revoking a %s’s keys ends them on every node, for good, and no others',
  async (kind) => {
    const settings = { db: scratch(), token: TOKEN, private: true };
    const [desk, there] = [await serve(settings), await serve(settings)];
    const game = await desk.start({ lane: 1 });
    const [address, other] = kind === 'lane' ? [{ lane: 1 }, game] : [game, { lane: 1 }];
    const { key } = await desk.mutate('createKey', address, 'key');
    const spared = await withKey(desk, other);
    const { feed } = await there.as(key).watch({ lane: 1 });

    const revoke = () => desk.mutate('revokeKeys', { ...address, requestId: 'a' }, 'replayed');
    expect(await revoke()).toEqual({ replayed: false });
    await refused(there.as(key).bowl(game, 'X'), 'UNAUTHENTICATED');
    await expect
      .poll(() => feed.results.at(-1).errors?.[0].extensions.code)
      .toBe('UNAUTHENTICATED');
    await refused((await serve(settings)).as(key).board(game), 'UNAUTHENTICATED');

    const later = await withKey(there, address);
    expect(await revoke()).toEqual({ replayed: true });
    await later.bowl(game, 'X');
    expect((await spared.bowl(game, 'X')).version).toBe(3);
  },
);

test('a request that is cancelled can never land, and one that has landed can’t be cancelled', async () => {
  const api = await serve();
  const game = await api.start();
  const cancel = (requestId) => api.mutate('cancelRequest', { requestId }, 'replayed');
  await api.mutate('roll', { ...game, pins: 3, requestId: 'early' });
  await refused(cancel('early'), 'REQUEST_ID_REUSED');
  expect(await cancel('late')).toEqual({ replayed: false });
  expect(await cancel('late')).toEqual({ replayed: true });
  await refused(api.mutate('roll', { ...game, pins: 4, requestId: 'late' }), 'REQUEST_ID_REUSED');
  expect((await api.board(game)).version).toBe(2);
});

test('access says whether a key can change one game', async () => {
  const desk = await serve({ token: TOKEN });
  const [own, other] = [await desk.start({ lane: 1 }), await desk.start({ lane: 2 })];
  const party = await withKey(desk, own);
  const answers = [own, other, { gameId: 'nope' }].map((game) =>
    party.query('access', game, 'canChange'),
  );
  expect((await Promise.all(answers)).map(({ canChange }) => canChange)).toEqual([
    true,
    false,
    false,
  ]);
});
