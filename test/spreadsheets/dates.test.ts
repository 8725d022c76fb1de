import { addDays, addYears, format } from 'date-fns';
import { expect, test, vi, onTestFinished } from 'vitest';
import { dayOf } from '../../src/game/date.js';
import { dayIn } from '../../src/spreadsheets/dates.js';
import { adding, fileOf } from '../support/past-games.js';

const dated = (...dates) =>
  fileOf(`Name,Date,Score\n${dates.map((date) => `Ann,${date},150\n`).join('')}`);

test.each([
  ['2004-9-11', '2004-09-11'],
  ['2004/09/11', '2004-09-11'],
  ['20040911', '2004-09-11'],
  ['2-15-2024', '2024-02-15'],
  ['2/15/98 7:30 PM', '1998-02-15'],
  ['October 30 2021 10:28:11', '2021-10-30'],
  ['Tuesday, March 4th, 2025', '2025-03-04'],
  ['4-Sept-25', '2025-09-04'],
  ['2023-05-24T23:30', '2023-05-24'],
  ['3/18/75', '1975-03-18'],
  ['3/18/62', '1962-03-18'],
  ['3/4/2025 7:30-10:00', '2025-03-04'],
  ['3/4/2025 11:30pm-12:30', '2025-03-04'],
  ['2025-03-04 12:30-14:00', '2025-03-04'],
  ['2025-03-04 23:30 CET', '2025-03-04'],
  ['2025-02-30', null],
  ['March 2025', null],
  ['March 4', null],
  ['3/4', null],
  ['45720', null],
])('%s is %s', (cell, day) => {
  expect(dayIn(cell, 'month-first')).toBe(day);
});

test('a time with a zone falls on the server’s day, and one without keeps its own', () => {
  vi.stubEnv('TZ', 'America/New_York');
  onTestFinished(() => void vi.unstubAllEnvs());
  const days = ['2025-03-05T01:30:00.000Z', '2025-03-05T01:30', '2025-03-05'].map((cell) =>
    dayIn(cell, 'day-first'),
  );
  expect(days).toEqual(['2025-03-04', '2025-03-05', '2025-03-05']);
});

test.each([
  '2025-03-05 01:10:00+00',
  '2025-03-05T10:10:00.123456+09:00',
  '2025-03-05 06:40 +0530',
  '2025-03-05 01:10:00 +0000 UTC',
  '3/5/2025 1:10 AM UTC',
  '5 March 2025 02:10 GMT+1',
  'Wed, 05 Mar 2025 01:10:00 GMT',
  'Wed Mar 05 2025 02:10:00 GMT+0100 (Central European Standard Time)',
])('%s is the evening before in New York', (cell) => {
  vi.stubEnv('TZ', 'America/New_York');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(dayIn(cell, 'month-first')).toBe('2025-03-04');
});

test('tomorrow will do, and the day after is a slip, even with a year of two digits', async () => {
  const [tomorrow, after] = [1, 2].map((days) => addDays(new Date(), days));
  const typo = format(addYears(new Date(), 10), 'd MMM yy');
  const { games, stderr } = await adding(dated(dayOf(tomorrow), dayOf(after), typo));
  expect(games).toEqual([`${dayOf(tomorrow)} Ann 150`]);
  expect(stderr).toMatch(/^Line 3: .* is in the future.\nLine 4: .* is in the future.\n$/);
});

test('a season in order is read without a question', async () => {
  const weeks = ['4/3/25', '11/3/25', '18/3/25', '1/4/25', '8/4/25', '6/5/25'];
  for (const dates of [weeks, weeks.toReversed()]) {
    expect((await adding(dated(...dates))).stdout).toContain('Dates are read day-first.');
  }
});

test('the last date of a file can settle the first', async () => {
  const { games } = await adding(dated(...Array(80).fill('3/4/25'), '13/4/25'));
  expect(games[0]).toBe('2025-04-03 Ann 150');
  expect(games[80]).toBe('2025-04-13 Ann 150');
});

test.each([
  [
    ['4/4/25', '3/4/25'],
    /^Line 3 has “3\/4\/25”, and no date shows .* Use --day-first or --month-first/,
  ],
  [['3/4/25', '3/11/25', '18/3/25'], /^Line 4 .* only when read month-first/],
  [['13/4/25', '4/13/25'], /^Line 2 .* day first. Line 3 .* month first/],
])('the dates %j are refused with the cause', async (dates, cause) => {
  expect(await adding(dated(...dates))).toMatchObject({
    code: 1,
    games: [],
    stderr: expect.stringMatching(cause),
  });
});

test.each([
  ['--day-first', '2025-04-03'],
  ['--month-first', '2025-03-04'],
])('%s makes 3/4/25 %s', async (flag, day) => {
  expect((await adding(dated('3/4/25'), flag)).games).toEqual([`${day} Ann 150`]);
});

test('a row with no date takes --date, and never the row above’s', async () => {
  const file = dated('2025-03-04', '');
  expect((await adding(file)).stderr).toBe('Line 3: It has no date.\n');
  expect((await adding(file, '--date', '1 May 2025')).games).toEqual([
    '2025-03-04 Ann 150',
    '2025-05-01 Ann 150',
  ]);
  expect((await adding(file, '--date', '1/5/25')).stderr).toMatch(/^The date given has “1\/5\/25”/);
});
