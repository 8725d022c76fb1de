import { expect, test } from 'vitest';
import { decide, needOpen, reopens, startGame } from '../../src/game/decide.js';
import { statusOf } from '../../src/game/game.js';
import { nextGame } from '../../src/game/next-game.js';
import { refusalOf } from '../support/bowling.js';
import {
  ABANDON,
  after,
  correct,
  gameOf,
  lanesWith,
  marksIn,
  roll,
  RULES,
  started,
  UNDO,
  update,
  upIn,
} from '../support/given.js';

const TWO = gameOf(['Ann', 'Bo']);
const PERFECT = after(gameOf(['Ann']), 'X'.repeat(12));

test('bowlers take turns a frame at a time', () => {
  expect(['7', '72', '72 X'].map((marks) => upIn(after(TWO, marks)))).toEqual([
    'Ann 1.2',
    'Bo 1.1',
    'Ann 2.1',
  ]);
});

test('a late arrival bowls until they have caught up', () => {
  const late = after(TWO, 'X X X X', { type: 'addBowler', newcomer: { name: 'Cy' } });
  expect(['', 'X', 'X X'].map((marks) => upIn(after(late, marks)))).toEqual([
    'Cy 1.1',
    'Cy 2.1',
    'Ann 3.1',
  ]);
});

test('someone who bowls out of turn finishes their frame first', () => {
  expect(upIn(after(TWO, '7', roll(3, { bowler: 2 })))).toBe('Bo 1.2');
});

test('an undo takes back the last ball, and leaves a rename made since', () => {
  const game = after(TWO, 'X 7', update(2, { name: 'Bob' }), UNDO);
  expect(marksIn(game)).toEqual(['X', '']);
  expect(upIn(game)).toBe('Bob 1.1');
});

test('a correction moves no other ball', () => {
  expect(marksIn(after(TWO, 'X 72 9-', correct(1, 1, '8/')))).toEqual(['8/|9-', '72']);
});

test('a game is over when the only bowler still bowling withdraws', () => {
  const game = after(TWO, Array(12).fill(roll('X', { bowler: 1 })), update(2, { withdrawn: true }));
  expect(statusOf(game)).toBe('FINISHED');
});

test('the last bowler can’t withdraw, and an abandoned game takes no ball', () => {
  const out = (bowler) => update(bowler, { withdrawn: true });
  expect(refusalOf(() => after(TWO, out(1), out(2))).code).toBe('BAD_USER_INPUT');
  expect(refusalOf(() => after(TWO, ABANDON, 'X')).code).toBe('GAME_OVER');
});

test('a lane takes a new game only once its own is over', () => {
  const start = (game) =>
    startGame('new', { lane: '1', bowlers: [{ name: 'Cy' }], rules: RULES }, lanesWith(game));
  expect(refusalOf(() => start(TWO)).code).toBe('LANE_BUSY');
  expect(start(PERFECT).lane).toBe('1');
});

test('the next game has those who are still in, with their numbers and handicaps, and blank sheets', () => {
  const over = after(TWO, 'X', update(1, { withdrawn: true }), update(2, { handicap: 9 }), ABANDON);
  expect(started(nextGame(over, [over], {})).bowlers).toMatchObject([
    { number: 2, handicap: 9, card: [] },
  ]);
});

test('a game that has left its lane can be corrected, but not put back in progress', () => {
  const wouldReopen = (command) => reopens(PERFECT, decide(PERFECT, command, lanesWith()));
  expect(wouldReopen(correct(1, 3, '9/'))).toBe(false);
  expect(wouldReopen(UNDO)).toBe(true);
  expect(refusalOf(() => needOpen(PERFECT, PERFECT, lanesWith())).code).toBe('GAME_CLOSED');
});
