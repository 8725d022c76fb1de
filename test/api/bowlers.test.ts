import { expect, test } from 'vitest';
import { named, range, refused } from '../support/client.js';
import { serve } from '../support/server.js';

const rules = { handicap: { base: 220, percent: 70 }, noTap: 9 };

test('a handicap is given or worked out, and no-tap can differ by bowler', async () => {
  const api = await serve();
  const bowlers = [
    { name: ' Ann ', average: 130 },
    { name: '李雷', handicap: 20, noTap: 10 },
    { name: 'Cy', noTap: 7 },
  ];
  const board = await api.bowl(await api.start({ bowlers, rules }), [9, 9, 0, 7]);
  expect(board.bowlers).toMatchObject([
    { name: 'Ann', average: 130, handicap: 63, noTap: 9, notation: 'X', scoreWithHandicap: 73 },
    {
      name: '李雷',
      average: null,
      handicap: 20,
      noTap: null,
      notation: '9-',
      scoreWithHandicap: 29,
    },
    { handicap: 0, noTap: 7, notation: 'X' },
  ]);
});

test('an average needs no rule, and a handicap given with it wins', async () => {
  const api = await serve();
  const handicapOf = async (bowler, more) =>
    (
      await api.board(
        await api.start({ bowlers: [{ name: 'Ann', average: 130, ...bowler }], ...more }),
      )
    ).bowlers[0].handicap;
  expect(await handicapOf({})).toBe(0);
  expect(await handicapOf({ handicap: 0 }, { rules })).toBe(0);
});

test.each([
  { bowlers: [] },
  { bowlers: named(...range(1, 13).map(String)) },
  { bowlers: named(' ') },
  { bowlers: named('\u200B') },
  { bowlers: named('a'.repeat(41)) },
  { bowlers: named('a\nb') },
  { bowlers: named('a\u202Eb') },
  { bowlers: [{ name: 'Ann', handicap: 301 }] },
  { bowlers: [{ name: 'Ann', noTap: 6 }] },
  { rules: { handicap: { base: 220, percent: 101 } } },
  { lane: 'x'.repeat(33) },
])('no game starts with %j', async (args) => {
  await refused((await serve()).start(args), 'BAD_USER_INPUT');
});

test('a name’s length is in characters, not bytes or code units', async () => {
  const api = await serve();
  const name = '🎳'.repeat(40);
  expect((await api.board(await api.start({ bowlers: named(name) }))).bowlers[0].name).toBe(name);
});

test('a late arrival catches up, and all their frames are new', async () => {
  const api = await serve();
  const game = await api.start();
  await api.bowl(game, 'X X');
  const { scoreboard } = await api.mutate('addBowler', { ...game, bowler: { name: 'Bo' } });
  expect(scoreboard.updatedFrames.map((frame) => frame.bowlerNumber)).toEqual(Array(10).fill(2));
  expect((await api.bowl(game, '72 81 9')).bowlers.map((bowler) => bowler.notation)).toEqual([
    'X|X|9',
    '72|81',
  ]);
});

test('a game has at most twelve bowlers, the withdrawn included', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: named(...range(1, 12).map(String)) });
  await api.mutate('updateBowler', { ...game, bowlerNumber: 12, withdrawn: true });
  await refused(api.mutate('addBowler', { ...game, bowler: { name: 'Bo' } }), 'LIMIT_EXCEEDED');
});

test('a withdrawn bowler keeps their frames, is passed over, and can come back', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: named('Ann', 'Bo') });
  const update = async (bowlerNumber, changes) =>
    (await api.mutate('updateBowler', { ...game, bowlerNumber, ...changes })).scoreboard;
  await api.bowl(game, '7');
  expect((await update(1, { withdrawn: true })).bowlers[0]).toMatchObject({
    notation: '7',
    maxScore: 7,
  });
  await refused(update(2, { withdrawn: true }), 'BAD_USER_INPUT');
  await refused(update(2, {}), 'BAD_USER_INPUT');
  await refused(api.bowl(game, [{ pins: 1, bowlerNumber: 1 }]), 'INVALID_ROLL');
  expect((await api.bowl(game, 'X'.repeat(12))).status).toBe('FINISHED');
  expect((await update(1, { withdrawn: false })).turn).toMatchObject({
    bowler: { number: 1 },
    ball: 2,
  });
  await refused(api.bowl(game, [{ pins: 1, bowlerNumber: 2 }]), 'INVALID_ROLL');
});
