import { describe, expect, test } from 'vitest';
import { blankSheet, scoreNotation } from '../../src/index.js';
import { handicapFor } from '../../src/rules/handicap.js';
import {
  bowl,
  GAME_167,
  MARKS_167,
  refusalOf,
  totals,
  TOTALS_167,
  Z8,
  Z9,
} from '../support/bowling.js';

describe('scoring', () => {
  test('the 167 game, called in words', () => {
    const sheet = bowl(GAME_167.split(', '));
    expect(sheet.notation).toBe(MARKS_167);
    expect(totals(sheet)).toEqual(TOTALS_167);
    expect(sheet.table).toEqual([
      '|   1 |   2 |   3 |   4 |   5 |   6 |   7 |   8 |   9 |    10 |',
      '|   X | 7 / | 9 - |   X | - 8 | 8 / | - 6 |   X |   X | X 8 1 |',
      '|  20 |  39 |  48 |  66 |  74 |  84 |  90 | 120 | 148 |   167 |',
    ]);
  });

  test('the score counts every point earned so far', () => {
    const turns = [[1, 4], [4, 5], [6, 4], [5, 5], [10], [0, 1], [7, 3], [6, 4], [10], [2, 8], [6]];
    const scores = turns.map((_, at) => bowl(turns.slice(0, at + 1).flat()).score);
    expect(scores).toEqual([5, 14, 24, 39, 59, 61, 71, 87, 107, 127, 133]);
  });

  test('a total waits for its bonus balls, but marks show at once', () => {
    const sheet = bowl([4, 5, 4, 5, 5, 5]);
    expect(totals(sheet).slice(0, 3)).toEqual([9, 18, null]);
    expect(sheet.frames[2]).toMatchObject({
      marks: ['5', '/'],
      kind: 'SPARE',
      bonusBallsPending: 1,
      score: null,
    });
    expect(sheet).toMatchObject({ score: 28, settledScore: 18, maxScore: 248 });
  });

  test('twelve strikes are 300 and twenty misses are 0', () => {
    expect(bowl(Array(12).fill(10))).toMatchObject({
      score: 300,
      finished: true,
      strikeStreak: 12,
    });
    expect(bowl(Array(20).fill(0))).toMatchObject({ score: 0, finished: true, strikeStreak: 0 });
  });

  test('a miss is one of a strike’s two bonus balls', () => {
    const sheet = bowl([10, 1, 0, 6, 3, 10, 0, 6, 4, 2, 10, 6, 4, 1, 0, 1, 3]);
    expect(totals(sheet)).toEqual([11, 12, 21, 37, 43, 49, 69, 80, 81, 85]);
  });

  test('the ninth gets its second bonus ball from the tenth', () => {
    const sheet = scoreNotation(`${Z8} X X72`);
    expect(sheet.frames[8]).toMatchObject({ countedPins: [10, 10, 7], score: 27 });
    expect(sheet.score).toBe(46);
  });

  test('a foul counts nothing, and all ten are set again', () => {
    expect(bowl(['F', 10, 5]).frames[0]).toMatchObject({ marks: ['F', '/'], score: 15 });
    expect(bowl([7, 'F']).frames[0]).toMatchObject({ kind: 'OPEN', score: 7 });
    expect(scoreNotation(`${Z9} XF/`).score).toBe(20);
  });

  test('a roll leaves the sheet before it as it was', () => {
    const before = bowl([7]);
    before.roll({ pins: 2 });
    expect(before.notation).toBe('7');
  });
});

describe('where a bowler stands', () => {
  test.each([
    ['', 1, 2, 'UNDECIDED'],
    ['7', 1, 1, 'UNDECIDED'],
    ['X', 2, 2, 'UNDECIDED'],
    [Z9, 10, 2, 'UNDECIDED'],
    [`${Z9} 7`, 10, 1, 'UNDECIDED'],
    [`${Z9} 7/`, 10, 1, 'EARNED'],
    [`${Z9} X`, 10, 2, 'EARNED'],
    [`${Z9} X7`, 10, 1, 'EARNED'],
    [`${Z9} 72`, null, 0, 'NOT_EARNED'],
    [`${Z9} X72`, null, 0, 'EARNED'],
  ])('after “%s”', (marks, currentFrame, rollsRemaining, thirdBall) => {
    expect(scoreNotation(marks)).toMatchObject({ currentFrame, rollsRemaining, thirdBall });
  });

  test.each([
    ['', '-123456789XF'],
    ['7', '-12/F'],
    ['-', '-123456789/F'],
    [`${Z9} X6`, '-123/F'],
    [`${Z9} 7/`, '-123456789XF'],
    [`${Z9} 72`, ''],
  ])('after “%s” the next mark is one of %s', (marks, allowed) => {
    expect(scoreNotation(marks).allowedMarks.join('')).toBe(allowed);
  });
});

