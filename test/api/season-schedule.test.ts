import { describe, expect, test } from 'vitest';
import { singles } from '../support/singles.js';

const WEEKS = 'weeks { matches { teams lanes } }';

test('a snow day puts the season back, and every week keeps its matches', async () => {
  const league = await singles();
  const before = await league.read(WEEKS);
  await league.redraw(2, ['01-20', '01-27', '02-03']);
  expect(await league.days()).toEqual(['01-06', '01-20', '01-27', '02-03']);
  expect(await league.read(WEEKS)).toEqual(before);
});

test('a season that is lengthened is the one that would have been drawn so', async () => {
  const league = await singles({ positionWeeks: [2] });
  await league.redraw(5, ['02-03', '02-10P', '02-17']);
  const longer = await singles({ on: league.api, weeks: 7, positionWeeks: [2, 6] });
  expect(await league.read(WEEKS)).toEqual(await longer.read(WEEKS));
});

test('a position week that is put in moves the round on by a week', async () => {
  const league = await singles();
  await league.redraw(2, ['01-13P', '01-20', '01-27']);
  expect(await league.meetings(3)).toBe('3v1 4v2');
});

test('a season can be cut short', async () => {
  const league = await singles();
  await league.redraw(3, []);
  expect(await league.days()).toEqual(['01-06', '01-13']);
});

test('weeks are drawn for the teams that are left, in order of number', async () => {
  const league = await singles({ teams: 5 });
  await league.leave(2, 1);
  await league.redraw(2, ['01-13']);
  expect(await league.meetings(2)).toBe('4v1 5v3');
});

test('weeks are drawn on the first of the new lanes', async () => {
  const league = await singles();
  await league.redraw(2, ['01-13'], [7, 8, 9, 10, 11, 12]);
  expect([await league.lanes(1), await league.lanes(2)]).toEqual([
    ['1-2', '3-4'],
    ['7-8', '9-10'],
  ]);
});

test('a position week before the new lanes stays on the old ones', async () => {
  const league = await singles({ positionWeeks: [2] });
  await league.redraw(3, ['01-20'], [7, 8, 9, 10]);
  expect(await league.lanes(2)).toEqual(['1-2', '3-4']);
});

test.each([
  [
    'is set by hand',
    (league) =>
      league.pair(2, [
        [3, 1],
        [4, 2],
      ]),
  ],
  ['has a recap', (league) => league.enter(2, { 1: 100, 3: 100 })],
  ['has a match on the lanes', (league) => league.start(2, 1)],
  ['has a forfeit', (league) => league.forfeit(2, 1)],
  ['has a line-up', (league) => league.lineUp(2, 1, { name: 'Sam' })],
  ['has a postponed match', (league) => league.move(2, 1, '01-15')],
])('a week that %s takes only its new date', async (_, change) => {
  const league = await singles();
  await change(league);
  await league.join('Eve', 1);
  const before = (await league.read(WEEKS)).weeks[1];
  await league.redraw(2, ['01-14'], [21, 22, 23, 24, 25, 26]);
  expect((await league.read(WEEKS)).weeks[1]).toEqual(before);
  expect(await league.days()).toEqual(['01-06', '01-14']);
});

test('a week that has a forfeit keeps its kind', async () => {
  const league = await singles();
  await league.forfeit(2, 1);
  await league.redraw(2, ['01-13P']);
  expect(await league.kinds()).toEqual([false, false]);
});

test('a week whose recap was erased is drawn again', async () => {
  const league = await singles();
  await league.enter(2, { 1: 100, 3: 100 });
  await league.erase(2, 1);
  await league.redraw(2, ['01-13'], [7, 8, 9, 10]);
  expect(await league.lanes(2)).toEqual(['7-8', '9-10']);
});

test('a dropped week loses all that it had', async () => {
  const league = await singles();
  const all = `week(number: 4) { adjustments { won } matches { date lanes sides { forfeited lines { name } } } }`;
  const fresh = await league.read(all);
  await league.pair(4, [
    [1, 2],
    [3, 4],
  ]);
  await league.forfeit(4, 1);
  await league.lineUp(4, 2, { name: 'Sam' });
  await league.move(4, 3, '01-29');
  await league.adjust(4, 4, { won: 1 });
  await league.redraw(4, []);
  await league.redraw(4, ['01-27']);
  expect(await league.read(all)).toEqual(fresh);
});

describe('with an odd number of teams', () => {
  test('one pair fewer will do, and the bye then has no lanes', async () => {
    const league = await singles({ teams: 5, lanes: [1, 2, 3, 4] });
    expect(await league.meetings(1)).toBe('2v5 3v4 1');
    expect(await league.lanes(1)).toEqual(['1-2', '3-4', '']);
  });

  test('and the full count of lanes, the bye has its pair', async () => {
    const league = await singles({ teams: 5 });
    expect(await league.meetings(1)).toBe('1 2v5 3v4');
    expect(await league.lanes(1)).toEqual(['1-2', '3-4', '5-6']);
  });

  test('a bye with no lanes can be bowled on none', async () => {
    const league = await singles({ teams: 3, lanes: [1, 2] });
    expect(await league.api.board(await league.start(1, 1), 'lanes')).toEqual({ lanes: [] });
  });

  test('a bye with no lanes is bowled on those that it is given', async () => {
    const league = await singles({ teams: 3, lanes: [1, 2] });
    const game = await league.start(1, 1, { lanes: [9] });
    expect(await league.api.board(game, 'lanes')).toEqual({ lanes: ['9'] });
  });
});
