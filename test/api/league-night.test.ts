import { describe, expect, test } from 'vitest';
import { refused } from '../support/client.js';
import { giveTotals, newLeague, nextGame } from '../support/league.js';
import { serve } from '../support/server.js';

const LINE_UP = 'bowlers { name role average handicap score }';

async function night(settings, options?) {
  const api = await serve(options);
  return { api, league: await newLeague(api, settings) };
}

/** The Reds and the Golds have finished game 1 of week 1. */
async function afterGameOne(settings?) {
  const { api, league } = await night(settings);
  const first = await league.start(1, 1);
  await giveTotals(api, first, [150, 160, 100, 100]);
  return { api, league, first };
}

const update = (api, game, bowlerNumber, changes) =>
  api
    .mutate('updateBowler', { ...game, bowlerNumber, ...changes }, `scoreboard { ${LINE_UP} }`)
    .then(({ scoreboard }) => scoreboard.bowlers[bowlerNumber - 1]);

describe('starting a match', () => {
  test('it starts on its scheduled pair, with the teams’ names, the league’s tag and the league’s figures', async () => {
    const { api, league } = await night();
    await league.start(1, 4, { warmUp: true });
    const fields =
      'lanes warmUp tags match { leagueId week teams } bowlers { name team average handicap lane }';
    expect(await api.board({ lane: 2 }, fields)).toEqual({
      lanes: ['1', '2'],
      warmUp: true,
      tags: ['Tuesday Doubles'],
      match: { leagueId: league.id, week: 1, teams: [1, 4] },
      bowlers: [
        { name: 'Ann', team: 'Reds', average: 150, handicap: 50, lane: '1' },
        { name: 'Al', team: 'Reds', average: 160, handicap: 40, lane: '1' },
        { name: 'Di', team: 'Golds', average: 190, handicap: 10, lane: '2' },
        { name: 'Dot', team: 'Golds', average: 120, handicap: 80, lane: '2' },
      ],
    });
    expect(await league.read('latestWeek')).toEqual({ latestWeek: 1 });
    await refused(league.start(1, 1), 'MATCH_BEGUN');
  });

  test('a long league’s name is cut to fit the tag', async () => {
    const { api, league } = await night({
      name: 'The Thursday Night Mixed Doubles League of 2026',
    });
    expect((await api.board(await league.start(1, 1), 'tags')).tags).toEqual([
      'The Thursday Night Mixed Doubles League',
    ]);
  });

  test('lines give a blind, a substitute, a pacer and totals bowled beforehand', async () => {
    const { api, league } = await night();
    const lines = [
      { team: 1, position: 1, role: 'BLIND' },
      { team: 1, position: 2, name: 'Sam', average: 175 },
      { team: 1, position: 3, name: 'Pat' },
      { team: 4, position: 1, scores: [201, 202] },
    ];
    const first = await league.start(1, 1, { lines });
    expect((await api.board(first, LINE_UP)).bowlers).toEqual([
      { name: 'Ann', role: 'BLIND', average: 150, handicap: 50, score: 140 },
      { name: 'Sam', role: 'BOWLER', average: 175, handicap: 25, score: 0 },
      { name: 'Pat', role: 'PACER', average: null, handicap: 0, score: 0 },
      { name: 'Di', role: 'BOWLER', average: 190, handicap: 10, score: 201 },
      { name: 'Dot', role: 'BOWLER', average: 120, handicap: 80, score: 0 },
    ]);
    await giveTotals(api, first, [null, 180, 300, null, 111]);
    const second = await api.board(await nextGame(api, first), LINE_UP);
    expect(second.bowlers.map(({ score }) => score)).toEqual([140, 0, 0, 202, 0]);
    expect((await league.match(1, 1)).sides.map(({ scores }) => scores)).toEqual([[320], [312]]);
    expect(await league.member('Pat')).toBeUndefined();
    expect(await league.member('Sam')).toMatchObject({
      team: null,
      enteringAverage: 175,
      games: 1,
    });
  });

  test('a busy lane, or one that the centre lacks, refuses it and changes nothing', async () => {
    const { api, league } = await night({}, { lanes: ['1', '2', '3'] });
    await api.start({ lane: 2 });
    await refused(league.start(1, 1), 'LANE_BUSY');
    await refused(league.start(1, 2), 'BAD_USER_INPUT', { message: 'This centre has no lane 4.' });
    expect(await league.read('latestWeek')).toEqual({ latestWeek: null });
    expect(await api.board(await league.start(1, 2, { lanes: [3] }), 'lanes')).toEqual({
      lanes: ['3'],
    });
  });

  test('a team that has forfeited is left out, unless it has lines', async () => {
    const { api, league } = await night();
    await league.change('forfeitMatch', { week: 1, team: 4 });
    await league.change('forfeitMatch', { week: 1, team: 3 });
    const teamsIn = async (game) =>
      (await api.board(game, 'teams { name }')).teams.map(({ name }) => name);
    expect(await teamsIn(await league.start(1, 1))).toEqual(['Reds']);
    expect(
      await teamsIn(await league.start(1, 2, { lines: [{ team: 3, position: 1 }] })),
    ).toHaveLength(2);
    await refused(
      league.change('forfeitMatch', { week: 1, team: 4, forfeited: false }),
      'MATCH_BEGUN',
    );
  });
});

