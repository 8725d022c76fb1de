import { expect, test } from 'vitest';
import { sheetOf } from '../../src/game/game.js';
import { nextGame } from '../../src/game/next-game.js';
import { seriesTotals } from '../../src/game/series.js';
import { laneFor } from '../../src/game/turn.js';
import { refusalOf } from '../support/bowling.js';
import {
  ABANDON,
  after,
  correct,
  gameOf,
  marksIn,
  roll,
  RULES,
  started,
  UNDO,
  update,
  upIn,
} from '../support/given.js';

const TWO = gameOf(['Ann', 'Bo']);
const HANDICAP = { handicap: { base: 200, percent: 50 } };
const following = (series, command = {}) => started(nextGame(series[0], series, command));

test('a ball for a turn that has passed is refused, in a bowler’s words', () => {
  const ball = roll(3, { expected: { bowler: 1, frame: 1, ball: 1 } });
  expect(marksIn(after(TWO, update(2, { name: 'Bob' }), ball))).toEqual(['3', '']);
  expect(refusalOf(() => after(TWO, '3', ball))).toMatchObject({
    code: 'TURN_CONFLICT',
    message: expect.stringContaining('Ann is up, with ball 2 of frame 1'),
  });
});

test('someone who is away is passed over, even in mid-frame, and catches up once back', () => {
  const away = after(TWO, '7', update(1, { away: true }), 'X X');
  expect(upIn(away)).toBe('Bo 3.1');
  expect(upIn(after(away, update(1, { away: false }), '2'))).toBe('Ann 2.1');
});

test('someone who is away is up once everyone else has finished, and isn’t away in the next game', () => {
  const game = after(TWO, update(1, { away: true }), 'X'.repeat(12));
  expect(upIn(game)).toBe('Ann 1.1');
  expect(upIn(following([game]))).toBe('Ann 1.1');
});

test('a new average brings a new handicap, unless one is given with it', () => {
  const handicapAfter = (game, changes) => after(game, update(1, changes)).bowlers[0].handicap;
  const game = gameOf([{ name: 'Ann', handicap: 5 }], HANDICAP);
  expect(handicapAfter(game, { average: 100 })).toBe(50);
  expect(handicapAfter(game, { average: 100, handicap: 7 })).toBe(7);
  expect(handicapAfter(gameOf([{ name: 'Ann', handicap: 5 }]), { average: 100 })).toBe(5);
});

test('a bowler’s no-tap can change only before their first ball', () => {
  expect(marksIn(after(TWO, '9/', update(2, { noTap: 8 }), '8'))).toEqual(['9/', 'X']);
  expect(refusalOf(() => after(TWO, '9', update(1, { noTap: 9 }))).code).toBe('BAD_USER_INPUT');
});

test('undoing a correction that emptied a sheet brings back the no-tap that it was bowled under', () => {
  expect(marksIn(after(TWO, '9', correct(1, 1, ''), update(1, { noTap: 9 }), UNDO))).toEqual([
    '9',
    '',
  ]);
});

test.each([
  [[[7, 10], [7]], '81', '81', null],
  [[[7, 10], [7]], '8/', '(8)/', [7, 10]],
  [[[7, 10], [7]], '(8)1', '(8)1', [7, 10]],
  [
    [
      [6, 10],
      [6, 10],
    ],
    '(8)-',
    '(8)-',
    null,
  ],
  [[{ pins: 8, split: true }, 1], '8/', '(8)/', null],
])('a frame bowled as %j and corrected to %s reads %s', (balls, typed, marks, standing) => {
  const sheet = sheetOf(
    after(
      TWO,
      balls.map((ball) => roll(ball)),
      correct(1, 1, typed),
    ).bowlers[0],
  );
  expect(sheet.notation).toEqual(marks);
  expect(sheet.frames[0].balls[0].standing).toEqual(standing);
});

test('a frame can be corrected by the pins that each ball left', () => {
  const byPins = (...standing) =>
    after(TWO, '72', { type: 'correctFrame', bowler: 1, frame: 1, standing });
  expect(marksIn(byPins([7, 10], []))).toEqual(['(8)/', '']);
  expect(refusalOf(() => byPins([7], [10])).message).toMatch(/^Frame 1: Pin 10 has already fallen/);
  expect(refusalOf(() => byPins([], [])).code).toBe('INVALID_NOTATION');
});

test('the next game can change the order, and bring back someone who left games ago', () => {
  const first = after(TWO, update(1, { withdrawn: true, handicap: 9 }), ABANDON);
  const second = after(following([first]), ABANDON);
  expect(following([second, first], { bowlers: [2, 1] }).bowlers).toMatchObject([
    { name: 'Bo' },
    { name: 'Ann', handicap: 9, withdrawn: false },
  ]);
  expect(refusalOf(() => following([second, first], { bowlers: [3] })).code).toBe('BAD_USER_INPUT');
});

test('new rules change what came from the old ones, and leave what a bowler was given', () => {
  const bowlers = [
    { name: 'Ann', average: 100 },
    { name: 'Kid', average: 100, handicap: 50, noTap: 8 },
  ];
  const under = (game, rules) => following([game], { rules: { ...RULES, ...rules } });
  const second = under(gameOf(bowlers, { noTap: 9, ...HANDICAP }), {
    noTap: 8,
    handicap: { base: 200, percent: 90 },
  });
  const terms = (game) => game.bowlers.map(({ handicap, noTap }) => [handicap, noTap]);
  expect(terms(second)).toEqual([
    [90, 8],
    [50, 8],
  ]);
  expect(terms(under(second, {}))).toEqual([
    [0, null],
    [50, 8],
  ]);
});

test('a game that someone never bowled in adds nothing to their series, not even a handicap', () => {
  const game = gameOf([
    { name: 'Ann', handicap: 10 },
    { name: 'Bo', handicap: 20 },
  ]);
  const totals = (...commands) =>
    seriesTotals([after(game, ...commands)]).map((each) => each.scoreWithHandicap);
  expect(totals('-')).toEqual([10, 20]);
  expect(totals('-', ABANDON)).toEqual([10, 0]);
  expect(totals(update(1, { withdrawn: true }))).toEqual([0, 20]);
});

test('a series remembers only so many teams, and those still bowling keep their lanes', () => {
  const lanesIn = (game) =>
    game.bowlers.map((bowler) => laneFor(bowler, 1, { ...game, secondLane: '2', gameNumber: 1 }));
  let game = gameOf([{ name: 'Ann', team: 'Reds' }]);
  for (let round = 1; round <= 35; round++) {
    const joining = [...'abcdefghi'].map((each) => ({
      type: 'addBowler',
      newcomer: { name: each, team: `${each}${round}` },
    }));
    const over = after(game, ...joining, ABANDON);
    const staying = [0, 4, 9].map((place) => over.bowlers[place].number);
    game = following([over], { bowlers: staying });
    expect(lanesIn(game)).toEqual([0, 4, 9].map((place) => lanesIn(over)[place]));
  }
  expect(game.earlierTeams.length).toBeLessThanOrEqual(25);
});
