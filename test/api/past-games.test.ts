import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MARKS_167 } from '../support/bowling.js';
import { spawnServer } from '../support/cli.js';
import { named, refused } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const date = '2025-03-04';
const GIVEN =
  'score settledScore maxScore scoreGiven finished currentFrame rollsRemaining notation';

test('a game is recorded by its marks or its total, and a retry may spell the marks another way', async () => {
  const api = await serve();
  const record = (notation) =>
    api.mutate(
      'recordGame',
      {
        date,
        tags: ['League', ' league '],
        bowlers: [
          { name: 'Ann', notation, score: 167 },
          { name: 'Bo', score: 0 },
        ],
        requestId: 'a',
      },
      `replayed scoreboard { date tags lane status bowlers { ${GIVEN} } }`,
    );
  expect((await record(MARKS_167)).scoreboard).toMatchObject({
    date,
    tags: ['League'],
    lane: null,
    status: 'FINISHED',
    bowlers: [
      { score: 167, scoreGiven: false, notation: MARKS_167 },
      { score: 0, scoreGiven: true, finished: true },
    ],
  });
  expect((await record(MARKS_167.replaceAll('|', ' '))).replayed).toBe(true);
});

test.each([
  [{ bowlers: named('Ann') }, 'BAD_USER_INPUT', /Ann’s game/],
  [
    { bowlers: [{ name: 'Ann', notation: MARKS_167, score: 176 }] },
    'BAD_USER_INPUT',
    /167, but the total is 176/,
  ],
  [
    { bowlers: [{ name: 'Ann', notation: 'X 7/' }] },
    'INVALID_NOTATION',
    /Frame 3: Ann’s game is unfinished/,
  ],
  [{ bowlers: [{ name: 'Ann', score: 301 }] }, 'BAD_USER_INPUT', /0 to 300/],
  [{ date: '2025-02-30' }, 'BAD_USER_INPUT', /isn’t a day/],
  [{ date: 20250304 }, 'BAD_USER_INPUT', /isn’t a day/],
  [{ tags: [...'abcdef'] }, 'BAD_USER_INPUT', /at most 5 tags/],
])('a game with %j isn’t recorded', async (args, code, message) => {
  const game = { date, bowlers: [{ name: 'Ann', score: 100 }], ...args };
  await refused((await serve()).mutate('recordGame', game), code, {
    message: expect.stringMatching(message),
  });
});

test('a total stands in place of the frames, outlasts an undo, and stays in its own game', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1, tags: ['practice'], bowlers: named('Ann', 'Bo') });
  await api.bowl(game, 'X 72 5');
  await api.mutate('updateBowler', { ...game, bowlerNumber: 1, score: 150 });
  await api.mutate('undo', game);
  expect(await api.board(game, `turn { bowler { name } } bowlers { ${GIVEN} }`)).toMatchObject({
    turn: { bowler: { name: 'Bo' } },
    bowlers: [
      {
        score: 150,
        settledScore: 150,
        maxScore: 150,
        finished: true,
        currentFrame: null,
        rollsRemaining: 0,
        notation: 'X',
      },
      {},
    ],
  });
  await api.mutate('abandonGame', game);
  await api.mutate('updateGame', { ...game, date });
  await api.mutate('nextGame', game);
  expect(await api.board({ lane: 1 }, 'date tags bowlers { score }')).toEqual({
    date,
    tags: ['practice'],
    bowlers: [{ score: 0 }, { score: 0 }],
  });
});

test('a voided game is on no list and in no total, until it is brought back', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1, bowlers: [{ name: 'Ann', handicap: 5 }] });
  await refused(api.mutate('updateGame', { ...game, voided: true }), 'GAME_IN_PROGRESS');
  await api.bowl(game, 'X'.repeat(12));
  const traces = async () => {
    const { data } =
      await api.post(`{ games { nodes { id } } bowlerNames profile(name: "Ann") { games }
      series(lane: 1) { games { id } bowlers { scoreWithHandicap } } }`);
    return [
      data.games.nodes.length,
      data.bowlerNames,
      data.profile.games,
      data.series.games.length,
      data.series.bowlers[0].scoreWithHandicap,
    ];
  };
  expect((await api.mutate('updateGame', { ...game, voided: true })).change).toMatchObject({
    kind: 'GAME_UPDATED',
    summary: 'Game voided.',
  });
  expect(await traces()).toEqual([0, [], 0, 1, 0]);
  await refused(api.mutate('undo', game), 'GAME_CLOSED');
  await api.mutate('updateGame', { ...game, voided: false });
  expect(await traces()).toEqual([1, ['Ann'], 1, 1, 305]);
});

test('a guest can tag their game, but can’t write into anyone’s record', async () => {
  const desk = await serve({ token: TOKEN });
  const guest = await withKey(desk, { lane: 1 });
  await refused(guest.start({ lane: 1, bowlers: [{ name: 'Ann', score: 300 }] }), 'FORBIDDEN');
  await guest.start({ lane: 1, tags: ['party'] });
  await guest.mutate('updateGame', { lane: 1, tags: [] });
  for (const [name, args] of [
    ['addBowler', { bowler: { name: 'Ann', notation: MARKS_167 } }],
    ['updateBowler', { bowlerNumber: 1, score: 0 }],
    ['updateGame', { date }],
    ['updateGame', { voided: false }],
  ]) {
    await refused(guest.mutate(name, { lane: 1, ...args }), 'FORBIDDEN');
  }
});

test('a day is the server’s, and an old game keeps the one that it got at the upgrade', async () => {
  const db = scratch();
  // Its games began at 12:12 UTC on 25 December 2026.
  copyFileSync('test/fixtures/format-1.sqlite', db);
  const timeZone = 'Pacific/Kiritimati';
  const far = await spawnServer(['--db', db], { env: { TZ: timeZone } });
  const started = await far.board(await far.start(), 'date startedAt');
  expect(started.date).toBe(new Date(started.startedAt).toLocaleDateString('sv', { timeZone }));
  await far.kill('SIGTERM');
  const moved = await spawnServer(['--db', db], { env: { TZ: 'America/New_York' } });
  expect(await moved.query('games', { search: 'zoe' }, 'nodes { date }')).toEqual({
    nodes: Array(2).fill({ date: '2026-12-26' }),
  });
});
