// Who won, and what a series or a match adds up to: all that a screen would otherwise work out.
import { describe, expect, test } from 'vitest';
import { named, refused } from '../support/client.js';
import { giveTotals, linesOf, MATCH, newLeague, nextGame } from '../support/league.js';
import { serve } from '../support/server.js';

const OUTCOME = 'outcome { bowlerNumbers teams score contested }';

describe('the winner', () => {
  test('may be someone who finished and then withdrew', async () => {
    const api = await serve();
    const game = await api.start({ bowlers: named('Ann', 'Bo') });
    await api.bowl(game, `${'X9-'.repeat(9)}XXX`);
    await api.mutate('updateBowler', { ...game, bowlerNumber: 1, withdrawn: true });
    const { bowlers } = await api.board(game, 'bowlers { winChance winChanceByFrame }');
    expect(bowlers.map(({ winChance }) => winChance)).toEqual([1, 0]);
    expect(bowlers[0].winChanceByFrame).toHaveLength(10);

    await api.bowl(game, '9-');
    const { outcome } = await api.board(game, OUTCOME);
    expect(outcome).toEqual({ bowlerNumbers: [1], teams: [], score: 300, contested: true });
  });

  test('isn’t someone who gave up while ahead, and a voided game has none', async () => {
    const api = await serve();
    const game = await api.start({ bowlers: [{ name: 'Eddie' }, { name: 'Bo', score: 90 }] });
    await api.bowl(game, 'X'.repeat(7));
    await api.mutate('updateBowler', { ...game, bowlerNumber: 1, withdrawn: true });
    expect(await api.board(game, `${OUTCOME} bowlers { canWin }`)).toEqual({
      outcome: { bowlerNumbers: [2], teams: [], score: 90, contested: true },
      bowlers: [{ canWin: false }, { canWin: true }],
    });
    await api.mutate('updateGame', { ...game, voided: true });
    expect(await api.board(game, OUTCOME)).toEqual({ outcome: null });
  });
});

describe('a series', () => {
  async function withoutDad() {
    const api = await serve();
    const first = await api.start({
      bowlers: [
        { name: 'Dad', score: 150 },
        { name: 'Kid', score: 80 },
      ],
    });
    await api.mutate('nextGame', { ...first, bowlerNumbers: [2], handicaps: [30] });
    return { api, second: (await api.query('series', first, 'games { gameId }')).games[1] };
  }

  test('goes on for someone who comes back under their number', async () => {
    const { api, second } = await withoutDad();
    const add = (name, bowlerNumber) =>
      api.mutate('addBowler', { ...second, bowler: { name }, bowlerNumber });
    await refused(add('Kid', 2), 'BAD_USER_INPUT');
    await refused(add('Mum', 3), 'BAD_USER_INPUT');
    await add('Dad', 1);
    await add('Mum');
    await api.bowl(second, '11 22');
    const totals = 'number scoreWithHandicap';
    const fields = `bowlers { ${totals} } before: bowlers(without: "${second.gameId}") { ${totals} }`;
    const { bowlers, before } = await api.query('series', second, fields);
    expect(bowlers.map(Object.values)).toEqual([
      [1, 154],
      [2, 112],
      [3, 0],
    ]);
    expect(before.map(Object.values)).toEqual([
      [1, 150],
      [2, 80],
    ]);
  });

  test('takes one new handicap for each bowler', async () => {
    const { api, second } = await withoutDad();
    await refused(api.mutate('nextGame', { ...second, handicaps: [5] }), 'BAD_USER_INPUT');
  });
});

test('a free lane says where its game is now, however often that has moved', async () => {
  const api = await serve();
  const game = await api.start({ lane: 7, secondLane: 8 });
  const movedTo = (lane) => api.query('movedTo', { lane }, '');
  const { change } = await api.mutate('moveGame', { ...game, toLane: 7 });
  expect(change.summary).toBe('Game moved from lanes 7 and 8 to lane 7.');
  await api.mutate('moveGame', { ...game, toLane: 11 });
  expect([await movedTo(7), await movedTo(8), await movedTo(11)]).toEqual([['11'], ['11'], []]);
  await api.mutate('abandonGame', game);
  await api.mutate('clearLane', { lane: 11 });
  expect(await movedTo(7)).toEqual([]);
});

