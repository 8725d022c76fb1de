import { copyFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playEvening } from '../support/centre.js';
import { pinfall } from '../support/cli.js';
import { named, range, refused } from '../support/client.js';
import { eventsOf, follow } from '../support/feed.js';
import { BOARD } from '../support/fields.js';
import { giveTotals, newLeague, nextGame } from '../support/league.js';
import { scratch } from '../support/scratch.js';
import { rollDirectly, serve, submitDirectly } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

const PAGE = 'nodes { position } pageInfo { hasNextPage endCursor }';
const ALL = 'cursor position at by type data requestId gameId leagueId changesResult';

const lastCursor = async (api) => (await api.query('lastEvent', {}, 'cursor')).cursor;

const correct = (api, lane, pins) =>
  submitDirectly(api, {
    type: 'correctFrame',
    address: { lane },
    bowler: 1,
    frame: 1,
    notation: `${pins}-`,
  });
const undo = (api, lane) => submitDirectly(api, { type: 'undo', address: { lane } });

onBothStores((newStore) => {
  test('the log is the export’s lines, in pages of any size or by subscription', async () => {
    const db = await newStore();
    const api = await serve({ db });
    const live = await follow(api, api, {}, ALL);
    await playEvening(api, 3);
    const lines = (await pinfall(['export', '--db', db])).stdout.trim().split('\n').slice(1, -1);

    const events = await eventsOf(api, {}, ALL);
    expect(events).toMatchObject(
      lines.map((line) => {
        const { position, at, requestId, gameId, event } = JSON.parse(line);
        return { position, at, requestId, gameId, by: 'DESK', type: event.type, data: event };
      }),
    );
    expect(await eventsOf(api, { first: 7 }, ALL)).toEqual(events);
    await expect.poll(live.events).toEqual(events);
    await expect.poll((await follow(api, api, { fromStart: true }, ALL)).events).toEqual(events);
    expect(await api.query('lastEvent', {}, ALL)).toEqual(events.at(-1));
  });

  test('an event’s scoreboard is its game just after it', async () => {
    const api = await serve({ db: await newStore() });
    await playEvening(api, 3);
    const board = `${BOARD} seriesId finishedAt`;
    for (const { gameId, scoreboard } of await eventsOf(
      api,
      { first: 3 },
      `gameId scoreboard { ${board} }`,
    )) {
      const { version } = scoreboard ?? {};
      expect(scoreboard).toEqual(
        gameId && (await api.query('scoreboardAt', { gameId, version }, board)),
      );
    }
  });

  test('a cursor means the same with or without a game, on another node, and after an import', async () => {
    const db = await newStore();
    const api = await serve({ db });
    const [one, two] = [await api.start({ lane: 1 }), await api.start({ lane: 2 })];
    for (const game of [one, two, one, two]) await api.bowl(game, 'X');
    const { cursor: after } = (await eventsOf(api))[3];

    const [file, copy] = [scratch('log.jsonl'), await newStore()];
    await pinfall(['export', file, '--db', db]);
    await pinfall(['import', file, '--db', copy, '--keep-keys']);
    for (const node of [api, await serve({ db }), await serve({ db: copy })]) {
      const positions = (args) => eventsOf(node, { after, first: 1, ...args }, 'position');
      expect(await positions({})).toEqual([{ position: 5 }, { position: 6 }]);
      expect(await positions(one)).toEqual([{ position: 5 }]);
      expect(await positions(two)).toEqual([{ position: 6 }]);
    }
  });

  test('a cursor from after a backup is lost once that is restored, even when the log has grown again', async () => {
    const [db, file, copy] = [await newStore(), scratch('log.jsonl'), await newStore()];
    const api = await serve({ db });
    const game = await api.start();
    await pinfall(['export', file, '--db', db]);
    await api.bowl(game, '9/');
    const after = await lastCursor(api);

    await pinfall(['import', file, '--db', copy]);
    const restored = await serve({ db: copy });
    await refused(eventsOf(restored, { after }), 'CURSOR_LOST');
    await restored.bowl(game, 'XXX');
    await refused(eventsOf(restored, { after, ...game }), 'CURSOR_LOST');
    await expect.poll((await follow(restored, restored, { after })).refusal).toBe('CURSOR_LOST');
  });

  test('readers that join during a rush, through another node, miss nothing and get nothing twice', async () => {
    const db = await newStore();
    const [api, other] = [await serve({ db }), await serve({ db })];
    const [game] = [await api.start({ lane: 1 }), await api.start({ lane: 2 })];
    await Promise.all([rollDirectly(api, 1, 1), rollDirectly(api, 2, 1)]);
    const readers = [];
    for (const round of range(1, 4)) {
      const rush = Promise.all(range(1, 150).map((at) => correct(api, at % 5 ? '2' : '1', at % 9)));
      const node = round % 2 ? api : other;
      readers.push([
        await follow(node, node, { fromStart: true }),
        await follow(node, node, { fromStart: true, ...game }),
      ]);
      await rush;
    }
    const ofGame = (await eventsOf(api, game)).map(({ position }) => position);
    expect(ofGame).toHaveLength(122);
    for (const [whole, part] of readers) {
      await expect.poll(whole.positions).toEqual(range(1, 604));
      await expect.poll(part.positions).toEqual(ofGame);
    }
  });

  test('a page of large events is short, and says that there is more', async () => {
    const api = await serve({ db: await newStore() });
    const roster = (team) =>
      range(1, 20).map((at) => ({ name: `${'名'.repeat(15)} ${team}-${at}` }));
    const teams = range(1, 64).map((team) => ({ name: `Team ${team}`, roster: roster(team) }));
    const large = { teams, schedule: { weeks: 60, lanes: range(1, 64) } };
    for (let count = 0; count < 2; count++) await newLeague(api, large);
    expect(await api.query('events', {}, PAGE)).toMatchObject({
      nodes: [{ position: 1 }],
      pageInfo: { hasNextPage: true },
    });
    expect(await eventsOf(api)).toHaveLength(2);
  });
});

