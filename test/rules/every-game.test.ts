// Counts every possible game by score, with Pinfall's own legal balls and scoring.
//
// The method assumes that two sheets in the same `situation` accept the same balls from there on,
// and gain the same points from them. The properties below test that, and the scoring itself.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankSheet } from '../../src/index.js';
import { anyChoices, anyRules, choose } from '../support/bowling.js';
import { dataRows, noData } from '../support/data.js';

function situation(sheet) {
  const frame = sheet.frames[sheet.currentFrame - 1];
  const pending = sheet.frames.map((each) => each.bonusBallsPending);
  return JSON.stringify([sheet.currentFrame, frame?.marks, pending]);
}

function legalRolls(sheet) {
  return Array.from({ length: 13 }, (_, at) => at - 1).flatMap((pins) => {
    try {
      return [sheet.roll({ pins })];
    } catch {
      return [];
    }
  });
}

/** In how many ways a sheet can go on to gain each number of points. */
function waysToGain(sheet, known = new Map()) {
  const key = situation(sheet);
  if (known.has(key)) return known.get(key);
  const ways = Array(301).fill(0n);
  if (sheet.finished) ways[0] = 1n;
  for (const next of legalRolls(sheet)) {
    const gain = next.score - sheet.score;
    waysToGain(next, known).forEach((count, points) => count && (ways[points + gain] += count));
  }
  known.set(key, ways);
  return ways;
}

test('there are 5,726,805,883,325,784,576 games', () => {
  expect(waysToGain(blankSheet()).reduce((a, b) => a + b)).toBe(5_726_805_883_325_784_576n);
});

test.skipIf(noData).each([
  ['TRADITIONAL', 1],
  ['CURRENT_FRAME', 2],
])('the number of %s games with each score is as published', (scoring, column) => {
  const published = dataRows('score-distributions.csv').map((row) => BigInt(row[column]));
  expect(waysToGain(blankSheet({ scoring }))).toEqual(published);
});

/** A second scorer that shares nothing with the first: it walks a flat list of pin counts. */
function plainScore(pins, { scoring, noTap }) {
  let fresh = true;
  const balls = pins.map((count) => {
    const strike = fresh && count >= (noTap ?? 10);
    fresh = strike || !fresh;
    return strike ? 10 : count;
  });
  let total = 0;
  for (let frame = 0, at = 0; frame < 10; frame++) {
    const [a = 0, b = 0, c = 0] = balls.slice(at);
    if (scoring === 'CURRENT_FRAME') total += a === 10 ? 30 : a + b === 10 ? 10 + a : a + b;
    else total += a + b >= 10 ? a + b + c : a + b;
    at += a === 10 ? 1 : 2;
  }
  return total;
}

function* playOut(choices, rules) {
  let sheet = blankSheet(rules);
  for (const choice of choices) {
    if (sheet.finished) return;
    const mark = choose(sheet.allowedMarks, choice);
    const next = sheet.roll({ mark });
    yield { sheet, mark, next };
    sheet = next;
  }
}

describe('in random games', () => {
  test('the score after every ball agrees with a second scorer', () => {
    fc.assert(
      fc.property(anyChoices, anyRules, (choices, rules) => {
        for (const { sheet, next } of playOut(choices, rules)) {
          const pins = next.frames.flatMap((frame) => frame.balls.map((ball) => ball.pins));
          expect(next.score).toBe(plainScore(pins, rules));
          expect(next.maxScore).toBeLessThanOrEqual(sheet.maxScore);
          if (next.finished) {
            expect(next.settledScore).toEqual(next.score);
            expect(next.maxScore).toEqual(next.score);
          }
        }
      }),
      { numRuns: 1000 },
    );
  });

  test('what a ball gains and leads to depends only on the situation', () => {
    const outcomes = new Map();
    let compared = 0;
    fc.assert(
      fc.property(
        anyChoices,
        fc.constantFrom('TRADITIONAL', 'CURRENT_FRAME'),
        (choices, scoring) => {
          for (const { sheet, mark, next } of playOut(choices, { scoring })) {
            const key = [scoring, situation(sheet), mark].join();
            const outcome = [next.score - sheet.score, situation(next), next.allowedMarks];
            if (outcomes.has(key)) compared++;
            else outcomes.set(key, outcome);
            expect(outcome).toEqual(outcomes.get(key));
          }
        },
      ),
      { numRuns: 1000 },
    );
    expect(compared).toBeGreaterThan(5000);
  });
});
