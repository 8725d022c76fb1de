import { expect, test } from 'vitest';
import { Profile } from '../../src/profile/profile.js';
import { resultOf } from '../../src/profile/result.js';
import { ABANDON, after, gameOf, roll, update } from '../support/given.js';

const ANN = gameOf(['Ann']);
const misses = (frames) => '--'.repeat(frames);

function profileOf(...games) {
  const profile = new Profile('Ann');
  for (const game of games) {
    const result = resultOf(game.bowlers[0], game);
    if (result) profile.add(result);
  }
  return profile;
}

const costOf = (game, pins) =>
  profileOf(game).leaves.find((leave) => leave.pins.join() === pins.join())?.pinsLost;

test('a missed ten pin costs the pin, the next ball, and a strike’s bonus before it', () => {
  expect(costOf(after(ANN, 'X', roll([10]), '- 72', misses(7)), [10])).toBe(1 + 7 + 1);
});

test('a spare missed in the tenth costs only its pins, since the fill ball was never bowled', () => {
  expect(costOf(after(ANN, misses(9), roll([6, 10]), '1'), [6, 10])).toBe(1);
});

test('a leave needs its pins to be known, and a second ball to be bowled at it', () => {
  const game = after(ANN, '9/ F5', 'X'.repeat(9), roll([7, 10]));
  expect(profileOf(game)).toMatchObject({
    leaves: [],
    splits: { tried: 12, made: 1 },
    splitSpares: { value: null },
  });
});

test('the tenth’s extra racks count, so a perfect game is twelve strikes in twelve', () => {
  const { strikes, spares, firstBalls } = profileOf(after(ANN, 'X'.repeat(12)));
  expect(strikes.tried).toBe(12);
  expect(strikes.value).toBe(1);
  expect(spares.value).toBeNull();
  expect(firstBalls.value).toBe(10);
});

test('a total counts for the average and for no rate', () => {
  const profile = profileOf(after(ANN, 'X X', update(1, { score: 150 })), after(ANN, misses(10)));
  expect(profile.scores.value).toBe(75);
  expect(profile.gamesWithBalls).toBe(1);
  expect(profile.strikes.value).toBe(0);
});

test('a game counts only if it is over, finished, not voided, and of the plain kind', () => {
  const two = after(gameOf(['Ann', 'Bo']), update(1, { score: 100 }));
  const uncounted = [
    two,
    after(ANN, 'X', ABANDON),
    after(gameOf(['Ann'], { noTap: 9 }), misses(10)),
    after(gameOf(['Ann'], { scoring: 'CURRENT_FRAME' }), misses(10)),
    after(ANN, misses(10), { type: 'updateGame', changes: { voided: true } }),
  ];
  expect(profileOf(...uncounted).scores.tried).toBe(0);
  expect(profileOf(after(two, ABANDON)).scores.tried).toBe(1);
});

test('a high series is three games in a row on one day', () => {
  const profile = new Profile('Ann');
  const days = { '2025-01-01': [200, 100, 150, 160, 90], '2025-01-02': [290, 290] };
  for (const [date, scores] of Object.entries(days)) {
    for (const score of scores) profile.add({ name: 'Ann', date, score, tags: [], tally: null });
  }
  expect(profile.highSeries).toBe(450);
  expect(profile.highGame).toBe(290);
});
