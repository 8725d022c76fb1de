import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankSheet, Refusal, scoreNotation } from '../../src/index.js';
import {
  anyChoices,
  anyRules,
  choose,
  GAME_167,
  refusalOf,
  totals,
  TOTALS_167,
  Z9,
} from '../support/bowling.js';

test.each([
  'X|7/|9-|X|-8|8/|-6|X|X|X81',
  'x 7/ 9- x -8 8/ -6 x x x81',
  'X, 7/, 9-, X, -8, S8/, -6, X, X, X81',
  'X7/9-X-8(8)/-6XXX81',
  'X|7/|9-|X|-8|8/|-6|X|X|X||81',
  '| X | 7 / | 9 - | X | - 8 | 8 / | - 6 | X | X | X 8 1 |',
  GAME_167,
  '10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1',
  '[10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1,]',
  '(10;7;3;9;0;10;0;8;8;2;0;6;10;10;10;8;1)',
  '["X", "7/", "9-", "X", "-8", "8/", "-6", "X", "X", "X81"]',
  '\uFEFF×\t73\r\n9–\u00A0× —8 ⑧/ G6 × × × 8 1;',
  'Ｘ　７／　９－ X 08 8S2 06 X X X81',
])('%j is the 167 game', (notation) => {
  expect(totals(scoreNotation(notation))).toEqual(TOTALS_167);
});

test('fouls and splits', () => {
  const sheet = scoreNotation('X X X 72 (8)/ F9 X 7/ 9- XX8');
  expect(totals(sheet)).toEqual([30, 57, 76, 85, 95, 104, 124, 143, 152, 180]);
});

test.each([
  ['', ''],
  ['X 7', 'X|7'],
  ['X|7|', 'X|7'],
  ['7 2 5', '72|5'],
  ['0 10', '-/'],
  ['|1 0|', '1-'],
  ['(8)/ (7)', '(8)/|(7)'],
  ['7S2', '(7)2'],
  ['72S8/', '72|(8)/'],
  ['7* 2 *7 /', '(7)2|(7)/'],
  ['7*2 *8/ X', '(7)2|(8)/|X'],
  ['72*8/X*7-', '72|(8)/|X|(7)-'],
  ['XXXXXXXX72 8 / 9', 'X|X|X|X|X|X|X|X|72|8/9'],
  ['8Spare', '8/'],
  ['foul gutter', 'F-'],
  [`${'9-|'.repeat(9)}9-||`, `${'9-|'.repeat(9)}9-`],
])('%j reads as %j', (notation, marks) => {
  expect(scoreNotation(notation).notation).toBe(marks);
});

test.each([
  ['X|7|9-', /^Frame 2: It lacks a ball/],
  ['X 7 9-', /^Frame 2: It lacks a ball/],
  ['X||7/', /^Frame 2: It has no marks/],
  ['XX|7/', /^Frame 1: It is complete/],
  ['X 10 9-', /^Frame 2: “10” is ambiguous/],
  ['10', /^Frame 1: “10” is ambiguous/],
  ['X S10', /^Frame 2: “10” is ambiguous/],
  ['X|10', /^Frame 2: “10” is ambiguous/],
  ['-X', /^Frame 1: Only a rack’s first ball can be a strike/],
  ['X /', /^Frame 2: .* can’t be a spare/],
  ['74', /^Frame 1: There are 3 pins standing/],
  ['43 ⑤⑥', /^Frame 2: /],
  ['5(4)', /^Frame 1: .*split/],
  ['(9)/', /^Frame 1: A split leaves/],
  ['X 9*/', /^Frame 2: A split leaves/],
  ['X 72*', /^Frame 2: Only a rack’s first ball can leave a split/],
  ['6,2,8,1,5,3,19', /^Frame 4: “19” isn’t one ball/],
  ['10,7,2,8,1,53', /^Frame 4: “53” isn’t one ball/],
  ['6 2 8 1 q 3', /^Frame 3: “q” isn’t one ball/],
  ['X X X 7 9-', /^Frame 4: It lacks a ball/],
  ['X 7?', /^Frame 2: Can’t read “\?”/],
  [`${Z9} 72 X`, /^Frame 10: It is complete/],
  ['X'.repeat(13), /^Frame 10: It is complete/],
])('%j is refused', (notation, message) => {
  expect(refusalOf(() => scoreNotation(notation))).toMatchObject({
    code: 'INVALID_NOTATION',
    message: expect.stringMatching(message),
  });
});

test('marks are at most 500 characters', () => {
  expect(scoreNotation('X'.padEnd(500)).score).toBe(10);
  expect(refusalOf(() => scoreNotation('X'.padEnd(501))).code).toBe('LIMIT_EXCEEDED');
});

test('writing marks and reading them back changes nothing', () => {
  fc.assert(
    fc.property(anyChoices, anyRules, (choices, rules) => {
      let sheet = blankSheet(rules);
      for (const choice of choices) {
        if (sheet.finished) break;
        const mark = choose(sheet.allowedMarks, choice);
        sheet = sheet.roll({
          mark,
          split: sheet.allowedMarks.includes('X') && /[2468]/.test(mark),
        });
      }
      const { notation, table } = sheet;
      for (const written of [
        notation,
        table[1],
        notation.replaceAll('|', ' '),
        notation.replaceAll('|', ''),
      ]) {
        expect(scoreNotation(written, rules).frames).toEqual(sheet.frames);
      }
    }),
    { numRuns: 500 },
  );
});

test('random text is scored or refused cleanly', () => {
  const unit = fc.constantFrom(...'Xx/-FG0123456789S*()|| ,;[]⑧', 'Strike', 'spare', '10');
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit }), fc.string({ unit: 'binary' })),
      anyRules,
      (text, rules) => {
        let sheet;
        try {
          sheet = scoreNotation(text, rules);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
          expect(error.message).toMatch(/^Frame ([1-9]|10): /);
          return;
        }
        expect(scoreNotation(sheet.notation, rules).score).toBe(sheet.score);
      },
    ),
    { numRuns: 5000 },
  );
});