describe('a league’s match', () => {
  const START = 'gameNumber match { game } teams { startingLane } bowlers { role score }';
  const THREE_GAMES = { rules: { gamesPerMatch: 3 } };

  test('starts a game that is bowled again on the same lanes, and under the same number', async () => {
    const api = await serve();
    const first = await (await newLeague(api, THREE_GAMES)).start(1, 1);
    await giveTotals(api, first, [1, 2, 3, 4]);
    const second = await nextGame(api, first);
    await api.mutate('abandonGame', second);
    const again = await nextGame(api, second);
    const crossed = { match: { game: 2 }, teams: [{ startingLane: '2' }, { startingLane: '1' }] };
    expect(await api.board(second, START)).toMatchObject({ gameNumber: 2, ...crossed });
    expect(await api.board(again, START)).toMatchObject({ gameNumber: 3, ...crossed });
    expect((await api.board(again)).turns[0]).toEqual({ lane: '1', bowler: { number: 3 } });
  });

  test('gives the game that replaces a voided one that game’s number and totals bowled beforehand', async () => {
    const api = await serve();
    const lines = linesOf({ 1: [[170, 180, 190]] });
    const first = await (await newLeague(api, THREE_GAMES)).start(1, 1, { lines });
    await giveTotals(api, first, [null, 2, 3, 4]);
    await giveTotals(api, await nextGame(api, first), [null, 2, 3, 4]);
    await api.mutate('updateGame', { ...first, voided: true });
    const { match, bowlers } = await api.board(await nextGame(api, first), START);
    expect([match.game, bowlers[0].score]).toEqual([1, 170]);
  });

  test('keeps the totals bowled beforehand of someone who is absent from one game', async () => {
    const api = await serve();
    const lines = linesOf({ 1: [[null, 180, 190]] });
    const first = await (await newLeague(api, THREE_GAMES)).start(1, 1, { lines });
    await api.mutate('updateBowler', { ...first, bowlerNumber: 1, role: 'BLIND' });
    await giveTotals(api, first, [null, 2, 3, 4]);
    const { bowlers } = await api.board(await nextGame(api, first), START);
    expect(bowlers[0]).toEqual({ role: 'BOWLER', score: 180 });
  });

  test('is previewed just as it is then recorded, with a newcomer who bowls twice that week', async () => {
    const league = await newLeague(await serve());
    await league.record(1, { 2: [{ name: 'Sue', scores: [100, 100] }], 3: [[100, 100]] });
    const lines =
      '[{team: 1, position: 1, name: "Sue", scores: [180, 180]}, {team: 4, position: 1}]';
    const { preview } = await league.read(
      `preview(week: 1, team: 1, lines: ${lines}) { version ${MATCH} }`,
    );
    expect(preview.sides[0].lines[0]).toMatchObject({ average: 140, handicap: 60 });
    expect((await league.match(1, 1)).status).toBe('SCHEDULED');

    await league.record(1, { 1: [{ name: 'Sue', scores: [180, 180] }], 4: [{}] });
    expect(preview).toEqual({ ...(await league.match(1, 1)), version: 0 });
  });

  test('has two winners when it is tied, and none against a forfeit', async () => {
    const league = await newLeague(await serve(), { rules: { handicap: null } });
    const winners = async () =>
      (await league.read('week(number: 1) { matches(team: 1) { winners } }')).week.matches[0]
        .winners;
    await league.record(1, {
      1: [
        [101, 99],
        [100, 100],
      ],
      4: [
        [100, 100],
        [100, 100],
      ],
    });
    expect(await winners()).toEqual([1, 4]);
    await league.change('forfeitMatch', { week: 1, team: 4 });
    expect(await winners()).toEqual([]);
  });
});
