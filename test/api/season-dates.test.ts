import { expect, test } from 'vitest';
import { singles } from '../support/singles.js';

const averageIn = async (league, week, team) => (await league.line(week, team, 'average')).average;

/** Ann bowls 100 in week 1, 120 in week 2 and 170 in week 3. */
async function threeWeeks() {
  const league = await singles();
  await league.enter(1, { 1: 100, 4: 150 });
  await league.enter(2, { 1: 120, 3: 150 });
  await league.enter(3, { 1: 170, 2: 150 });
  return league;
}

test('a match has its week’s date, unless it was given its own', async () => {
  const league = await singles();
  await league.move(1, 4, '01-22');
  expect(await league.read('week(number: 1) { date matches { date } }')).toEqual({
    week: { date: '2026-01-06', matches: [{ date: '2026-01-22' }, { date: '2026-01-06' }] },
  });
});

test.each([
  ['moved', (league) => league.change('updateWeek', { week: 4, date: '2026-02-03' })],
  ['put back', (league) => league.redraw(4, ['02-03'])],
])('a match keeps its own date when its week is %s', async (_, change) => {
  const league = await singles();
  await league.move(4, 1, '01-29');
  await change(league);
  expect([await league.dayOf(4, 1), await league.dayOf(4, 2)]).toEqual(['01-29', '02-03']);
});

test('a match that is given its week’s date moves with its week again', async () => {
  const league = await singles();
  await league.move(4, 1, '01-29');
  await league.move(4, 1, '01-27');
  await league.redraw(4, ['02-03']);
  expect(await league.dayOf(4, 1)).toBe('02-03');
});

test.each([
  ['01-12', 150],
  ['01-13', 120],
  ['01-19', 120],
  ['01-20', 145],
  ['06-01', 145],
])('week 1’s match, made up on %s, is handicapped from an average of %i', async (day, average) => {
  const league = await threeWeeks();
  await league.move(1, 1, day);
  expect(await averageIn(league, 1, 1)).toBe(average);
});

test('a make-up counts in the averages of the weeks after it, and not of those before', async () => {
  const league = await threeWeeks();
  await league.move(1, 1, '01-15');
  expect([await averageIn(league, 2, 1), await averageIn(league, 3, 1)]).toEqual([150, 110]);
});

test('a match that is bowled before the season comes before week 1', async () => {
  const league = await threeWeeks();
  await league.move(3, 1, '01-02');
  expect([await averageIn(league, 3, 1), await averageIn(league, 1, 1)]).toEqual([150, 170]);
});

test('two make-ups in one week go by date', async () => {
  const league = await threeWeeks();
  await league.move(1, 1, '01-23');
  await league.move(2, 1, '01-22');
  expect([await averageIn(league, 2, 1), await averageIn(league, 1, 1)]).toEqual([170, 145]);
});

test('two make-ups on one day go by week', async () => {
  const league = await threeWeeks();
  await league.move(2, 1, '01-22');
  await league.move(1, 1, '01-22');
  expect([await averageIn(league, 1, 1), await averageIn(league, 2, 1)]).toEqual([170, 135]);
});

test('two of one week’s matches that are made up on one day share their averages', async () => {
  const league = await singles();
  await league.enter(1, { 1: { name: 'Sam', scores: [100] }, 4: 150 });
  await league.enter(1, { 2: { name: 'Sam', scores: [140] }, 3: 150 });
  await league.move(1, 1, '01-08');
  await league.move(1, 2, '01-08');
  expect([await averageIn(league, 1, 1), await averageIn(league, 1, 2)]).toEqual([120, 120]);
});

test('weeks count in order of number, whatever their dates', async () => {
  const league = await threeWeeks();
  await league.change('updateWeek', { week: 1, date: '2026-03-01' });
  expect(await averageIn(league, 2, 1)).toBe(100);
});

test('a make-up’s points count in its own week', async () => {
  const league = await singles();
  await league.move(1, 1, '01-29');
  await league.enter(1, { 1: 160, 4: 150 });
  const { standings } = await league.read('standings(throughWeek: 1) { team won }');
  expect(standings[0]).toEqual({ team: 1, won: 2 });
});

test('the members’ sheet for a week has its make-up, and no later week’s games', async () => {
  const league = await threeWeeks();
  await league.move(1, 1, '01-29');
  const { members } = await league.read('members(throughWeek: 2) { name games pins }');
  expect(members[0]).toEqual({ name: 'Ann', games: 2, pins: 220 });
});

test('a later match that is bowled ahead can decide who meets in a position week', async () => {
  const league = await singles({ positionWeeks: [2] });
  await league.enter(1, { 1: 140, 4: 150 });
  await league.enter(3, { 1: 100, 3: 150 });
  expect(await league.meetings(2)).toBe('4v1 2v3');
  await league.move(3, 1, '01-02');
  expect(await league.meetings(2)).toBe('1v4 2v3');
});

test('an own date is lost with its pairing, and doesn’t come back with it', async () => {
  const league = await singles();
  await league.move(1, 1, '01-08');
  await league.pair(1, [
    [1, 2],
    [3, 4],
  ]);
  await league.pair(1, [
    [1, 4],
    [2, 3],
  ]);
  expect(await league.dayOf(1, 1)).toBe('01-06');
});

test('an own date stays when its teams only change lanes', async () => {
  const league = await singles();
  await league.move(1, 1, '01-08');
  await league.pair(1, [
    [2, 3],
    [4, 1],
  ]);
  expect(await league.dayOf(1, 1)).toBe('01-08');
});

test('an own date stays when its recap is erased', async () => {
  const league = await threeWeeks();
  await league.move(1, 1, '01-08');
  await league.erase(1, 1);
  expect(await league.dayOf(1, 1)).toBe('01-08');
});

test('a make-up is a night of its own, in order of date', async () => {
  const league = await singles({ weeks: 2 });
  await league.move(1, 1, '01-15');
  await league.enter(1, { 2: 100, 3: 100 });
  await league.enter(2, { 1: 100, 3: 100 });
  expect((await league.read('nights { date week makeUp status }')).nights).toEqual([
    { date: '2026-01-06', week: 1, makeUp: false, status: 'COMPLETE' },
    { date: '2026-01-13', week: 2, makeUp: false, status: 'BEGUN' },
    { date: '2026-01-15', week: 1, makeUp: true, status: 'SCHEDULED' },
  ]);
});

test('the schedule says how far each match has got', async () => {
  const league = await singles({ teams: 6, weeks: 1 });
  await league.enter(1, { 1: 100, 6: 100 });
  await league.start(1, 2);
  const [{ matches }] = (await league.read('weeks { matches { status } }')).weeks;
  expect(matches.map(({ status }) => status)).toEqual(['COMPLETE', 'BEGUN', 'SCHEDULED']);
});
