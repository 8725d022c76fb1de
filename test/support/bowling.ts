import fc from 'fast-check';
import { blankSheet } from '../../src/index.js';

export const GAME_167 =
  'Strike, 7, Spare, 9, Miss, Strike, Miss, 8, 8, Spare, Miss, 6, Strike, Strike, Strike, 8, 1';
export const MARKS_167 = 'X|7/|9-|X|-8|8/|-6|X|X|X81';
export const TOTALS_167 = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167];

/** Eight and nine frames of misses. */
export const Z8 = '-- '.repeat(8);
export const Z9 = '-- '.repeat(9);

/** A number is pins, a string a mark, and a list the pins left standing. */
export function asCall(ball) {
  if (Array.isArray(ball)) return { standing: ball };
  if (typeof ball === 'object') return ball;
  return typeof ball === 'number' ? { pins: ball } : { mark: ball };
}

export const bowl = (balls, rules?) =>
  balls.reduce((sheet, ball) => sheet.roll(asCall(ball)), blankSheet(rules));

export const totals = (sheet) => sheet.frames.map((frame) => frame.runningTotal);

export function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    return error;
  }
  throw new Error('It was accepted.');
}

export const anyRules = fc.record({
  scoring: fc.constantFrom('TRADITIONAL', 'CURRENT_FRAME'),
  noTap: fc.constantFrom(null, null, 7, 8, 9),
});

/** Marks to choose, as an index into those allowed. Negative ones count from the end: -2 clears the deck. */
export const anyChoices = fc.array(fc.oneof(fc.nat(11), fc.constant(-2)), {
  maxLength: 30,
  size: 'max',
});

export const choose = (marks, choice) => marks.at(choice % marks.length);