test('an upgrade keeps the cursors', async () => {
  const db = scratch();
  await pinfall(['import', 'test/fixtures/format-2.jsonl', '--db', db, '--keep-keys']);
  const old = scratch();
  copyFileSync('test/fixtures/format-2.sqlite', old);
  const cursors = await eventsOf(await serve({ db }));
  expect(cursors.length).toBeGreaterThan(30);
  expect(await eventsOf(await serve({ db: old }))).toEqual(cursors);
});

test('an empty log has no last event, and a poll that finds nothing keeps its cursor', async () => {
  const api = await serve();
  const nothing = (endCursor) => ({ nodes: [], pageInfo: { hasNextPage: false, endCursor } });
  expect(await api.query('lastEvent', {}, 'cursor')).toBeNull();
  expect(await api.query('events', {}, PAGE)).toEqual(nothing(null));
  const game = await api.start();
  const after = await lastCursor(api);
  expect(await api.query('events', { after }, PAGE)).toEqual(nothing(after));
  await api.start();
  expect(await api.query('events', { after, ...game }, PAGE)).toEqual(nothing(after));
});

test.each([
  '',
  '7',
  'nope',
  '2026-01-01.7',
  '1-2026',
  '01-20260101000000000',
  ' 1-20260101000000000',
])('“%s” isn’t a cursor', async (after) => {
  const api = await serve();
  await refused(eventsOf(api, { after }), 'BAD_USER_INPUT');
  await expect.poll((await follow(api, api, { after })).refusal).toBe('BAD_USER_INPUT');
});

test('a page can’t be over 500, nor of a game that isn’t one', async () => {
  const api = await serve();
  const league = await newLeague(api);
  await refused(eventsOf(api, { first: 501 }), 'BAD_USER_INPUT');
  for (const gameId of ['nope', '', league.id]) {
    await refused(eventsOf(api, { gameId, after: await lastCursor(api) }), 'GAME_NOT_FOUND');
  }
});

test('a subscription with no cursor begins with the next event, and a cursor comes before fromStart', async () => {
  const api = await serve();
  const game = await api.start();
  const after = await lastCursor(api);
  await api.bowl(game, 'X');
  const [next, resumed] = [
    await follow(api, api),
    await follow(api, api, { after, fromStart: true }),
  ];
  await api.bowl(game, 'X');
  await expect.poll(next.positions).toEqual([3]);
  await expect.poll(resumed.positions).toEqual([2, 3]);
});

test('a league’s own events and its games’ name the league', async () => {
  const api = await serve();
  const league = await newLeague(api);
  const { gameId } = await league.start(1, 1);
  const other = await api.start();
  expect(await eventsOf(api, {}, 'type gameId leagueId')).toEqual([
    { type: 'LeagueCreated', gameId: null, leagueId: league.id },
    { type: 'MatchEntered', gameId: null, leagueId: league.id },
    { type: 'GameStarted', gameId, leagueId: league.id },
    { type: 'GameStarted', gameId: other.gameId, leagueId: null },
  ]);
});

