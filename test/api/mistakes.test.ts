import { describe, expect, test } from 'vitest';
import { Z9 } from '../support/bowling.js';
import { named, refused } from '../support/client.js';
import { BOARD, HISTORY } from '../support/fields.js';
import { serve } from '../support/server.js';

async function after(balls, start = {}) {
  const api = await serve();
  const game = await api.start({ lane: 1, ...start });
  await api.bowl(game, balls);
  const change = async (name, args = {}) =>
    (await api.mutate(name, { ...game, ...args })).scoreboard;
  const correct = (frame, notation) => change('correctFrame', { bowlerNumber: 1, frame, notation });
  return { api, game, change, correct };
}

describe('undo', () => {
  test('takes back one change after another, until there is none', async () => {
    const { change, correct } = await after('72');
    await correct(1, '7/');
    await change('abandonGame');
    const seen = [];
    for (let times = 0; times < 4; times++) {
      const board = await change('undo');
      seen.push([board.lastChange.undoneVersion, board.status, board.bowlers[0].notation]);
    }
    expect(seen).toEqual([
      [5, 'IN_PROGRESS', '7/'],
      [4, 'IN_PROGRESS', '72'],
      [3, 'IN_PROGRESS', '7'],
      [2, 'IN_PROGRESS', ''],
    ]);
    await refused(change('undo'), 'NOTHING_TO_UNDO');
  });

  test('leaves a rename and a move in place', async () => {
    const { change } = await after('X');
    await change('updateBowler', { bowlerNumber: 1, name: 'Ann' });
    expect((await change('moveGame', { toLane: 2 })).undoTarget.version).toBe(2);
    expect(await change('undo')).toMatchObject({
      lane: '2',
      undoTarget: null,
      bowlers: [{ name: 'Ann', score: 0 }],
    });
  });

  test('of a tenth-frame strike sets the rack right', async () => {
    const { api, game, change } = await after(`${Z9} X`);
    await change('undo');
    await refused(api.bowl(game, [[7, 10], [5]]), 'INVALID_ROLL', {
      allowedMarks: ['-', '1', '/', 'F'],
    });
  });
});

describe('a correction', () => {
  test('re-totals the sheet and moves no other frame’s balls', async () => {
    const { correct } = await after('X 72 81 5');
    const board = await correct(2, 'X');
    expect(board.bowlers[0]).toMatchObject({ notation: 'X|X|81|5', score: 61 });
    expect(board.updatedFrames.map((frame) => frame.number)).toEqual([1, 2, 3]);
    expect(board.lastChange.summary).toBe('Frame 2 of bowler 1 corrected from 72 to X.');
  });

  test('can’t leave an earlier frame short', async () => {
    const { api, game, correct } = await after('X 8- 5');
    for (const marks of ['8', '', '8- 5', '83']) {
      await refused(correct(2, marks), 'INVALID_NOTATION');
    }
    expect((await api.board(game)).bowlers[0].score).toBe(31);
  });

  test('may shorten or empty the latest frame, but not start one', async () => {
    const { correct } = await after('X 72');
    expect((await correct(2, '7')).turn).toMatchObject({ frame: 2, ball: 2 });
    expect((await correct(2, '')).turn).toMatchObject({ frame: 2, ball: 1 });
    await refused(correct(2, 'X'), 'BAD_USER_INPUT');
    await refused(correct(11, 'X'), 'BAD_USER_INPUT');
  });

  test('keeps the pins of leading balls that stay the same', async () => {
    const { correct } = await after([[7, 10], [10]]);
    const balls = async (marks) => (await correct(1, marks)).bowlers[0].frames[0].balls;
    expect(await balls('8/')).toMatchObject([{ standing: [7, 10], split: true }, { standing: [] }]);
    expect(await balls('7/')).toMatchObject([{ standing: null, split: false }, { standing: [] }]);
  });

  test('keeps the count of a no-tap strike that stays a strike', async () => {
    const { correct } = await after(`${Z9} 9 3`, { rules: { noTap: 9 } });
    expect((await correct(10, 'X4')).bowlers[0].frames[9].balls).toMatchObject([
      { pins: 9 },
      { pins: 4 },
    ]);
  });

  test('can put a finished game back in progress', async () => {
    const { correct } = await after(`${Z9} 72`);
    expect(await correct(10, '7/')).toMatchObject({ status: 'IN_PROGRESS', turn: { ball: 3 } });
  });

  test.each([
    ['cleared', (api) => api.mutate('clearLane', { lane: 1 })],
    ['replaced', (api) => api.start({ lane: 1 })],
    ['followed', (api) => api.mutate('nextGame', { lane: 1 })],
  ])('of a game that was %s can’t put it back in progress', async (_, close) => {
    const { api, change, correct } = await after(`${Z9} 72`);
    await close(api);
    await refused(correct(10, '7/'), 'GAME_CLOSED');
    await refused(change('undo'), 'GAME_CLOSED');
    expect((await correct(10, '7/5')).bowlers[0].score).toBe(15);
    expect((await change('undo')).bowlers[0].score).toBe(9);
  });

  test('can’t reopen a game on no lane once another follows it', async () => {
    const { change } = await after(`${Z9} 72`, { lane: undefined });
    await change('nextGame');
    await refused(change('undo'), 'GAME_CLOSED');
  });
});

