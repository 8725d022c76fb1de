import { expect, test } from 'vitest';
import { clashesIn } from '../../src/league/clashes.js';
import { nightAfter, putBack } from '../../src/league/put-back.js';
import { isVacancy } from '../../src/league/vacancy.js';

const on = (...days) => days.map((day) => ({ date: `2026-01-${day}` }));

test.each([
  [on('06'), '2026-01-13'],
  [on('06', '13', '27'), '2026-02-03'],
  [on('01', '15', '29'), '2026-02-12'],
  [on('06', '30', '20', '27'), '2026-02-06'],
])('the night after %j is %s', (weeks, date) => {
  expect(nightAfter(weeks)).toBe(date);
});

test('a season that is put back keeps clear of its holidays', () => {
  expect(putBack(on('01', '06', '20'), '2026-01-06', '2026-01-27')).toEqual([
    '2026-01-01',
    '2026-01-20',
    '2026-01-27',
  ]);
});

test('a team or a lane clashes only on one date', () => {
  const matches = [
    { date: 'Mon', teams: [1, 2], lanes: ['1', '2'] },
    { date: 'Mon', teams: [1, 3], lanes: ['2', '3'] },
    { date: 'Tue', teams: [2, 3], lanes: ['1', '3'] },
  ];
  expect(clashesIn(matches)).toEqual([
    { date: 'Mon', team: 1 },
    { date: 'Mon', lane: '2' },
  ]);
});

test('a vacancy is written in many ways, and none is a person’s name', () => {
  const vacancies = [
    'Vacant',
    'VACANT 1',
    'vacancy #2',
    'Vacant (3)',
    'Vacant B',
    '(vacant)',
    'TBD',
    'tba',
  ];
  expect([...vacancies, 'Vacanti', 'Jo Vacant', 'Tbd Smith', 'T. B.'].filter(isVacancy)).toEqual(
    vacancies,
  );
});