test('long games that are interleaved read the same from any page, through any run of undos', async () => {
  const api = await serve();
  const lanes = ['1', '2', '3'];
  for (const lane of lanes) await api.bowl(await api.start({ lane }), '9-');
  const fields = 'position scoreboard { version bowlers { notation } undoTarget { version } }';
  const live = await follow(api, api, {}, fields);
  const after = await lastCursor(api);
  const pins = fc.sample(fc.nat(9), { numRuns: 300 });
  await Promise.all(pins.flatMap((count) => lanes.map((lane) => correct(api, lane, count))));
  await Promise.all(range(1, 100).flatMap(() => lanes.map((lane) => undo(api, lane))));
  await expect.poll(() => live.positions().length).toBe(1200);

  const events = await eventsOf(api, { after, first: 50 }, fields);
  expect(events).toEqual(live.events());
  const { position, scoreboard } = events.at(-1);
  expect([position, scoreboard.undoTarget.version]).toEqual([1209, 203]);
  expect(events.slice(900, 1200).map((event) => event.scoreboard.undoTarget.version)).toEqual(
    range(1, 100).flatMap((undos) => lanes.map(() => 303 - undos)),
  );
});

describe('changesResult', () => {
  const changed = async (api) => (await api.query('lastEvent', {}, 'changesResult')).changesResult;
  const ofAnn = (more) => ({ bowlerNumber: 1, ...more });

  test.each([
    ['undo', {}, true],
    ['correctFrame', ofAnn({ frame: 1, notation: '9-' }), true],
    ['correctFrame', ofAnn({ frame: 1, notation: '71' }), false],
    ['updateBowler', ofAnn({ name: 'Anne' }), true],
    ['updateBowler', ofAnn({ score: 200 }), true],
    ['updateBowler', ofAnn({ handicap: 9 }), true],
    ['updateBowler', ofAnn({ average: 150 }), false],
    ['updateGame', { voided: true }, true],
    ['updateGame', { tags: ['cup'] }, false],
    ['moveGame', { toLane: 2 }, false],
    ['nextGame', {}, false],
  ])('in a game that is over, %s %j is %s', async (name, args, expected) => {
    const api = await serve();
    const game = await api.start({ lane: 1, bowlers: named('Ann') });
    await api.bowl(game, '8-'.repeat(10));
    await api.mutate(name, { ...game, ...args }, 'replayed');
    expect(await changed(api)).toBe(expected);
  });

  test('in play, it is true only of the ball that ends the game, or of abandoning it', async () => {
    const api = await serve();
    const game = await api.start({ lane: 1 });
    await api.mutate('updateBowler', { ...game, ...ofAnn({ name: 'Ann' }) }, 'replayed');
    await api.bowl(game, 'X'.repeat(12));
    await api.mutate('abandonGame', await nextGame(api, game), 'replayed');
    const events = await eventsOf(api, {}, 'position changesResult');
    expect(events.filter((each) => each.changesResult).map((each) => each.position)).toEqual([
      14, 16,
    ]);
  });

  test('it is true of a past game and of a paper recap, and not of a match on the lanes', async () => {
    const api = await serve();
    const league = await newLeague(api);
    await api.mutate('recordGame', { date: '2025-01-01', bowlers: [{ name: 'Al', score: 300 }] });
    await league.record(1, { 2: [[99, 99]], 3: [[99, 99]] });
    await league.change('recordMatch', { week: 1, team: 2, lines: [] });
    await league.start(1, 1);
    const events = await eventsOf(api, {}, 'type changesResult');
    expect(events.map(({ type, changesResult }) => `${type} ${changesResult}`)).toEqual([
      'LeagueCreated false',
      'GameStarted true',
      'MatchEntered true',
      'MatchErased true',
      'MatchEntered false',
      'GameStarted false',
    ]);
  });
});

test('finishedAt is when a game was last finished, and seriesId its series’ first game', async () => {
  const api = await serve();
  const first = await api.start({ lane: 1 });
  const times = () => api.board(first, 'finishedAt lastChange { at }');
  expect((await times()).finishedAt).toBeNull();
  await api.bowl(first, '--'.repeat(10));
  const finished = await times();
  expect(finished.finishedAt).toBe(finished.lastChange.at);
  await api.mutate('undo', first);
  expect((await times()).finishedAt).toBeNull();
  await giveTotals(api, first, [100]);
  const again = (await times()).lastChange.at;
  await api.mutate('updateGame', { ...first, tags: ['cup'] });
  await api.mutate('updateBowler', { ...first, bowlerNumber: 1, score: 101 });
  expect((await times()).finishedAt).toBe(again);

  const second = await nextGame(api, first);
  await api.mutate('abandonGame', second);
  expect(await api.board(second, 'seriesId finishedAt')).toEqual({
    seriesId: first.gameId,
    finishedAt: null,
  });
});
