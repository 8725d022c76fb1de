import { describe, expect, test } from 'vitest';
import { refused } from '../support/client.js';
import { giveTotals } from '../support/league.js';
import { singles } from '../support/singles.js';

describe('a position week', () => {
  /** Teams 4 and 2 lead, until `turnabout` puts team 1 on top. */
  async function afterWeek1() {
    const league = await singles({ positionWeeks: [2] });
    await league.enter(1, { 1: 110, 4: 140 });
    await league.enter(1, { 2: 130, 3: 120 });
    return { league, turnabout: () => league.enter(1, { 1: 150, 4: 140 }) };
  }
  const [FIXED, FOLLOWING] = ['4v2 3v1', '1v2 4v3'];
  const end = (how, more?) => async (league) => {
    const game = await league.start(2, 4);
    if (more) await giveTotals(league.api, game, [100, 100]);
    await league.api.mutate(how, { ...game, ...more });
  };

  test('pairs only the teams that are in the league then', async () => {
    const { league } = await afterWeek1();
    await league.leave(2, 1);
    await league.join('Eve', 3);
    expect(await league.meetings(2)).toBe('4v3 1');
  });

  test('counts a ruling in the week before', async () => {
    const { league } = await afterWeek1();
    await league.adjust(1, 1, { won: 3 });
    expect(await league.meetings(2)).toBe('1v4 2v3');
  });

  test.each([
    ['an own date', (league) => league.move(2, 4, '01-15')],
    ['a match on the lanes', (league) => league.start(2, 4)],
    [
      'pairings set by hand, even after an erase',
      async (league) => {
        await league.enter(2, { 4: 1, 2: 1 });
        await league.pair(2, [
          [4, 2],
          [3, 1],
        ]);
        await league.erase(2, 4);
      },
    ],
  ])('is fixed by %s', async (_, change) => {
    const { league, turnabout } = await afterWeek1();
    await change(league);
    await turnabout();
    expect(await league.meetings(2)).toBe(FIXED);
  });

  test.each([
    ['a recap is erased', (it) => it.enter(2, { 4: 1, 2: 1 }).then(() => it.erase(2, 4))],
    ['a forfeit is taken back', (it) => it.forfeit(2, 4).then(() => it.forfeit(2, 4, false))],
    ['a date is taken back', (it) => it.move(2, 4, '01-15').then(() => it.move(2, 4, '01-13'))],
    ['its only game is abandoned', end('abandonGame')],
    ['its only game is voided', end('updateGame', { voided: true })],
    ['a team gives a line-up', (it) => it.lineUp(2, 4, { name: 'Sam' })],
  ])('follows the standings after %s', async (_, change) => {
    const { league, turnabout } = await afterWeek1();
    await change(league);
    await turnabout();
    expect(await league.meetings(2)).toBe(FOLLOWING);
  });

  test('is fixed afresh by the next match to begin', async () => {
    const { league, turnabout } = await afterWeek1();
    await end('abandonGame')(league);
    await turnabout();
    await league.enter(2, { 1: 100, 2: 100 });
    await league.enter(1, { 1: 110, 4: 140 });
    expect(await league.meetings(2)).toBe(FOLLOWING);
  });

  test('doesn’t go back to its old pairings for an abandoned game’s next one', async () => {
    const { league, turnabout } = await afterWeek1();
    await end('abandonGame')(league);
    await turnabout();
    await refused(league.api.mutate('nextGame', { lane: 1 }), 'MATCH_BEGUN');
  });

  test('leaves a line-up with its team, whomever that meets', async () => {
    const { league, turnabout } = await afterWeek1();
    await league.lineUp(2, 4, { name: 'Sam' });
    await turnabout();
    expect(await league.line(2, 4, 'name')).toEqual({ name: 'Sam' });
  });
});
