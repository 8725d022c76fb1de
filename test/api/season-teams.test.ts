import { describe, expect, test } from 'vitest';
import { singles } from '../support/singles.js';

const rankedIn = async (league, weeks) =>
  (await league.read(`standings(${weeks}) { team }`)).standings.map(({ team }) => team);

describe('a team that joins', () => {
  test('has the next number', async () => {
    const league = await singles({ teams: 3 });
    await league.join('Di', 2);
    expect((await league.read('teams { number roster firstWeek lastWeek }')).teams[3]).toEqual({
      number: 4,
      roster: ['Di'],
      firstWeek: 2,
      lastWeek: null,
    });
  });

  test('meets the team that had the bye, on its lanes, from its first week', async () => {
    const league = await singles({ teams: 3 });
    await league.join('Di', 2);
    expect(await league.meetings(1)).toBe('1 2v3');
    expect(await league.meetings(2)).toBe('3v1 2v4');
    expect(await league.lanes(2)).toEqual(['1-2', '3-4']);
  });

  test('has a bye, with no lanes, where there was none', async () => {
    const league = await singles();
    await league.join('Eve', 1);
    expect(await league.meetings(1)).toBe('1v4 2v3 5');
    expect(await league.lanes(1)).toEqual(['1-2', '3-4', '']);
  });

  test('meets the lowest-numbered of two with byes', async () => {
    const league = await singles();
    await league.pair(1, [[4], [1, 3], [2]]);
    await league.join('Eve', 1);
    expect(await league.meetings(1)).toBe('4 1v3 2v5');
  });

  test.each([
    ['recorded', (league) => league.enter(1, { 1: 150 })],
    ['started', (league) => league.start(1, 1)],
    ['forfeited', (league) => league.forfeit(1, 1)],
  ])('leaves alone a bye that was %s', async (_, change) => {
    const league = await singles({ teams: 3 });
    await change(league);
    await league.join('Di', 1);
    expect(await league.meetings(1)).toBe('1 2v3 4');
  });

  test('takes over a bye whose only game was abandoned', async () => {
    const league = await singles({ teams: 3 });
    await league.api.mutate('abandonGame', await league.start(1, 1));
    await league.join('Di', 1);
    expect(await league.meetings(1)).toBe('1v4 2v3');
  });

  test('has a bye in a roll-off’s week', async () => {
    const league = await singles();
    await league.pair(4, [[1, 2]], [3, 4]);
    await league.join('Eve', 1);
    expect(await league.meetings(4)).toBe('1v2 5');
  });

  test('is in the standings only of weeks from its first', async () => {
    const league = await singles({ teams: 3 });
    await league.join('Di', 3);
    expect(await rankedIn(league, 'throughWeek: 2')).toEqual([1, 2, 3]);
    expect(await rankedIn(league, 'throughWeek: 3')).toEqual([1, 2, 3, 4]);
  });
});

describe('a team that leaves', () => {
  test('gives a bye to those who would have met it, on the same lanes', async () => {
    const league = await singles();
    await league.leave(4, 1);
    expect(await league.meetings(1)).toBe('1v4 2v3');
    expect(await league.meetings(2)).toBe('3v1 2');
    expect(await league.lanes(2)).toEqual(['1-2', '3-4']);
  });

  test('keeps its record', async () => {
    const league = await singles();
    await league.enter(1, { 1: 100, 4: 180 });
    await league.leave(4, 1);
    expect(await league.standing(4, 'won pins')).toEqual({ team: 4, won: 2, pins: 180 });
  });

  test('is in the standings only of weeks up to its last', async () => {
    const league = await singles();
    await league.leave(4, 2);
    expect(await rankedIn(league, 'fromWeek: 2')).toEqual([1, 2, 3, 4]);
    expect(await rankedIn(league, 'fromWeek: 3')).toEqual([1, 2, 3]);
  });

  test('before its first week is in no standings', async () => {
    const league = await singles();
    await league.leave(4, 0);
    expect(await rankedIn(league, 'fromWeek: 1')).toEqual([1, 2, 3]);
  });

  test('can leave before its first week, even if that has been dropped', async () => {
    const league = await singles();
    await league.join('Eve', 4);
    await league.redraw(3, []);
    await league.leave(5, 3);
    expect((await league.read('teams { lastWeek }')).teams[4]).toEqual({ lastWeek: 3 });
  });

  test('comes back as a new team would', async () => {
    const league = await singles();
    await league.leave(4, 1);
    await league.leave(4, 2);
    expect([await league.meetings(2), await league.meetings(3)]).toEqual(['3v1 2v4', '1v2 3']);
  });

  test('is back for good with a last week of 60', async () => {
    const league = await singles();
    await league.leave(4, 1);
    await league.leave(4, 60);
    expect((await league.read('teams { lastWeek }')).teams[3]).toEqual({ lastWeek: null });
  });

  test('comes back without its forfeit or line-up, and with its adjustment', async () => {
    const league = await singles();
    await league.lineUp(2, 4, { name: 'Sam' });
    await league.forfeit(2, 4);
    await league.adjust(2, 4, { won: 3 });
    await league.leave(4, 1);
    await league.leave(4, 60);
    expect(await league.line(2, 4, 'name')).toEqual({ name: 'Di' });
    expect(await league.standing(4, 'won lost')).toEqual({ team: 4, won: 3, lost: 0 });
  });
});

test('a team that sits a roll-off out has no match and no bye', async () => {
  const league = await singles();
  await league.pair(4, [[1, 2]], [3, 4]);
  expect(await league.meetings(4)).toBe('1v2');
});

test('a team that sits a roll-off out is still in that week’s standings', async () => {
  const league = await singles();
  await league.pair(4, [[1, 2]], [3, 4]);
  expect(await rankedIn(league, 'fromWeek: 4')).toEqual([1, 2, 3, 4]);
});
