// A game that doesn't count outlives the match that it was started for.
import { describe, expect, test } from 'vitest';
import { refused } from '../support/client.js';
import { eventsOf } from '../support/feed.js';
import { BOARD } from '../support/fields.js';
import { giveTotals } from '../support/league.js';
import { singles } from '../support/singles.js';

const A_REFUSAL = expect.stringMatching(/^(BAD_USER_INPUT|GAME_CLOSED|GAME_OVER|MATCH_BEGUN)$/);

describe.each([
  ['its week is dropped', (league) => league.redraw(4, [])],
  [
    'its week is dropped and added again',
    (it) => it.redraw(4, []).then(() => it.redraw(4, ['02-03'])),
  ],
  ['its first team leaves', (league) => league.leave(4, 3)],
  ['its second team leaves', (league) => league.leave(1, 3)],
  ['its teams sit the week out', (league) => league.pair(4, [[2, 3]], [1, 4])],
])('once %s', (_, change) => {
  /** Teams 4 and 1 began week 4 on lanes 3 and 4. */
  async function orphaned(end) {
    const league = await singles();
    const { api } = league;
    const game = await league.start(4, 1);
    await end(api, game);
    await change(league);
    return { league, api, game };
  }
  const abandoned = () =>
    orphaned((api, game) => api.bowl(game, 'X').then(() => api.mutate('abandonGame', game)));
  const voided = () =>
    orphaned(async (api, game) => {
      await giveTotals(api, game, [100, 120]);
      await api.mutate('updateGame', { ...game, voided: true });
    });

  test('an abandoned game can be read', async () => {
    const { api, game } = await abandoned();
    expect(await api.board(game, `${BOARD} match { week teams }`)).toMatchObject({
      status: 'ABANDONED',
      match: { week: 4, teams: [4, 1] },
    });
  });

  test('the log still shows it', async () => {
    const { api, game } = await abandoned();
    const events = await eventsOf(api, game, 'changesResult scoreboard { status }');
    expect(events.at(-1).scoreboard).toEqual({ status: 'ABANDONED' });
  });

  test('it can be voided', async () => {
    const { api, game } = await abandoned();
    await api.mutate('updateGame', { ...game, voided: true });
    expect(await api.board(game, 'voided')).toEqual({ voided: true });
  });

  test('its lane can be cleared', async () => {
    const { api } = await abandoned();
    await api.mutate('clearLane', { lane: 3 });
    expect(await api.board({ lane: 3 }, 'status')).toBe(null);
  });

  test('its lane can take another party', async () => {
    const { api } = await abandoned();
    const next = await api.start({ lane: 3 });
    expect(await api.board({ lane: 3 }, 'gameId')).toEqual(next);
  });

  test.each(['nextGame', 'undo'])('%s doesn’t bring its match back', async (name) => {
    const { api, game } = await abandoned();
    await refused(api.mutate(name, game), A_REFUSAL);
  });

  test('a voided game can’t be made to count again', async () => {
    const { api, game } = await voided();
    await refused(api.mutate('updateGame', { ...game, voided: false }), A_REFUSAL);
  });

  test('the league can still be voided', async () => {
    const { league } = await abandoned();
    await league.change('updateLeague', { voided: true });
    expect(await league.read('voided')).toEqual({ voided: true });
  });
});
