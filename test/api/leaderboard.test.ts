import { expect, test, vi } from 'vitest';
import { named, range, refused } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { linesOf, newLeague } from '../support/league.js';
import { recordTotal, rename } from '../support/record.js';
import { serve, submitDirectly } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

const CUP = { tag: 'Cup' };
const inTheCup = { tags: ['Cup'] };
const ALL = 'place name score games scores';

/** Such as "1 Ann 300", for each placing. */
const shown = (placings) => placings.map(({ place, name, score }) => `${place} ${name} ${score}`);
const leaders = async (api, args = CUP) => shown(await api.query('leaderboard', args, ALL));
const record = (api, bowlers, more) => recordTotal(api, '', 0, { bowlers, ...inTheCup, ...more });

async function watch(api, args = CUP) {
  const { seen, feed } = await api.watch(args, ALL, 'leaderboardUpdated');
  const all = () => seen().map(shown);
  return { all, feed, reaches: (last) => expect.poll(() => all().at(-1)).toEqual(last) };
}

onBothStores((newStore) => {
  const centre = async (settings) => serve({ db: await newStore(), ...settings });

  test('a name’s games add up, by total or high game, with or without handicap', async () => {
    const api = await centre();
    await record(
      api,
      [
        { name: 'ann', score: 150, handicap: 30 },
        { name: 'Bo', score: 200 },
      ],
      { date: '2025-01-02' },
    );
    await record(
      api,
      [
        { name: 'Ann', score: 170, handicap: 40 },
        { name: 'Bo', score: 140 },
      ],
      { date: '2025-01-03' },
    );
    await record(api, [{ name: 'ANN', score: 10, handicap: -5 }]);
    expect(await api.query('leaderboard', { tag: ' cUP ' }, ALL)).toEqual([
      { place: 1, name: 'Ann', score: 395, games: 3, scores: [10, 150, 170] },
      { place: 2, name: 'Bo', score: 340, games: 2, scores: [200, 140] },
    ]);
    expect(await leaders(api, { ...CUP, handicap: false })).toEqual(['1 Bo 340', '2 Ann 330']);
    expect(await leaders(api, { ...CUP, by: 'HIGH_GAME' })).toEqual(['1 Ann 210', '2 Bo 200']);
    expect(await leaders(api, { ...CUP, by: 'HIGH_GAME', handicap: false })).toEqual([
      '1 Bo 200',
      '2 Ann 170',
    ]);
  });

  test('those who are level share a place in order of name, and the next place is skipped', async () => {
    const api = await centre();
    const scores = { Zed: 150, Émile: 150, top: 160, low: 100, bo: 150 };
    await record(
      api,
      Object.entries(scores).map(([name, score]) => ({ name, score })),
    );
    const all = ['1 top 160', '2 bo 150', '2 Émile 150', '2 Zed 150', '5 low 100'];
    for (const first of range(0, 6)) {
      expect(await leaders(api, { ...CUP, first })).toEqual(all.slice(0, first));
    }
  });

  test('a contest is a tag, some days, or both', async () => {
    const api = await centre();
    await recordTotal(api, 'Ann', 1, { date: '2025-01-01', tags: ['Other', 'Cup'] });
    await recordTotal(api, 'Ann', 10, { date: '2025-01-02' });
    await recordTotal(api, 'Ann', 100, { date: '2025-01-03', ...inTheCup });
    expect(await leaders(api)).toEqual(['1 Ann 101']);
    expect(await leaders(api, { from: '2025-01-02' })).toEqual(['1 Ann 110']);
    expect(await leaders(api, { from: '2025-01-01', to: '2025-01-02' })).toEqual(['1 Ann 11']);
    expect(await leaders(api, { ...CUP, to: '2025-01-02' })).toEqual(['1 Ann 1']);
    for (const args of [{}, { to: '2025-01-02' }, { tag: ' ' }, { ...CUP, first: 501 }]) {
      await refused(leaders(api, args), 'BAD_USER_INPUT');
    }
  });

  test('only the last 20 scores are listed, but all count', async () => {
    const api = await centre();
    for (const score of range(1, 21)) await recordTotal(api, 'Ann', score, inTheCup);
    expect(await api.query('leaderboard', CUP, 'score games scores')).toEqual([
      { score: 231, games: 21, scores: range(2, 21) },
    ]);
  });

  test('a game counts once it is over, under any rules, for those who finished it', async () => {
    const api = await centre();
    const rules = { scoring: 'CURRENT_FRAME', noTap: 9 };
    const game = await api.start({ bowlers: named('Ann', 'Bo'), rules, ...inTheCup });
    await api.bowl({ ...game, bowlerNumber: 1 }, '9'.repeat(10));
    await api.bowl(game, 'X');
    expect(await leaders(api)).toEqual([]);
    await api.mutate('abandonGame', game);
    expect(await leaders(api)).toEqual(['1 Ann 300']);
    await api.mutate('undo', game);
    expect(await leaders(api)).toEqual([]);
  });

  test('pacers, absentees, the unnamed and paper recaps are left out', async () => {
    const api = await centre();
    const others = ['PACER', 'BLIND', 'VACANT'].map((role) => ({ name: role, role, score: 200 }));
    await record(api, [{ name: 'Eve', score: 90 }, { name: 'Bowler 2', score: 200 }, ...others]);
    const league = await newLeague(api);
    const lines = linesOf({
      1: [
        [1, 2],
        [3, 4],
      ],
      4: [
        [5, 6],
        [7, 8],
      ],
    });
    await league.change('recordMatch', { week: 1, team: 1, lines });
    expect(await leaders(api, { from: '2000-01-01' })).toEqual(['1 Eve 90']);
  });

  test('a screen is sent each change to a leaderboard, and nothing else', async () => {
    const api = await centre();
    const screen = await watch(api, { ...CUP, from: '2025-01-01' });
    const game = await api.start({ bowlers: named('Ann'), ...inTheCup });
    const expected = [[]];
    async function leadsTo(placings, change) {
      await change;
      expected.push(placings);
      await screen.reaches(placings);
    }
    await leadsTo(['1 Ann 300'], api.bowl(game, 'X'.repeat(12)));
    await recordTotal(api, 'Bo', 100);
    await api.mutate('updateGame', { ...game, tags: ['Cup', 'Late'] });
    const correction = { ...game, bowlerNumber: 1, frame: 10, notation: 'XX9' };
    await leadsTo(['1 Ann 299'], api.mutate('correctFrame', correction));
    await leadsTo(
      ['1 Ann 309'],
      api.mutate('updateBowler', { ...game, bowlerNumber: 1, handicap: 10 }),
    );
    await leadsTo(['1 Anne 309'], rename(api, 'Ann', 'Anne'));
    for (const [off, on] of [
      [{ voided: true }, { voided: false }],
      [{ tags: [] }, inTheCup],
      [{ date: '2024-12-31' }, { date: '2025-01-01' }],
    ]) {
      await leadsTo([], api.mutate('updateGame', { ...game, ...off }));
      await leadsTo(['1 Anne 309'], api.mutate('updateGame', { ...game, ...on }));
    }
    expect(screen.all()).toEqual(expected);
  });

  test('screens that join during a rush of results all end on the last', async () => {
    const api = await centre();
    const joining = [];
    while (joining.length < 20) {
      joining.push(watch(api));
      await Promise.all([
        recordTotal(api, 'Ann', 1, inTheCup),
        recordTotal(api, 'Ann', 2, inTheCup),
      ]);
    }
    for (const screen of await Promise.all(joining)) await screen.reaches(['1 Ann 60']);
  });

  test('more than 10,000 bowlers’ games are refused, and end a subscription', async () => {
    const api = await centre();
    const bowlers = range(1, 10).map((at) => ({ name: `Name ${at}`, score: at }));
    const rules = { scoring: 'TRADITIONAL', noTap: null, handicap: null };
    const command = { type: 'recordGame', date: '2025-01-01', bowlers, rules, ...inTheCup };
    await Promise.all(range(1, 1000).map(() => submitDirectly(api, command)));
    const screen = await watch(api, { ...CUP, first: 1 });
    expect(screen.all()).toEqual([['1 Name 10 10000']]);

    await recordTotal(api, 'Ann', 1, inTheCup);
    await expect.poll(() => screen.feed.ended).toBe(true);
    expect(screen.all).toThrow(expect.objectContaining({ code: 'LIMIT_EXCEEDED' }));
    await refused(leaders(api), 'LIMIT_EXCEEDED');
    await refused(watch(api), 'LIMIT_EXCEEDED');
    expect(api.centre.leaderboards.watcherCount).toBe(0);
  });
});

