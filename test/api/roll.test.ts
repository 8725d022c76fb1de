import { expect, test } from 'vitest';
import { GAME_167, MARKS_167, totals, TOTALS_167, Z9 } from '../support/bowling.js';
import { named, refused } from '../support/client.js';
import { serve } from '../support/server.js';

test('the 167 game, sent in words', async () => {
  const api = await serve();
  const board = await api.bowl(await api.start(), GAME_167.split(', '));
  expect(board).toMatchObject({ status: 'FINISHED', version: 18, turn: null, lane: null });
  expect(board.bowlers[0]).toMatchObject({ name: 'Bowler 1', notation: MARKS_167, score: 167 });
  expect(totals(board.bowlers[0])).toEqual(TOTALS_167);
});

test('bowlers take turns, a frame each', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: named('Ann', 'Bo') });
  const turns = [];
  for (const mark of '72X9/') {
    const { turn } = await api.bowl(game, [mark]);
    turns.push([turn.bowler.number, turn.frame, turn.ball, turn.pinsStanding]);
  }
  expect(turns).toEqual([
    [1, 1, 2, 3],
    [2, 1, 1, 10],
    [1, 2, 1, 10],
    [1, 2, 2, 1],
    [2, 2, 1, 10],
  ]);
});

test('of two bowlers in the middle of a frame, the one who bowled last is up', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: named('Ann', 'Bo', 'Cy') });
  const board = await api.bowl(game, [7, { pins: 5, bowlerNumber: 3 }]);
  expect(board.turn.bowler.number).toBe(3);
  expect((await api.bowl(game, [1])).turn.bowler.number).toBe(1);
});

test('standing pins give the count, the split and the next rack', async () => {
  const api = await serve();
  const board = await api.bowl(await api.start(), [[10, 7]]);
  expect(board.bowlers[0].frames[0].balls).toEqual([
    { mark: '8', pins: 8, standing: [7, 10], split: true, foul: false },
  ]);
  expect(board.turn).toMatchObject({ standing: [7, 10], allowedMarks: ['-', '1', '/', 'F'] });
  expect(board.lastChange).toMatchObject({
    kind: 'BALL_ROLLED',
    by: 'DESK',
    summary: 'Bowler 1 rolled (8) in frame 1.',
  });
});

test('updatedFrames has the frame bowled in, and those that it pays', async () => {
  const api = await serve();
  const board = await api.bowl(await api.start(), '72 X X 4');
  expect(board.updatedFrames.map((frame) => [frame.number, frame.runningTotal])).toEqual([
    [2, 33],
    [3, null],
    [4, null],
  ]);
});

test('a last ball of zero ends the game, and watchers get that version', async () => {
  const api = await serve();
  const game = await api.start();
  const watcher = await api.watch(game);
  await api.bowl(game, `${Z9} X7 0`);
  await watcher.until({ status: 'FINISHED', bowlers: [{ settledScore: 17 }] });
});

test('the ball earned by a tenth-frame spare can be entered', async () => {
  const api = await serve();
  const game = await api.start();
  expect(await api.bowl(game, `${Z9} 7/`)).toMatchObject({
    bowlers: [{ thirdBall: 'EARNED', rollsRemaining: 1 }],
    turn: { ball: 3, pinsStanding: 10 },
  });
  expect((await api.bowl(game, [5])).bowlers[0].score).toBe(15);
});

test.each([
  [{ pins: 11 }, 'INVALID_ROLL'],
  [{ pins: -1 }, 'INVALID_ROLL'],
  [{ pins: 4 }, 'INVALID_ROLL'],
  [{ mark: 'X' }, 'INVALID_ROLL'],
  [{}, 'BAD_USER_INPUT'],
  [{ pins: 1, mark: '1' }, 'BAD_USER_INPUT'],
  [{ pins: 1, lane: 1 }, 'BAD_USER_INPUT'],
  [{ pins: 1, bowlerNumber: 0, expectedVersion: 1 }, 'BAD_USER_INPUT'],
  [{ pins: 1, gameId: undefined }, 'BAD_USER_INPUT'],
  [{ pins: 1, bowlerNumber: 2 }, 'BAD_USER_INPUT'],
  [{ pins: 1, gameId: undefined, lane: 1, expectedVersion: 2 }, 'BAD_USER_INPUT'],
  [{ pins: 1, gameId: undefined, lane: 'no lane' }, 'BAD_USER_INPUT'],
  [{ pins: 1, requestId: 'naïve' }, 'BAD_USER_INPUT'],
  [{ pins: 11, gameId: 'nope' }, 'GAME_NOT_FOUND'],
  [{ pins: 1, gameId: undefined, lane: 2 }, 'GAME_NOT_FOUND'],
  [{ pins: 11, expectedVersion: 1 }, 'VERSION_CONFLICT'],
])('after a 7, %j is %s and changes nothing', async (args, code) => {
  const api = await serve();
  const game = await api.start({ lane: 1 });
  const before = await api.bowl(game, [7]);
  await refused(api.mutate('roll', { ...game, ...args }), code);
  expect(await api.board(game)).toEqual(before);
});

test('a refusal says what can be bowled, and has no stack trace', async () => {
  const api = await serve();
  await api.bowl(await api.start({ lane: 1 }), [7]);
  const { errors } = await api.post('mutation { roll(lane: 1, pins: 4) { replayed } }');
  expect(errors[0].message).toBe('There are 3 pins standing, so 4 can’t fall. Enter 0 to 3.');
  expect(errors[0].extensions).toEqual({
    code: 'INVALID_ROLL',
    pinsStanding: 3,
    allowedMarks: ['-', '1', '2', '/', 'F'],
  });
});

test('a game that is over takes no ball, bowler or abandonment', async () => {
  const api = await serve();
  const [finished, abandoned] = [await api.start(), await api.start()];
  await api.bowl(finished, 'X'.repeat(12));
  await api.bowl(abandoned, 'X');
  const { scoreboard } = await api.mutate('abandonGame', abandoned);
  expect(scoreboard).toMatchObject({
    status: 'ABANDONED',
    turn: null,
    bowlers: [{ score: 10, maxScore: 10 }],
  });
  for (const game of [finished, abandoned]) {
    await refused(api.bowl(game, [11]), 'GAME_OVER');
    await refused(api.mutate('addBowler', { ...game, bowler: { name: 'Bo' } }), 'GAME_OVER');
    await refused(api.mutate('abandonGame', game), 'GAME_OVER');
  }
});

test('when one of several fields is refused, those before it stand and those after don’t run', async () => {
  const api = await serve();
  await api.start({ lane: 1 });
  const rolls = [7, 4, 2].map((pins) => `p${pins}: roll(lane: 1, pins: ${pins}) { replayed }`);
  expect((await api.post(`mutation { ${rolls} }`)).errors).toMatchObject([{ path: ['p4'] }]);
  expect((await api.board({ lane: 1 })).bowlers[0].notation).toBe('7');
});

test('scoreNotation stores nothing, and its ids follow from the marks', async () => {
  const api = await serve();
  const score = (notation, rules?) =>
    api.query('scoreNotation', { notation, rules }, 'score frames { id bowlerNumber }');
  expect(await score('X 7/')).toEqual(await score('10, 7, 3'));
  expect((await score('X 7/')).frames[0].id).not.toBe((await score('X 8/')).frames[0].id);
  expect((await score('X 7/', { scoring: 'CURRENT_FRAME' })).score).toBe(47);
  await refused(score('X 74'), 'INVALID_NOTATION');
  expect((await api.query('games', {}, 'nodes { id }')).nodes).toEqual([]);
});
