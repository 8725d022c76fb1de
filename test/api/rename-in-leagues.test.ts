import { expect, test } from 'vitest';
import { range, refused } from '../support/client.js';
import {
  giveTotals,
  linesOf,
  MATCH,
  MEMBER,
  newLeague,
  nextGame,
  STANDING,
} from '../support/league.js';
import { recordTotal, rename, resultsOf } from '../support/record.js';
import { serve } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

const SINGLES = { rules: { teamSize: 1 } };
const WEEKS = range(1, 3).map(
  (week) => `week${week}: week(number: ${week}) { matches { ${MATCH} } }`,
);
const FIGURES = `standings { ${STANDING} } members { ${MEMBER} } ${WEEKS.join(' ')}`;
const LINE_UP = 'bowlers { name role average handicap score }';

/** What was read, as it should be once one name has become another. */
const withName = (read, name, newName) =>
  JSON.parse(JSON.stringify(read).replaceAll(`"${name}"`, `"${newName}"`));

/** The Reds' match of a week, on lanes of its own. Each bowler has their total in both games. */
async function bowlMatch(api, league, week, totals, lines = {}) {
  const first = await league.start(week, 1, {
    lanes: [`${league.id.slice(0, 4)}${week}`],
    lines: linesOf(lines),
  });
  await giveTotals(api, first, totals);
  const second = await nextGame(api, first);
  await giveTotals(api, second, totals);
  return [first, second];
}

const onPaper = (league, week, name, rival) =>
  league.record(week, { 1: [{ name, scores: [101, 102] }], [rival]: [[103, 104]] });

const bothIn = (week) => ({
  message: expect.stringContaining(`a match of Tuesday Doubles, week ${week}`),
});