describe('a match’s games', () => {
  test('after the last, nextGame is GAME_CLOSED, and the lanes are free', async () => {
    const { api, league, first } = await afterGameOne();
    expect(await league.match(1, 1)).toMatchObject({
      status: 'BEGUN',
      sides: [{ points: 1 }, { points: 0 }],
    });
    const second = await nextGame(api, first);
    await giveTotals(api, second, [100, 100, 190, 120]);
    expect(await league.match(1, 1)).toMatchObject({
      status: 'COMPLETE',
      gameIds: [first.gameId, second.gameId],
      sides: [{ points: 1.5 }, { points: 1.5 }],
    });
    await refused(nextGame(api, second), 'GAME_CLOSED');
    await api.start({ lane: 1 });
  });

  test('an abandoned or voided game isn’t one of them, and another takes its place', async () => {
    const { api, league, first } = await afterGameOne();
    await api.mutate('abandonGame', await nextGame(api, first));
    const third = await nextGame(api, first);
    await giveTotals(api, third, [1, 2, 3, 4]);
    expect((await league.match(1, 1)).gameIds).toEqual([first.gameId, third.gameId]);
    await api.mutate('updateGame', { ...first, voided: true });
    expect(await league.match(1, 1)).toMatchObject({ status: 'BEGUN', gameIds: [third.gameId] });
    await giveTotals(api, await nextGame(api, first), [5, 6, 7, 8]);
    expect((await league.match(1, 1)).sides[0].scores).toEqual([3, 11]);
    await api.mutate('updateGame', { ...first, voided: false });
    expect((await league.match(1, 1)).sides[0].scores).toEqual([310, 3]);
  });

  test('with none that counts it is SCHEDULED again, and entering it afresh retires the old series', async () => {
    const { api, league, first } = await afterGameOne();
    const recap = {
      1: [
        [1, 2],
        [3, 4],
      ],
      4: [
        [5, 6],
        [7, 8],
      ],
    };
    await refused(league.record(1, recap), 'MATCH_BEGUN');
    await api.mutate('updateGame', { ...first, voided: true });
    expect(await league.match(1, 1)).toMatchObject({ status: 'SCHEDULED', gameIds: [] });
    await league.record(1, recap);
    await refused(api.mutate('updateGame', { ...first, voided: false }), 'MATCH_BEGUN');
    await refused(nextGame(api, first), 'MATCH_BEGUN');
  });

  test('an abandoned game of a retired series can’t be taken up by undo', async () => {
    const { api, league } = await night();
    const first = await league.start(1, 1);
    await api.mutate('abandonGame', first);
    await league.start(1, 1, { lanes: [7, 8] });
    await refused(api.mutate('undo', first), 'MATCH_BEGUN');
  });

  test('between games its lanes are busy to others, until the desk clears them; it can then go on elsewhere', async () => {
    const { api, league, first } = await afterGameOne();
    await refused(api.start({ lane: 2 }), 'LANE_BUSY');
    await refused(
      api.mutate('moveGame', { ...(await api.start({ lane: 9 })), toLane: 1 }),
      'LANE_BUSY',
    );
    await refused(league.start(1, 2, { lanes: [2, 3] }), 'LANE_BUSY');
    await refused(league.start(1, 1), 'MATCH_BEGUN');

    await api.mutate('clearLane', { lane: 1 });
    await api.start({ lane: 2 });
    await refused(league.start(1, 1), 'LANE_BUSY');
    await refused(
      league.start(1, 1, { lanes: [5, 6], lines: [{ team: 1, position: 1 }] }),
      'MATCH_BEGUN',
    );
    const second = await league.start(1, 1, { lanes: [5, 6] });
    expect(await api.board(second, 'gameNumber lanes')).toEqual({
      gameNumber: 2,
      lanes: ['5', '6'],
    });
    expect(await league.match(1, 1)).toMatchObject({
      lanes: ['5', '6'],
      gameIds: [first.gameId, second.gameId],
    });
  });

  test('positions never change: only a pacer can join, and nextGame takes no order or rules', async () => {
    const { api, first } = await afterGameOne();
    await refused(
      api.mutate('nextGame', { ...first, bowlerNumbers: [2, 1, 3, 4] }),
      'BAD_USER_INPUT',
    );
    await refused(api.mutate('nextGame', { ...first, rules: {} }), 'BAD_USER_INPUT');
    const second = await nextGame(api, first);
    const add = (bowler) => api.mutate('addBowler', { ...second, bowler });
    await refused(add({ name: 'Pat', team: 'Reds' }), 'BAD_USER_INPUT');
    await refused(add({ name: 'Pat', team: 'Pinks', role: 'PACER' }), 'BAD_USER_INPUT');
    await refused(add({ name: 'ann', team: 'Reds', role: 'PACER' }), 'BAD_USER_INPUT');
    await refused(update(api, second, 1, { role: 'PACER' }), 'BAD_USER_INPUT');
    await refused(update(api, second, 1, { name: 'Di' }), 'BAD_USER_INPUT');
    await add({ name: 'Bo', team: 'reds', role: 'PACER' });
    expect((await api.board(second, LINE_UP)).bowlers[4]).toMatchObject({
      name: 'Bo',
      handicap: 30,
    });
  });

  test('one who withdraws keeps their pins for the team, not their average, and is a blind in the next game', async () => {
    const { api, league } = await night();
    const first = await league.start(1, 1);
    await api.bowl({ lane: 1 }, '72');
    await update(api, first, 1, { withdrawn: true });
    await giveTotals(api, first, [null, 160, 100, 100]);
    expect((await league.match(1, 1)).sides[0].scores).toEqual([169]);
    expect(await league.member('Ann')).toMatchObject({ games: 0 });
    const [ann] = (await api.board(await nextGame(api, first), LINE_UP)).bowlers;
    expect(ann).toMatchObject({ role: 'BLIND', score: 140 });
  });
});

