// What putting one thing right must leave alone.
import { expect, test } from 'vitest';
import { giveTotals, nextGame } from '../support/league.js';
import { refusedFor, singles, weeksOn } from '../support/singles.js';

const keeping = (...days) => weeksOn(...days).map(({ date }) => ({ date, keepPairings: true }));

test('a total bowled beforehand counts once in a record, though its game is bowled again', async () => {
  const league = await singles();
  await league.lineUp(1, 1, { scores: [200] });
  const first = await league.start(1, 1);
  await league.api.mutate('abandonGame', first, 'replayed');
  await giveTotals(league.api, await nextGame(league.api, first), [null, 100]);
  expect((await league.api.query('results', { name: 'Ann' }, 'nodes { score }')).nodes).toEqual([
    { score: 200 },
  ]);
});

test('names stay latest first when an old recap is corrected, or a match is postponed', async () => {
  const league = await singles();
  const latest = async () => (await league.api.post('{ bowlerNames(first: 2) }')).data.bowlerNames;
  await league.enter(1, { 1: 100, 4: 100 });
  await league.enter(2, { 4: 100, 2: 100 });
  await league.enter(3, { 1: 100, 2: 100 });
  await league.enter(1, { 1: 101, 4: 100 });
  expect(await latest()).toEqual(['Ann', 'Bo']);
  await league.move(2, 4, '02-01');
  expect(await latest()).toEqual(['Bo', 'Di']);
  await league.erase(2, 4);
  expect(await latest()).toEqual(['Ann', 'Bo']);
});

test('weeks that keep their pairings take only their dates, in any order, though a team has left', async () => {
  const league = await singles();
  await league.leave(2, 1);
  const before = await league.meetings(3);
  await league.change('updateSchedule', { fromWeek: 2, weeks: keeping('02-10', '01-27', '02-03') });
  expect(await league.meetings(3)).toBe(before);
  expect(await league.days()).toEqual(['01-06', '02-10', '01-27', '02-03']);
});

test('a new week has no pairings to keep', async () => {
  const league = await singles();
  const attempt = league.change('updateSchedule', { fromWeek: 5, weeks: keeping('02-10') });
  await refusedFor(attempt, 'BAD_USER_INPUT', /Week 5 is new/);
});

test('a name that is given to a vacancy fills only its first place', async () => {
  const league = await singles();
  for (const team of [1, 2]) await league.change('updateTeam', { team, roster: [{ name: 'TBD' }] });
  await league.change('updateMember', { name: 'TBD', newName: 'Zoe' });
  const { teams } = await league.read('teams { roster }');
  expect(teams.flatMap(({ roster }) => roster)).toEqual(['Zoe', 'TBD', 'Cy', 'Di']);
});

test('a voided game can’t come back once the other pairings of its position week have moved', async () => {
  const league = await singles({ teams: 6, positionWeeks: [2] });
  const game = await league.start(2, 1);
  await giveTotals(league.api, game, [100, 100]);
  await league.api.mutate('updateGame', { ...game, voided: true }, 'replayed');
  await league.adjust(1, 4, { won: -1 });
  expect(await league.meetings(2)).toBe('1v2 3v5 6v4');
  await refusedFor(
    league.api.mutate('updateGame', { ...game, voided: false }, 'replayed'),
    'MATCH_BEGUN',
    /drawn afresh/,
  );
});

test('a newcomer whose only recap was erased is a former member', async () => {
  const league = await singles();
  await league.enter(1, { 1: { name: 'Sue', average: 45, scores: [150] }, 4: 100 });
  await league.erase(1, 1);
  const { members, all } = await league.read(
    'members { name } all: members(former: true) { name }',
  );
  expect(all).toEqual([...members, { name: 'Sue' }]);
});
