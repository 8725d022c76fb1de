import { describe, expect, test } from 'vitest';
import { named, range, refused } from '../support/client.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const laneIds = async (api) => (await api.query('lanes', {}, 'id')).map((lane) => lane.id);

describe('lanes', () => {
  test('have one spelling, and are listed in natural order', async () => {
    const api = await serve();
    for (const lane of [10, ' 07', 'Left', 2]) await api.start({ lane });
    expect(await laneIds(api)).toEqual(['2', '7', '10', 'left']);
    await refused(api.start({ lane: 7 }), 'LANE_BUSY');
    await refused(api.mutate('clearLane', { lane: 'LEFT' }), 'LANE_BUSY');
    expect(await api.query('lane', { id: 3 }, 'id scoreboard { id }')).toEqual({
      id: '3',
      scoreboard: null,
    });
  });

  test('a game moves to a free lane, and replaces what is over there', async () => {
    const api = await serve();
    const [game, other] = [await api.start({ lane: 1 }), await api.start({ lane: 2 })];
    await refused(api.mutate('moveGame', { ...game, toLane: 2 }), 'LANE_BUSY');
    await refused(api.mutate('moveGame', { ...game, toLane: 1 }), 'BAD_USER_INPUT');
    await api.mutate('abandonGame', other);
    await api.mutate('moveGame', { lane: 1, toLane: 2 });
    expect(await api.query('lanes', {}, 'id scoreboard { gameId }')).toEqual([
      { id: '2', scoreboard: game },
    ]);
    expect((await api.board(other)).lane).toBe('2');
    await refused(api.mutate('nextGame', other), 'GAME_CLOSED');
  });

  test('moving a game that has left its lane leaves that lane’s new game alone', async () => {
    const api = await serve();
    const old = await api.start({ lane: 1 });
    await api.mutate('abandonGame', old);
    const current = await api.start({ lane: 1 });
    await api.mutate('moveGame', { ...old, toLane: 2 });
    expect(await api.query('lanes', {}, 'scoreboard { gameId }')).toEqual([
      { scoreboard: current },
      { scoreboard: old },
    ]);
  });

  test('a centre’s own are listed when idle, and no game goes to another', async () => {
    const db = scratch();
    const before = await serve({ db });
    await before.start({ lane: 30 });
    await before.stop();

    const api = await serve({ db, lanes: ['1', '2'] });
    expect(await laneIds(api)).toEqual(['1', '2', '30']);
    expect(await api.query('lane', { id: 3 }, 'id')).toBeNull();
    await refused(api.start({ lane: 3 }), 'BAD_USER_INPUT');
    await refused(api.watch({ lane: 3 }), 'BAD_USER_INPUT');
    await refused(api.mutate('moveGame', { lane: 30, toLane: 3 }), 'BAD_USER_INPUT');
    await api.mutate('moveGame', { lane: 30, toLane: 1 });
    expect(await laneIds(api)).toEqual(['1', '2']);
  });
});

describe('a series', () => {
  test('carries on with those still in, and never reuses a number', async () => {
    const api = await serve();
    const first = await api.start({
      lane: 1,
      bowlers: [{ name: 'Ann', handicap: 5 }, { name: 'Bo' }],
      rules: { noTap: 9 },
    });
    await api.bowl(first, 'X 72');
    await refused(api.mutate('nextGame', first), 'GAME_IN_PROGRESS');
    await api.mutate('updateBowler', { ...first, bowlerNumber: 2, withdrawn: true });
    await api.mutate('abandonGame', first);
    const { scoreboard } = await api.mutate('nextGame', first);
    expect(scoreboard).toMatchObject({
      gameNumber: 2,
      lane: '1',
      rules: { noTap: 9 },
      bowlers: [{ name: 'Ann', handicap: 5 }],
    });
    await refused(api.mutate('nextGame', first), 'GAME_IN_PROGRESS');

    await api.mutate('addBowler', { lane: 1, bowler: { name: 'Cy' } });
    await api.bowl({ lane: 1 }, '43');
    expect(
      await api.query(
        'series',
        first,
        'games { gameNumber } bowlers { number name score scoreWithHandicap }',
      ),
    ).toEqual({
      games: [{ gameNumber: 1 }, { gameNumber: 2 }],
      bowlers: [
        { number: 1, name: 'Ann', score: 17, scoreWithHandicap: 27 },
        { number: 2, name: 'Bo', score: 9, scoreWithHandicap: 9 },
        { number: 3, name: 'Cy', score: 0, scoreWithHandicap: 0 },
      ],
    });
    expect(await api.query('series', { lane: 2 }, 'games { id }')).toBeNull();
  });

  test('has at most 100 games', async () => {
    const api = await serve();
    await api.start({ lane: 1 });
    const round = 'mutation { abandonGame(lane: 1) { replayed } nextGame(lane: 1) { replayed } }';
    for (let game = 2; game <= 100; game++) expect((await api.post(round)).errors).toBeUndefined();
    expect((await api.post(round)).errors[0].extensions.code).toBe('LIMIT_EXCEEDED');
    expect((await api.query('series', { lane: 1 }, 'games { id }')).games).toHaveLength(100);
  });
});

describe('games', () => {
  const PAGE = 'nodes { lane } pageInfo { hasNextPage endCursor }';
  const lanesOf = (page) => page.nodes.map((game) => game.lane);

  test('are paged, last started first, whatever starts meanwhile', async () => {
    const api = await serve();
    for (const lane of range(1, 4)) await api.start({ lane });
    const first = await api.query('games', { first: 2 }, PAGE);
    await api.start({ lane: 5 });
    const second = await api.query('games', { first: 2, after: first.pageInfo.endCursor }, PAGE);
    expect(lanesOf(first)).toEqual(['4', '3']);
    expect(lanesOf(second)).toEqual(['2', '1']);
    expect(first.pageInfo.hasNextPage).toBe(true);
    expect(second.pageInfo.hasNextPage).toBe(false);
    await refused(api.query('games', { first: 101 }, PAGE), 'BAD_USER_INPUT');
    for (const after of ['x', '2']) {
      await refused(api.query('games', { after }, PAGE), 'BAD_USER_INPUT');
    }
  });

  test('are found by their lane, status and whole names as they are now', async () => {
    const api = await serve();
    const find = async (filter) => lanesOf(await api.query('games', filter, PAGE));
    await api.start({ lane: 1, bowlers: named('Zoë Groß', 'Bo', 'Bo') });
    await api.start({ lane: 2, bowlers: named('Bo') });
    await api.mutate('updateBowler', { lane: 2, bowlerNumber: 1, name: 'Bob' });
    await api.mutate('moveGame', { lane: 1, toLane: 3 });
    await api.mutate('abandonGame', { lane: 3 });

    expect(await find({ bowlerName: ' ZOE\u0308 GROSS' })).toEqual(['3']);
    expect(await find({ bowlerName: 'bo' })).toEqual(['3']);
    expect(await find({ bowlerName: 'Zoë' })).toEqual([]);
    expect(await find({ lane: 1 })).toEqual([]);
    expect(await find({ status: 'IN_PROGRESS' })).toEqual(['2']);
    expect(await find({ lane: '03', status: 'ABANDONED', bowlerName: 'Bo' })).toEqual(['3']);
  });
});
