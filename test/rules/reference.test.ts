import { expect, test } from 'vitest';
import { isSplit } from '../../src/rules/splits.js';
import { bowl, refusalOf, totals } from '../support/bowling.js';
import { dataRows, dataText, noData, tournamentGames } from '../support/data.js';

test.skipIf(noData)('Exercism’s 31 cases', () => {
  const { cases } = JSON.parse(dataText('exercism.json'));
  expect(cases).toHaveLength(31);
  for (const { description, property, input, expected } of cases) {
    const sheet = bowl(input.previousRolls);
    if (property === 'roll') {
      const code = sheet.finished ? 'GAME_OVER' : 'INVALID_ROLL';
      expect(refusalOf(() => sheet.roll({ pins: input.roll })).code, description).toBe(code);
    } else {
      // Exercism has no score for an unfinished game; we have one, and say that it is unfinished.
      const wanted = expected.error ? { finished: false } : { finished: true, score: expected };
      expect(sheet, description).toMatchObject(wanted);
    }
  }
});

test.skipIf(noData)('282 tournament games give their totals, by count and by standing pins', () => {
  const games = tournamentGames();
  expect(games).toHaveLength(282);
  for (const game of games) {
    expect(totals(bowl(game.rolls))).toEqual(game.totals);
    expect(totals(bowl(game.standing))).toEqual(game.totals);
  }
});

test.skipIf(noData)('161 leaves are splits just where the tournaments flagged them', () => {
  const leaves = dataRows('leaves.csv');
  expect(leaves).toHaveLength(161);
  for (const [leave, split] of leaves) {
    expect(isSplit(leave.split('-').map(Number)), leave).toBe(split === '1');
  }
});

test('459 of the 1,024 leaves are splits', () => {
  const pins = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const leaves = Array.from({ length: 1024 }, (_, bits) =>
    pins.filter((pin) => (bits >> (pin - 1)) & 1),
  );
  expect(leaves.filter(isSplit)).toHaveLength(459);
});

test.each([
  ['7-10', true],
  ['3-10', true],
  ['5-6', true],
  ['9-10', true],
  ['2-8', false],
  ['6-10', false],
  ['1-7-10', false],
])('is %s a split? %s', (leave, split) => {
  expect(isSplit(leave.split('-').map(Number))).toBe(split);
});