describe('the league’s figures in a game', () => {
  test('they are filled in when a name or role changes', async () => {
    const { api, league } = await night();
    const game = await league.start(1, 1);
    expect(await update(api, game, 1, { role: 'BLIND' })).toMatchObject({
      score: 140,
      handicap: 50,
    });
    expect(await update(api, game, 1, { role: 'VACANT' })).toMatchObject({
      score: 120,
      handicap: 80,
    });
    await update(api, game, 2, { name: 'Vacant', role: 'VACANT' });
    await refused(update(api, game, 2, { role: 'BOWLER' }), 'BAD_USER_INPUT');
    expect(await update(api, game, 1, { role: 'BOWLER' })).toMatchObject({
      score: 0,
      handicap: 50,
    });
    expect(await update(api, game, 1, { name: 'Bea' })).toMatchObject({
      average: 180,
      handicap: 20,
    });
    expect(await update(api, game, 1, { name: 'Newt' })).toMatchObject({
      average: null,
      handicap: 0,
    });
    expect((await league.match(1, 1)).sides[0].lines[0]).toMatchObject({
      name: 'Newt',
      substitute: true,
    });
  });

  test('a handicap by hand holds for the whole match, until an average drops it', async () => {
    const { api, league, first } = await afterGameOne();
    const second = await nextGame(api, first);
    const reds = async () => (await league.match(1, 1)).sides[0];
    await update(api, second, 1, { handicap: 7 });
    expect(await reds()).toMatchObject({
      scoresWithHandicap: [357],
      lines: [{ handicap: 7, handicapGiven: true }, {}],
    });
    expect(await update(api, second, 1, { average: 99 })).toMatchObject({
      average: 150,
      handicap: 50,
    });
    expect(await reds()).toMatchObject({
      scoresWithHandicap: [400],
      lines: [{ handicapGiven: false }, {}],
    });
  });

  test('an average given in a game is the entering one only for a name that has none', async () => {
    const { api, league } = await night();
    const game = await league.start(1, 1);
    expect(await update(api, game, 2, { name: 'Sam', average: 111 })).toMatchObject({
      handicap: 89,
    });
    await update(api, game, 2, { average: 199 });
    expect(await league.member('Sam')).toMatchObject({ enteringAverage: 111 });
  });

  test('if they change later, the league’s are official, but a score by hand stands', async () => {
    const { api, league } = await night();
    const game = await league.start(1, 1);
    await update(api, game, 1, { role: 'BLIND' });
    await update(api, game, 2, { role: 'BLIND', score: 133 });
    await giveTotals(api, game, [null, null, 100, 100]);
    await league.change('updateMember', { name: 'Ann', average: 100 });
    await league.change('updateMember', { name: 'Al', average: 100 });
    expect((await api.board(game, LINE_UP)).bowlers[0]).toMatchObject({ score: 140, handicap: 50 });
    expect((await league.match(1, 1)).sides[0].lines).toMatchObject([
      { scores: [90], handicap: 100, scoreGiven: false },
      { scores: [133], handicap: 100, scoreGiven: true },
    ]);
  });
});

