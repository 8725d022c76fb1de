import { describe, expect, test } from 'vitest';
import { newLeague } from '../support/league.js';
import { serve } from '../support/server.js';
import { singles } from '../support/singles.js';

describe('where two absentees meet', () => {
  const ABSENT = [null, null];

  /** The points of Ann (a blind's 140) and Di (180), who lead off in scratch doubles. */
  async function pointsOf(sides, absenteesFollowTeam = true) {
    const points = { bowlerGame: 1, bowlerSeries: 10, absenteesFollowTeam };
    const league = await newLeague(await serve(), { rules: { handicap: null, points } });
    await league.record(1, sides);
    return (await league.match(1, 1)).sides.map(({ lines }) =>
      lines.filter(({ position }) => position === 1).reduce((sum, line) => sum + line.points, 0),
    );
  }

  test('the higher blind wins, unless the league says otherwise', async () => {
    const sides = { 1: [ABSENT, [200, 200]], 4: [ABSENT, [100, 100]] };
    expect(await pointsOf(sides, false)).toEqual([0, 12]);
  });

  test('each game goes as the teams’ game does, and the series as the teams’ series', async () => {
    expect(await pointsOf({ 1: [ABSENT, [250, 100]], 4: [ABSENT, [100, 100]] })).toEqual([11, 1]);
  });

  test('a tie between the teams is a tie between them', async () => {
    expect(await pointsOf({ 1: [ABSENT, [140, 140]], 4: [ABSENT, [100, 100]] })).toEqual([6, 6]);
  });

  test('a vacancy is an absentee too', async () => {
    const sides = { 1: [{ role: 'VACANT' }, [200, 200]], 4: [ABSENT, [100, 100]] };
    expect(await pointsOf(sides)).toEqual([12, 0]);
  });

  test('if one of them bowled a game, that game and the series go by their own pins', async () => {
    const sides = {
      1: [
        [100, null],
        [250, 250],
      ],
      4: [ABSENT, [100, 100]],
    };
    expect(await pointsOf(sides)).toEqual([1, 11]);
  });
});

test('the rule for absentees is off at first, and stays as it is when it is left out', async () => {
  const league = await singles();
  const isOn = async () =>
    (await league.read('rules { points { absenteesFollowTeam } }')).rules.points
      .absenteesFollowTeam;
  expect(await isOn()).toBe(false);
  await league.change('updateLeague', { rules: { points: { absenteesFollowTeam: true } } });
  await league.change('updateLeague', { rules: { points: { teamGame: 2 } } });
  expect(await isOn()).toBe(true);
});

describe('when Di’s team forfeits a match that it bowled, and Ann needs 140 to earn a point', () => {
  test.each([
    ['keeps what she won', 130, 120, { won: 2, unearned: 0 }],
    ['gets what she earned', 140, 200, { won: 2, unearned: 0 }],
    ['keeps her half of a tie', 130, 130, { won: 1, unearned: 1 }],
    ['loses nothing, though she earned nothing', 130, 200, { won: 0, unearned: 2 }],
    [
      'keeps what she won from a blind',
      135,
      { role: 'BLIND', scores: [100] },
      { won: 2, unearned: 0 },
    ],
  ])('Ann %s', async (_, ann, di, points) => {
    const league = await singles();
    await league.enter(1, { 1: ann, 4: di });
    await league.forfeit(1, 4);
    expect(await league.standing(1, 'won lost unearned')).toEqual({ team: 1, lost: 0, ...points });
  });

  test('it makes no difference that the forfeit was entered first', async () => {
    const league = await singles();
    await league.forfeit(1, 4);
    await league.enter(1, { 1: 130, 4: 120 });
    expect(await league.standing(1, 'won')).toEqual({ team: 1, won: 2 });
  });

  test('Di’s team loses every point, even those that it had won', async () => {
    const league = await singles();
    await league.enter(1, { 1: 130, 4: 200 });
    await league.forfeit(1, 4);
    expect(await league.standing(4, 'won lost pins')).toEqual({
      team: 4,
      won: 0,
      lost: 2,
      pins: 0,
    });
  });
});

describe('an adjustment', () => {
  const RULING = { won: 1.5, lost: -1, pins: 500, pinsWithHandicap: -20, note: 'Ruling' };
  const LISTED = 'week(number: 2) { adjustments { team won lost pins pinsWithHandicap note } }';

  test('adds to points and pins, and to no high', async () => {
    const league = await singles();
    await league.enter(1, { 1: 100, 4: 150 });
    await league.adjust(2, 1, RULING);
    const fields = `won lost pins pinsWithHandicap highGame highSeries highGameWithHandicap highSeriesWithHandicap`;
    expect(await league.standing(1, fields)).toEqual({
      team: 1,
      won: 1.5,
      lost: 1,
      pins: 600,
      pinsWithHandicap: 130,
      highGame: 100,
      highSeries: 100,
      highGameWithHandicap: 150,
      highSeriesWithHandicap: 150,
    });
  });

  test.each([
    ['throughWeek: 1', 0],
    ['fromWeek: 2, throughWeek: 2', 1.5],
    ['fromWeek: 3', 0],
  ])('in week 2 gives the standings (%s) %d points', async (weeks, won) => {
    const league = await singles();
    await league.adjust(2, 1, RULING);
    expect((await league.read(`standings(${weeks}) { won }`)).standings[0]).toEqual({ won });
  });

  test('replaces the team’s earlier one in that week', async () => {
    const league = await singles();
    await league.adjust(2, 1, { won: 9, pins: 9 });
    await league.adjust(2, 1, RULING);
    expect((await league.read(LISTED)).week.adjustments).toEqual([{ team: 1, ...RULING }]);
  });

  test('of all zeros erases it', async () => {
    const league = await singles();
    await league.adjust(2, 1, RULING);
    await league.adjust(2, 1, { note: 'Overturned' });
    expect((await league.read(LISTED)).week.adjustments).toEqual([]);
  });

  test('stays when its week is drawn again', async () => {
    const league = await singles();
    await league.adjust(2, 1, RULING);
    await league.redraw(2, ['01-20'], [7, 8, 9, 10]);
    expect((await league.read(LISTED)).week.adjustments).toEqual([{ team: 1, ...RULING }]);
  });
});
