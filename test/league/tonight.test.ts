import { expect, test } from 'vitest';
import { latestResults, nextNights, tonight } from '../../src/league/tonight.js';

const day = (number) => `2026-01-${String(number).padStart(2, '0')}`;

/** Weeks on the 7th, 14th, 21st and 28th, each with what is given for it, and any make-ups. */
function season(weeks, ...makeUps) {
  const usual = { makeUp: false, status: 'SCHEDULED', bowledOn: null, adjusted: false };
  return [
    ...[1, 2, 3, 4].map((week) => ({ ...usual, week, date: day(7 * week), ...weeks[week - 1] })),
    ...makeUps.map((night) => ({ ...usual, makeUp: true, ...night })),
  ].sort((a, b) => a.date.localeCompare(b.date) || a.week - b.week);
}

const [DONE, BEGUN] = [{ status: 'COMPLETE' }, { status: 'BEGUN' }];
const named = (nights) => nights.map(({ week, makeUp }) => (makeUp ? `${week}m` : week)).join(' ');
const shown = (nights, today) =>
  [latestResults, nextNights, tonight].map((which) => named(which(nights, day(today))));

// Each case gives the latest results, the next lanes, and the lobby's night.
test.each([
  ['before the season', season([]), 1, ['', '1', '1']],
  ['between two weeks', season([DONE]), 10, ['1', '2', '1']],
  ['on a league’s day', season([DONE]), 14, ['1', '2', '2']],
  ['during its night', season([DONE, BEGUN]), 14, ['2', '3', '2']],
  ['when a week’s paper is still to be typed in', season([DONE]), 15, ['1', '3', '1']],
  ['when every date is past', season([DONE]), 31, ['1', '2', '1']],
  ['when every date is to come', season([DONE, BEGUN]), 1, ['2', '3', '2']],
  ['when whole weeks are bowled early', season([DONE, DONE]), 8, ['2', '3', '2']],
  ['when one match was bowled early', season([DONE, {}, BEGUN]), 10, ['1', '2', '1']],
  ['when a season was carried in', season([{}, { adjusted: true }]), 15, ['', '3', '3']],
  [
    'while a match is bowled early',
    season([DONE, {}, { ...BEGUN, bowledOn: day(10) }]),
    10,
    ['1', '2', '3'],
  ],
  ['before a make-up', season([DONE, DONE], { week: 1, date: day(17) }), 15, ['2', '1m 3', '2']],
  [
    'after a make-up',
    season([DONE, DONE], { week: 1, date: day(17), ...DONE }),
    18,
    ['2 1m', '3', '1m'],
  ],
  [
    'when a make-up starts before its night’s week',
    season([DONE], { week: 3, date: day(14), ...BEGUN }),
    14,
    ['1 3m', '2', '2 3m'],
  ],
  [
    'when a week starts before its night’s make-up',
    season([DONE, BEGUN], { week: 1, date: day(14) }),
    14,
    ['2', '1m 3', '2 1m'],
  ],
  [
    'at the last ball of a week that is bowled off its date',
    season([
      { ...BEGUN, bowledOn: day(31) },
      { ...DONE, bowledOn: day(31) },
    ]),
    31,
    ['2', '3', '2 1'],
  ],
  ['with no matches at all', [], 14, ['', '', '']],
])('the pages go by date %s', (_, nights, today, expected) => {
  expect(shown(nights, today)).toEqual(expected);
});