onBothStores((newStore) => {
  async function singles(more = SINGLES) {
    const api = await serve({ db: await newStore() });
    return { api, league: await newLeague(api, more) };
  }

  test('a name that is only on a roster of their league is a join', async () => {
    const { api, league } = await singles();
    await onPaper(league, 1, 'Ann', 4);
    expect(
      await api.query('renamePreview', { name: 'Ann', newName: 'cy' }, 'joins newName'),
    ).toEqual({ joins: true, newName: 'Cy' });
  });

  test('a name that was given up can’t be typed into a game that it would be misread in', async () => {
    const { api, league } = await singles();
    const [game] = await bowlMatch(api, league, 1, [100, 210]);
    await rename(api, 'Ann', 'Ann Lee');
    await refused(
      api.mutate('updateBowler', { ...game, bowlerNumber: 2, name: 'Ann' }),
      'BAD_USER_INPUT',
    );
    expect(await league.member('Ann Lee')).toMatchObject({ games: 2, pins: 200 });
  });

  test('a recap that was opened before someone in it was renamed is out of date', async () => {
    const { api, league } = await singles();
    await onPaper(league, 1, 'Ann', 4);
    const versions = async () =>
      (await league.read('week(number: 1) { matches { version } }')).week.matches.map(
        ({ version }) => version,
      );
    const [own, other] = await versions();
    await rename(api, 'Ann', 'Anne');
    const lines = linesOf({ 1: [{ name: 'Ann', scores: [171, 170] }], 4: [[103, 104]] });
    await refused(
      league.change('recordMatch', { week: 1, team: 1, lines, expectedVersion: own }),
      'VERSION_CONFLICT',
    );
    expect((await versions())[1]).toBe(other);
  });

  test('a rename changes no figure of a league, between its calls or after', async () => {
    const { api, league } = await singles();
    await bowlMatch(api, league, 1, [180, 150], { 1: [{ handicap: 7 }] });
    await onPaper(league, 2, 'Ann', 3);
    // They are later, so the league's games are left for the second call.
    await Promise.all(range(1, 50).map(() => recordTotal(api, 'Ann', 1, { date: '2999-01-01' })));
    const wanted = withName(await league.read(FIGURES), 'Ann', 'Anne');

    for (const more of [true, false]) {
      expect(await api.mutate('renameBowler', { name: 'Ann', newName: 'Anne' }, 'more')).toEqual({
        more,
      });
      expect(await league.read(FIGURES)).toEqual(wanted);
    }
    expect(await resultsOf(api, { name: 'Anne', tag: 'Tuesday Doubles' })).toHaveLength(4);
  });

  test('a league’s game keeps its handicap and its blind’s score, though the league has moved on', async () => {
    const { api, league } = await singles();
    const [game] = await bowlMatch(api, league, 2, [150, null], { 1: [{ role: 'BLIND' }] });
    await onPaper(league, 1, 'Ann', 4);
    const before = await api.board(game, LINE_UP);
    await rename(api, 'Ann', 'Anne');
    expect(await api.board(game, LINE_UP)).toEqual(withName(before, 'Ann', 'Anne'));
  });

  test('a match in progress goes on under the new name', async () => {
    const { api, league } = await singles();
    const game = await league.start(1, 1, { lines: linesOf({ 1: [[null, 199]] }) });
    const screen = await api.watch({ id: league.id }, 'members { name }', 'leagueUpdated');
    await rename(api, 'Ann', 'Anne');
    await expect.poll(() => screen.seen().at(-1).members[0]).toEqual({ name: 'Anne' });
    await giveTotals(api, game, [120, 120]);
    const { bowlers } = await api.board(await nextGame(api, game), LINE_UP);
    expect(bowlers[0]).toEqual({
      name: 'Anne',
      role: 'BOWLER',
      average: 150,
      handicap: 50,
      score: 199,
    });
  });

  test('a join gives the figures that one spelling would have given', async () => {
    const { api, league } = await singles();
    const reference = await newLeague(api, SINGLES);
    for (const [each, name] of [
      [league, 'Anne'],
      [reference, 'Ann'],
    ]) {
      await bowlMatch(api, each, 1, [180, 150], { 1: [{ name }] });
      await onPaper(each, 2, 'Ann', 3);
    }
    await rename(api, 'Anne', 'Ann');
    const figures = `standings { ${STANDING} } members { ${MEMBER} }`;
    expect(await league.read(figures)).toEqual(await reference.read(figures));
  });

  test('renaming back again restores a league', async () => {
    const { api, league } = await singles();
    await bowlMatch(api, league, 1, [180, 150]);
    await onPaper(league, 2, 'Ann', 3);
    const before = await league.read(FIGURES);
    await rename(api, 'Ann', 'Anne');
    await rename(api, 'Anne', 'Ann');
    expect(await league.read(FIGURES)).toEqual(before);
    expect(await resultsOf(api, { name: 'Ann' })).toHaveLength(4);
  });

  test('two can swap names, and each keeps their own games and handicap', async () => {
    const { api, league } = await singles();
    const game = await league.start(1, 1);
    await giveTotals(api, game, [180, 110]);
    await rename(api, 'Ann', 'Spare');
    await rename(api, 'Di', 'Ann');
    await rename(api, 'Spare', 'Di');
    expect(await league.member('Ann')).toMatchObject({ team: 4, pins: 110 });

    const changed = await api.mutate(
      'updateBowler',
      { ...game, bowlerNumber: 2, role: 'BLIND' },
      `scoreboard { ${LINE_UP} }`,
    );
    expect(changed.scoreboard.bowlers[1]).toMatchObject({ name: 'Ann', average: 190 });
    expect(
      (await api.board(await nextGame(api, game), 'bowlers { name handicap }')).bowlers,
    ).toEqual([
      { name: 'Di', handicap: 50 },
      { name: 'Ann', handicap: 10 },
    ]);
  });

  test('a substitute can still take the place of one who was renamed', async () => {
    const { api, league } = await singles();
    const [game] = await bowlMatch(api, league, 1, [180, 150]);
    await rename(api, 'Ann', 'Anne');
    await api.mutate('updateBowler', { ...game, bowlerNumber: 1, name: 'Sue' });
    expect(await league.member('Sue')).toMatchObject({ games: 1 });
  });

  test.each(['Anne', 'Zoe'])(
    'a league that calls Ann “Anne” already is unchanged when her games become %s’s',
    async (newName) => {
      const { api, league } = await singles();
      await bowlMatch(api, league, 1, [180, 150]);
      await league.change('updateMember', { name: 'Ann', newName: 'Anne' });
      const before = await league.read(`version ${FIGURES}`);
      await rename(api, 'Ann', newName);
      expect(await league.read(`version ${FIGURES}`)).toEqual(before);
      expect(await resultsOf(api, { name: newName })).toHaveLength(2);
    },
  );

  test('a name that is only in recaps is renamed in every league, even one whose games don’t count', async () => {
    const { api, league } = await singles();
    const noTap = await newLeague(api, { name: 'Nines', rules: { teamSize: 1, noTap: 9 } });
    for (const each of [league, noTap]) await onPaper(each, 1, 'Sue', 4);
    expect(
      await api.query('renamePreview', { name: 'Sue', newName: 'Su' }, 'games leagues'),
    ).toEqual({
      games: 2,
      leagues: ['Nines', 'Tuesday Doubles'],
    });
    expect(await rename(api, 'Sue', 'Su')).toBe(2);
    for (const each of [league, noTap]) expect(await each.member('Su')).toMatchObject({ games: 2 });
  });

  test('a change of letter case reaches a league and its recaps', async () => {
    const { api, league } = await singles();
    await onPaper(league, 1, 'Ann', 4);
    await rename(api, 'Ann', 'ANN');
    expect(await league.member('ANN')).toMatchObject({ team: 1, games: 2 });
    expect(await api.query('profile', { name: 'Ann' }, 'name')).toEqual({ name: 'ANN' });
  });

  test('a name that is only on a roster is left to its league', async () => {
    const { api, league } = await singles();
    await refused(rename(api, 'Ann', 'Anne'), 'BAD_USER_INPUT');
    await recordTotal(api, 'Ann', 100);
    await rename(api, 'Ann', 'Anne');
    expect(await league.member('Ann')).toMatchObject({ team: 1 });
  });

  test('two in one paper recap are refused, even if one is a blind, until it is erased', async () => {
    const { api, league } = await singles();
    await league.record(1, { 1: [[101, 102]], 4: [{ role: 'BLIND' }] });
    await refused(rename(api, 'Ann', 'Di'), 'BAD_USER_INPUT', bothIn(1));
    await league.change('recordMatch', { week: 1, team: 1, lines: [] });
    await recordTotal(api, 'Ann', 100);
    expect(await rename(api, 'Ann', 'Di')).toBe(1);
  });

  test('two in different games of one match are refused before any other league changes', async () => {
    const { api, league } = await singles();
    const [, second] = await bowlMatch(api, league, 2, [180, 150]);
    await api.mutate('updateBowler', { ...second, bowlerNumber: 2, name: 'Sue' });
    const later = await newLeague(api, SINGLES);
    await onPaper(later, 1, 'Ann', 4);
    await refused(rename(api, 'Ann', 'Sue'), 'BAD_USER_INPUT', bothIn(2));
    expect(await later.member('Ann')).toMatchObject({ games: 2 });
  });

  test('two who are only due to meet can be joined', async () => {
    const { api, league } = await singles();
    await onPaper(league, 1, 'Ann', 4);
    await league.record(1, { 2: [[1, 2]], 3: [[3, 4]] });
    await league.record(2, { 2: [[1, 2]], 4: [[3, 4]] });
    await rename(api, 'Ann', 'Cy');
    expect(await league.member('Cy')).toMatchObject({ team: 3, games: 4 });
  });

  test('a rival is a clash under the name that only the league has for them', async () => {
    const { api, league } = await singles();
    await bowlMatch(api, league, 1, [180, 150]);
    await league.change('updateMember', { name: 'Di', newName: 'Diana' });
    await refused(rename(api, 'Ann', 'Diana'), 'BAD_USER_INPUT', bothIn(1));
  });
});
