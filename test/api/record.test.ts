import { expect, test } from 'vitest';
import { named, range, refused } from '../support/client.js';
import { giveTotals, newLeague } from '../support/league.js';
import { recordTotal, resultsOf } from '../support/record.js';
import { serve } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

const SINGLES = { rules: { teamSize: 1, gamesPerMatch: 2 } };

/** Ann has games of every kind that counts, and of every kind that doesn't. */
async function withEveryKind(db) {
  const api = await serve({ db });
  for (const at of range(0, 11)) {
    const tags = [[], ['Cup'], ['cup', 'Tuesday doubles']][at % 3];
    await recordTotal(api, at % 2 ? 'Ann' : 'ANN', 100 + at, {
      date: `2026-01-0${5 + (at % 4)}`,
      tags,
    });
  }
  const twins = [150, 151].map((score) => ({ name: 'Ann', score }));
  await recordTotal(api, 'Ann', 0, { bowlers: twins, tags: ['Cup'] });
  for (const league of [await newLeague(api, SINGLES), await newLeague(api, SINGLES)]) {
    await league.record(1, { 1: [[201, 202]], 4: [[1, 2]] });
    await league.record(3, { 1: [{ role: 'BLIND', scores: [9, 9] }], 2: [[1, 2]] });
  }

  const tags = ['Cup'];
  await api.mutate('updateGame', { ...(await recordTotal(api, 'Ann', 1, { tags })), voided: true });
  await recordTotal(api, 'Ann', 2, { tags, rules: { noTap: 9 } });
  await recordTotal(api, 'Ann', 3, { tags, rules: { scoring: 'CURRENT_FRAME' } });
  await api.mutate('abandonGame', await api.start({ bowlers: named('Ann'), tags }));
  await api.start({ bowlers: [{ name: 'Ann', score: 4 }, { name: 'Bo' }], tags });
  return api;
}

onBothStores((newStore) => {
  test('results lists the very games that profile counts, latest first', async () => {
    const api = await withEveryKind(await newStore());
    for (const [filter, count] of [
      [{}, 18],
      [{ tag: 'CUP' }, 10],
      [{ tag: 'tuesday doubles' }, 8],
      [{ tag: 'Tuesday Doubles', from: '2026-01-06', to: '2026-01-07' }, 6],
      [{ from: '2026-01-08' }, 3],
      [{ tag: 'none' }, 0],
    ]) {
      const asked = { name: 'ann', ...filter };
      const { days } = await api.query('profile', asked, 'days { date scores }');
      const counted = days.flatMap(({ date, scores }) => scores.map((score) => ({ date, score })));
      expect(counted).toHaveLength(count);
      expect(await resultsOf(api, { ...asked, first: 3 }, 'date score')).toEqual(counted.reverse());
    }
  });

  test('a result leads to its game, or to its league’s week', async () => {
    const api = await serve({ db: await newStore() });
    const league = await newLeague(api, { rules: { teamSize: 1, gamesPerMatch: 1 } });
    const past = await recordTotal(api, 'Ann', 99, { tags: ['Cup'] });
    await league.record(1, { 1: [[101]], 4: [[104]] });
    const game = await league.start(2, 1);
    await giveTotals(api, game, [120, 120]);

    const inLeague = { leagueId: league.id, tags: ['Tuesday Doubles'] };
    expect(await resultsOf(api, { name: 'Ann' }, 'score tags gameId leagueId week')).toEqual([
      { score: 120, ...game, ...inLeague, week: 2 },
      { score: 101, gameId: null, ...inLeague, week: 1 },
      { score: 99, ...past, tags: ['Cup'], leagueId: null, week: null },
    ]);
  });

  test('a cursor keeps its place while games are added, and its own game is voided', async () => {
    const api = await serve({ db: await newStore() });
    const games = [];
    for (const score of range(1, 4)) games.push(await recordTotal(api, 'Ann', score));
    const { pageInfo } = await api.query(
      'results',
      { name: 'Ann', first: 2 },
      'pageInfo { endCursor }',
    );
    await recordTotal(api, 'Ann', 5);
    await api.mutate('updateGame', { ...games[2], voided: true });
    expect(await resultsOf(api, { name: 'Ann', after: pageInfo.endCursor })).toEqual([
      { score: 2 },
      { score: 1 },
    ]);
  });

  test('a cursor from later than the last day asked for brings no later game', async () => {
    const api = await serve({ db: await newStore() });
    for (const day of range(1, 3)) await recordTotal(api, 'Ann', day, { date: `2025-01-0${day}` });
    const { pageInfo } = await api.query(
      'results',
      { name: 'Ann', first: 1 },
      'pageInfo { endCursor }',
    );
    const asked = { name: 'Ann', after: pageInfo.endCursor, to: '2025-01-01' };
    expect(await resultsOf(api, asked)).toEqual([{ score: 1 }]);
  });

  test.each([
    { after: '?' },
    { after: '2025-01-01.1' },
    { after: '2025-01-01.1.99999999999' },
    { first: 101 },
    { name: ' ' },
  ])('results refuses %o', async (args) => {
    const api = await serve({ db: await newStore() });
    await refused(resultsOf(api, { name: 'Ann', ...args }), 'BAD_USER_INPUT');
  });

  test('Bowler 1 has no results', async () => {
    const api = await serve({ db: await newStore() });
    await recordTotal(api, 'Bowler 1', 100);
    expect(await resultsOf(api, { name: 'Bowler 1' })).toEqual([]);
  });
});
