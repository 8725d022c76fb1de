import { describe, expect, test } from 'vitest';
import { refused } from '../support/client.js';
import { resultsOf } from '../support/record.js';
import { singles } from '../support/singles.js';

describe('carried games', () => {
  test('count in games, pins and average, and make no high', async () => {
    const league = await singles();
    await league.carry('Ann', 3, 600);
    await league.enter(1, { 1: 100, 4: 100 });
    expect(
      await league.figures('Ann', 'carriedGames carriedPins games pins average highGame'),
    ).toEqual({
      name: 'Ann',
      carriedGames: 3,
      carriedPins: 600,
      games: 4,
      pins: 700,
      average: 175,
      highGame: 100,
    });
  });

  test.each([
    [2, 150],
    [3, 180],
  ])(
    '%i of 180, where three establish an average, handicap week 1 from %i',
    async (games, average) => {
      const league = await singles({ rules: { gamesToEstablish: 3 } });
      await league.carry('Ann', games, 180 * games);
      expect(await league.line(1, 1, 'average')).toEqual({ average });
    },
  );

  test('come before a match that is bowled before the season', async () => {
    const league = await singles();
    await league.move(2, 1, '01-01');
    await league.enter(2, { 1: 100, 3: 100 });
    await league.carry('Ann', 1, 180);
    expect(await league.line(2, 1, 'average')).toEqual({ average: 180 });
  });

  test('are in no bowler’s record', async () => {
    const league = await singles();
    await league.carry('Ann', 3, 600);
    expect(await resultsOf(league.api, { name: 'Ann' })).toEqual([]);
  });

  test('are erased by no games', async () => {
    const league = await singles();
    await league.carry('Ann', 3, 900);
    await league.carry('Ann', 0, 0);
    expect(await league.figures('Ann', 'games pins')).toEqual({ name: 'Ann', games: 0, pins: 0 });
  });

  test('are added up when two members are merged', async () => {
    const league = await singles();
    await league.carry('Ann', 3, 600);
    await league.carry('Bo', 1, 100);
    await league.change('updateMember', { name: 'Bo', newName: 'Ann' });
    expect(await league.figures('Ann', 'carriedGames carriedPins')).toEqual({
      name: 'Ann',
      carriedGames: 4,
      carriedPins: 700,
    });
  });
});

describe('Ann’s division', () => {
  const roster = (member) => ['updateTeam', { team: 1, roster: [{ name: 'Ann', ...member }] }];

  test.each([
    ['stays when a roster leaves it out', roster({}), 'Women'],
    ['can be given in a roster', roster({ division: 'Juniors' }), 'Juniors'],
    ['is trimmed, as a name is', roster({ division: ' Juniors ' }), 'Juniors'],
    ['stays when her average is set', ['updateMember', { name: 'Ann', average: 99 }], 'Women'],
    ['stays when she is renamed', ['updateMember', { name: 'Ann', newName: 'Anna' }], 'Women'],
    ['is removed by an empty one', ['updateMember', { name: 'Ann', division: '' }], null],
  ])('%s', async (_, change, division) => {
    const league = await singles();
    await league.change('updateMember', { name: 'Ann', division: 'Women' });
    await league.change(...change);
    expect((await league.read('members { division }')).members[0]).toEqual({ division });
  });
});

test('once her entering average is dropped, Ann’s first night is handicapped from itself', async () => {
  const league = await singles();
  await league.enter(1, { 1: 110, 4: 100 });
  await league.change('updateMember', { name: 'Ann', clearAverage: true });
  expect(await league.line(1, 1, 'average provisional')).toEqual({
    average: 110,
    provisional: true,
  });
});

describe('Sam stands in for Ann, and then takes her place on the roster', () => {
  const RECAP = { 1: { name: 'Sam', scores: [110] }, 4: 100 };
  async function replaced() {
    const league = await singles();
    await league.enter(1, RECAP);
    await league.change('updateTeam', { team: 1, roster: [{ name: 'Sam' }] });
    return league;
  }

  test('he is still a substitute when that match is recorded again', async () => {
    const league = await replaced();
    await league.enter(1, RECAP);
    expect(await league.line(1, 1, 'substitute')).toEqual({ substitute: true });
  });

  test('he isn’t, if it was erased first', async () => {
    const league = await replaced();
    await league.erase(1, 1);
    await league.enter(1, RECAP);
    expect(await league.line(1, 1, 'substitute')).toEqual({ substitute: false });
  });
});

describe.each(['Vacant', 'VACANT 1', 'TBD'])('“%s” on a roster', (name) => {
  async function withVacancies() {
    const league = await singles({ rules: { teamSize: 2 } });
    await league.change('updateTeam', { team: 1, roster: [{ name }, { name: 'Ann' }] });
    await league.change('updateTeam', { team: 4, roster: [{ name }, { name: 'Di' }] });
    return league;
  }

  test('is a vacancy in its place', async () => {
    const league = await withVacancies();
    const { lines } = await league.side(1, 1, 'lines { role absentScore }');
    expect(lines).toEqual([
      { role: 'VACANT', absentScore: 120 },
      { role: 'BOWLER', absentScore: 140 },
    ]);
  });

  test('can’t carry games in', async () => {
    await refused((await withVacancies()).carry(name, 1, 100), 'BAD_USER_INPUT');
  });

  test('is no member', async () => {
    const { members } = await (await withVacancies()).read('members { name }');
    expect(members.map((member) => member.name)).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
  });
});