test('leagueUpdated speaks when a game starts or ends, and not for each ball', async () => {
  const { api, league } = await night();
  const watcher = await api.watch(
    { id: league.id },
    'latestWeek standings { won }',
    'leagueUpdated',
  );
  const game = await league.start(1, 1);
  await watcher.until({ latestWeek: 1 });
  const before = watcher.seen().length;
  await api.bowl({ lane: 1 }, 'X72');
  await api.mutate('undo', game);
  await api.mutate('abandonGame', game);
  await watcher.until({ latestWeek: null });
  expect(watcher.seen()).toHaveLength(before + 1);
});

test('a team whose forfeit is taken back isn’t left out of the next game', async () => {
  const { api, league } = await night();
  await league.change('forfeitMatch', { week: 1, team: 4 });
  const without = await league.start(1, 1);
  await api.mutate('abandonGame', without);
  await league.change('forfeitMatch', { week: 1, team: 4, forfeited: false });
  await refused(nextGame(api, without), 'MATCH_BEGUN');
  expect((await api.board(await league.start(1, 1), LINE_UP)).bowlers).toHaveLength(4);
});

test('a member who is renamed during a game can’t take a second position in it', async () => {
  const { api, league } = await night();
  const game = await league.start(1, 1);
  await league.change('updateMember', { name: 'Al', newName: 'Albert' });
  await refused(update(api, game, 1, { name: 'Albert' }), 'BAD_USER_INPUT');
});