test('a ball in a game that goes on reads no leaderboard, and screens that ask alike share one read', async () => {
  const api = await serve();
  const screens = await Promise.all(range(1, 5).map(() => watch(api)));
  const game = await api.start({ bowlers: named('Ann'), ...inTheCup });
  const all = vi.spyOn(api.database, 'all');
  const reads = () => all.mock.calls.filter(([sql]) => sql.includes('FROM ranked_games')).length;
  await api.bowl(game, 'X'.repeat(11));
  expect(reads()).toBe(0);
  await api.bowl(game, 'X');
  for (const screen of screens) await screen.reaches(['1 Ann 300']);
  expect(reads()).toBe(1);
});

test('an empty tag is no way for a guest to list everyone', async () => {
  const desk = await serve({ token: TOKEN });
  await recordTotal(desk, 'Ann', 100);
  await refused(leaders(desk.as(undefined), { tag: '', from: '2000-01-01' }), 'BAD_USER_INPUT');
});

test('a leaderboard that needs a key ends when that is revoked', async () => {
  const desk = await serve({ token: TOKEN });
  const screen = await watch(await withKey(desk, { centre: true }), { from: '2000-01-01' });
  await desk.mutate('revokeKeys', { centre: true }, 'replayed');
  await expect.poll(() => screen.feed.ended).toBe(true);
  expect(screen.all).toThrow(expect.objectContaining({ code: 'UNAUTHENTICATED' }));
});