describe('the past', () => {
  test('history has one entry for each version', async () => {
    const { api, game, change } = await after('X', { bowlers: named('Ann', 'Bo') });
    await change('undo');
    await change('addBowler', { bowler: { name: 'Cy' } });
    await change('updateBowler', { bowlerNumber: 2, name: 'Bob', handicap: 5, withdrawn: true });
    await change('moveGame', { toLane: 2 });
    await change('abandonGame');
    const history = await api.query('history', game, HISTORY);
    expect(
      history.map(({ kind, bowlerNumber, frame, summary }) => [kind, bowlerNumber, frame, summary]),
    ).toEqual([
      ['GAME_STARTED', null, null, 'Game 1 started on lane 1 with 2 bowlers.'],
      ['BALL_ROLLED', 1, 1, 'Bowler 1 rolled X in frame 1.'],
      ['UNDONE', 1, 1, 'Version 2 taken back: Bowler 1 rolled X in frame 1.'],
      ['BOWLER_ADDED', 3, null, 'Bowler 3 joined.'],
      [
        'BOWLER_UPDATED',
        2,
        null,
        'Bowler 2 was renamed and was given a handicap of 5 and withdrew.',
      ],
      ['GAME_MOVED', null, null, 'Game moved from lane 1 to lane 2.'],
      ['GAME_ABANDONED', null, null, 'Game abandoned.'],
    ]);
    expect(await api.query('history', { ...game, afterVersion: 2, first: 3 }, HISTORY)).toEqual(
      history.slice(2, 5),
    );
    await refused(api.query('history', { ...game, first: 501 }, HISTORY), 'BAD_USER_INPUT');
    await refused(api.query('history', { ...game, afterVersion: -1 }, HISTORY), 'BAD_USER_INPUT');
    await refused(api.query('history', { gameId: 'nope' }, HISTORY), 'GAME_NOT_FOUND');
  });

  test('scoreboardAt shows an old version under ids of its own', async () => {
    const { api, game } = await after('X 72');
    const at = (version) => api.query('scoreboardAt', { ...game, version }, BOARD);
    const ids = (board) => JSON.stringify(board).match(/"id":"[^"]+"/g);
    const live = await api.board(game);
    expect(await at(3)).toMatchObject({ ...game, version: 3, bowlers: [{ notation: 'X|7' }] });
    expect(ids(await at(4)).filter((id) => ids(live).includes(id))).toEqual([]);
    expect(await at(0)).toBeNull();
    expect(await at(5)).toBeNull();
  });
});
