import { expect, test } from 'vitest';
import { giveTotals, nextGame } from '../support/league.js';
import { resultsOf } from '../support/record.js';
import { singles } from '../support/singles.js';

/** In week 1, Sam will stand in for Ann, and has bowled the second of two games already. */
async function withSam() {
  const league = await singles({ rules: { gamesPerMatch: 2 } });
  await league.lineUp(1, 1, { name: 'Sam', average: 120, scores: [null, 177] });
  const namesIn = async (game) =>
    (await league.api.board(game, 'bowlers { name }')).bowlers.map(({ name }) => name);
  return { league, api: league.api, namesIn };
}

test('a line-up shows in a match that hasn’t begun', async () => {
  const { league } = await withSam();
  expect(await league.line(1, 1, 'name substitute preBowled')).toEqual({
    name: 'Sam',
    substitute: true,
    preBowled: [null, 177],
  });
});

test('a line with nothing bowled beforehand has no such totals', async () => {
  const { league } = await withSam();
  expect(await league.line(1, 4, 'preBowled')).toEqual({ preBowled: [] });
});

test('a line-up can be read back as it was given', async () => {
  const { league } = await withSam();
  const { lineUp } = await league.side(
    1,
    1,
    'lineUp { position name role average handicap scores }',
  );
  expect(lineUp).toEqual([
    { position: 1, name: 'Sam', role: 'BOWLER', average: 120, handicap: null, scores: [null, 177] },
  ]);
});

test('a line-up doesn’t begin its match', async () => {
  const { league } = await withSam();
  expect((await league.match(1, 1)).status).toBe('SCHEDULED');
});

test('totals in a line-up are in no record yet', async () => {
  const { api } = await withSam();
  expect(await resultsOf(api, { name: 'Sam' })).toEqual([]);
});

test('a match starts with its line-up, and its totals count in their game', async () => {
  const { league, api } = await withSam();
  const first = await league.start(1, 4);
  await giveTotals(api, first, [100, 100]);
  await giveTotals(api, await nextGame(api, first), [null, 100]);
  expect(await league.line(1, 1, 'name handicap scores preBowled')).toEqual({
    name: 'Sam',
    handicap: 80,
    scores: [100, 177],
    preBowled: [null, 177],
  });
});

test.each([
  ['its own team', { team: 1, name: 'Sid' }, ['Sid', 'Di']],
  ['the other team', { team: 4, name: 'Sid' }, ['Sam', 'Sid']],
])('lines for %s at the start replace only that team’s line-up', async (_, line, names) => {
  const { league, namesIn } = await withSam();
  const game = await league.start(1, 1, { lines: [{ position: 1, ...line }] });
  expect(await namesIn(game)).toEqual(names);
});

test('a match that is abandoned starts with its line-up a second time', async () => {
  const { league, api } = await withSam();
  const lines = [{ team: 1, position: 1, name: 'Sid' }];
  await api.mutate('abandonGame', await league.start(1, 1, { lines }));
  await league.start(1, 1);
  expect(await league.line(1, 1, 'name preBowled')).toEqual({
    name: 'Sam',
    preBowled: [null, 177],
  });
});

test('a line-up can be changed once its match’s only game is abandoned', async () => {
  const { league, api, namesIn } = await withSam();
  await api.mutate('abandonGame', await league.start(1, 1));
  await league.lineUp(1, 1, { name: 'Sid' });
  expect(await namesIn(await league.start(1, 1))).toEqual(['Sid', 'Di']);
});

test('no lines erase a line-up', async () => {
  const { league, namesIn } = await withSam();
  await league.lineUp(1, 1, null);
  expect(await namesIn(await league.start(1, 1))).toEqual(['Ann', 'Di']);
});

test('a line-up is for its own week alone', async () => {
  const { league, namesIn } = await withSam();
  expect(await namesIn(await league.start(3, 1))).toEqual(['Ann', 'Bo']);
});

test('a line-up follows its team to another opponent', async () => {
  const { league, namesIn } = await withSam();
  await league.pair(1, [
    [1, 2],
    [3, 4],
  ]);
  expect(await namesIn(await league.start(1, 1))).toEqual(['Sam', 'Bo']);
});

test('a line-up follows a member’s new name', async () => {
  const { league, namesIn } = await withSam();
  await league.lineUp(1, 1, { name: 'Bo' });
  await league.change('updateMember', { name: 'Bo', newName: 'Bob' });
  expect(await namesIn(await league.start(1, 1))).toEqual(['Bob', 'Di']);
});

test('a line-up can say that someone will be absent', async () => {
  const { league, api } = await withSam();
  await league.lineUp(1, 4, { role: 'BLIND' });
  const { bowlers } = await api.board(await league.start(1, 1), 'bowlers { name role }');
  expect(bowlers[1]).toEqual({ name: 'Di', role: 'BLIND' });
});

test('the line-up of a team that has forfeited isn’t used', async () => {
  const { league, namesIn } = await withSam();
  await league.forfeit(1, 1);
  expect(await namesIn(await league.start(1, 4))).toEqual(['Di']);
});

test('an average in a line-up becomes an entering average only when the match starts', async () => {
  const { league } = await withSam();
  await league.enter(2, { 1: { name: 'Sam', scores: [100, 100] }, 3: [100, 100] });
  const entering = async () => (await league.figures('Sam', 'enteringAverage')).enteringAverage;
  expect(await entering()).toBe(null);
  await league.start(1, 1);
  expect(await entering()).toBe(120);
});

test('a make-up on the lanes is handicapped from the averages of its own night', async () => {
  const league = await singles();
  await league.move(1, 1, '01-15');
  await league.enter(2, { 1: 120, 3: 150 });
  const { bowlers } = await league.api.board(await league.start(1, 1), 'bowlers { handicap }');
  expect(bowlers).toEqual([{ handicap: 80 }, { handicap: 50 }]);
});