describe('a ball that can’t be bowled', () => {
  test.each([
    [[11], /10 pins standing/],
    [[-1], /Enter 0 to 10/],
    [[2.5], /Enter 0 to 10/],
    [[7, 4], /3 pins standing/],
    [[9, '2'], /is 1 pin standing/],
    [['Spare'], /first ball can’t be a spare/],
    [['Miss', 'X'], /Enter \/ for a spare/],
    [['banana'], /isn’t a mark/],
    [['constructor'], /isn’t a mark/],
    [[[7, 10], [5]], /Pin 5 has already fallen/],
    [[8, [1, 2, 3]], /can’t leave 3/],
    [[{ pins: 9, split: true }], /2 to 9 pins/],
    [[{ mark: 'F', split: true }], /2 to 9 pins/],
    [[5, { pins: 2, split: true }], /first ball/],
  ])('%j is refused', (balls, reason) => {
    expect(refusalOf(() => bowl(balls))).toMatchObject({
      code: 'INVALID_ROLL',
      message: expect.stringMatching(reason),
    });
  });

  test.each([[{}], [{ pins: 1, mark: '1' }], [{ standing: [11] }], [{ standing: [7, 7] }]])(
    '%j is bad input',
    (call) => {
      expect(refusalOf(() => blankSheet().roll(call)).code).toBe('BAD_USER_INPUT');
    },
  );

  test('the rack isn’t set again between the tenth’s fill balls', () => {
    const refusal = refusalOf(() => scoreNotation(`${Z9} X6`).roll({ pins: 10 }));
    expect(refusal).toMatchObject({ code: 'INVALID_ROLL', details: { pinsStanding: 4 } });
    expect(scoreNotation(`${Z9} XX6`).score).toBe(26);
  });
});

describe('formats', () => {
  test('under no-tap, nine on a first ball is a strike, but a spare takes all ten', () => {
    const sheet = bowl([[10], 0, 9, 8, 1], { noTap: 9 });
    expect(sheet.notation).toBe('X|-9|81');
    expect(sheet.frames[0]).toMatchObject({
      countedPins: [10, 0, 9],
      balls: [{ pins: 9, standing: [10] }],
    });
    expect(sheet.allowedMarks.join('')).toBe('-12345678XF');
  });

  test('a no-tap strike is never a split', () => {
    expect(bowl([[7, 10]], { noTap: 8 }).frames[0].balls).toMatchObject([
      { mark: 'X', split: false },
    ]);
    expect(refusalOf(() => bowl([{ pins: 8, split: true }], { noTap: 8 })).code).toBe(
      'INVALID_ROLL',
    );
  });

  test('under current-frame scoring no frame waits, and the tenth has no third ball', () => {
    const sheet = scoreNotation('X 7/ 72 X X X X X X X', { scoring: 'CURRENT_FRAME' });
    expect(sheet.frames.slice(0, 3).map((frame) => frame.countedPins)).toEqual([
      [10, 10, 10],
      [7, 3, 7],
      [7, 2],
    ]);
    expect(sheet).toMatchObject({ score: 266, finished: true, thirdBall: 'NOT_EARNED' });
  });

  test.each([[{ noTap: 6 }], [{ noTap: 10 }], [{ scoring: 'DUCKPIN' }]])(
    '%j are no rules',
    (rules) => {
      expect(refusalOf(() => blankSheet(rules)).code).toBe('BAD_USER_INPUT');
    },
  );

  test('a handicap drops fractions, and is never negative', () => {
    expect(
      [130, 131, 250].map((average) => handicapFor(average, { base: 220, percent: 70 })),
    ).toEqual([63, 62, 0]);
  });
});

describe('statistics', () => {
  test('include the tenth’s extra racks', () => {
    expect(scoreNotation(`${Z9} X(8)/`).stats).toEqual({
      strikes: 1,
      spares: 1,
      openFrames: 9,
      splits: 1,
      splitsConverted: 1,
      fouls: 0,
      firstBallAverage: 18 / 11,
    });
  });

  test('count a foul as a first ball of nothing', () => {
    expect(scoreNotation('F9 (8)1').stats).toMatchObject({
      fouls: 1,
      splits: 1,
      splitsConverted: 0,
      firstBallAverage: 4,
    });
    expect(blankSheet().stats.firstBallAverage).toBeNull();
  });
});

test('a sheet keeps all its figures as JSON', () => {
  const sheet = blankSheet().roll({ mark: 'X' }).roll({ pins: 7 });
  const getters = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(sheet)));
  const figures = getters.filter(([, { get }]) => get).map(([name]) => [name, sheet[name]]);
  const json = JSON.parse(JSON.stringify(sheet));
  expect(json).toEqual({ frames: sheet.frames, ...Object.fromEntries(figures) });
  expect(json.score).toBe(24);
});
