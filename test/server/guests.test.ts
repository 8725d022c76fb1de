// A guest's rights go by what a change does.
import { describe, expect, test } from 'vitest';
import { MARKS_167 } from '../support/bowling.js';
import { refused } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { giveTotals, newLeague, nextGame } from '../support/league.js';
import { serve } from '../support/server.js';

const change = (api, game, changes, bowlerNumber = 1) =>
  api.mutate('updateBowler', { ...game, bowlerNumber, ...changes }, 'replayed');
const correct = (api, game) =>
  api.mutate('correctFrame', { ...game, bowlerNumber: 1, frame: 1, notation: 'X' }, 'replayed');
const EIGHTY = '44'.repeat(10);

describe('in open play', () => {
  async function party(first) {
    const desk = await serve({ token: TOKEN });
    const game = await desk.start({
      lane: 1,
      bowlers: [{ name: 'Ann', ...first }, { name: 'Bo' }],
    });
    return { game, guest: await withKey(desk, game) };
  }

  test.each([
    [{ score: 210 }, { name: 'Bo’s friend' }],
    [{ score: 210 }, { role: 'BOWLER' }],
    [{ score: 210 }, { role: 'BLIND', score: 90 }],
    [{ score: 210 }, { noTap: 9 }],
    [{ notation: MARKS_167 }, { name: 'Bo’s friend' }],
    [{ notation: MARKS_167 }, { role: 'BLIND', score: 90 }],
  ])('what the desk gave as %j can’t be undone by %j', async (given, changes) => {
    const { game, guest } = await party(given);
    await refused(change(guest, game, changes), 'FORBIDDEN');
  });

  test.each([
    [{ score: 210 }, { name: 'Ann', handicap: 5 }],
    [{ role: 'BLIND', score: 140 }, { role: 'BOWLER' }],
    [
      { role: 'VACANT', score: 120 },
      { name: 'Cy', role: 'BOWLER' },
    ],
  ])('one who joined with %j can be given %j', async (given, changes) => {
    const { game, guest } = await party(given);
    expect(await change(guest, game, changes)).toEqual({ replayed: false });
  });
});

describe('in a league', () => {
  /** Ann against Di, over two games. */
  async function match(start = {}) {
    const desk = await serve({ token: TOKEN });
    const league = await newLeague(desk, { rules: { teamSize: 1 } });
    const game = await league.start(1, 1, start);
    return { desk, league, game, guest: await withKey(desk, game) };
  }

  test('a bowler who has finished on 80 can’t become a blind', async () => {
    const { guest, game } = await match();
    await guest.bowl({ ...game, bowlerNumber: 1 }, EIGHTY);
    await refused(change(guest, game, { role: 'BLIND' }), 'FORBIDDEN');
    await refused(change(guest, game, { role: 'VACANT' }), 'FORBIDDEN');
  });

  test('Absent, Here now and Substitute still work', async () => {
    const { guest, game } = await match();
    await guest.bowl(game, '-');
    await guest.mutate('undo', game);
    await change(guest, game, { role: 'BLIND' });
    await change(guest, game, { role: 'BOWLER' });
    await guest.bowl(game, '9');
    await change(guest, game, { name: 'Sam', role: 'BOWLER' });
    expect((await guest.board(game)).bowlers[0]).toMatchObject({ name: 'Sam', score: 9 });
  });

  test('a blind’s score that an official typed stays', async () => {
    const { guest, game } = await match({
      lines: [{ team: 1, position: 1, role: 'BLIND', scores: [99, null] }],
    });
    for (const changes of [{ role: 'BOWLER' }, { role: 'BLIND' }, { name: 'Al' }]) {
      await refused(change(guest, game, changes), 'FORBIDDEN');
    }
    await change(guest, game, { name: 'Ann' });
    expect((await guest.board(game)).bowlers[0].score).toBe(99);
  });

  test('a game can be abandoned only while no ball stands', async () => {
    const { guest, game } = await match();
    await guest.bowl(game, '-');
    await refused(guest.mutate('abandonGame', game), 'FORBIDDEN');
    await guest.mutate('undo', game);
    expect((await guest.mutate('abandonGame', game)).scoreboard.status).toBe('ABANDONED');
  });

  test('or while that would erase no total', async () => {
    const {
      desk,
      guest,
      game: first,
    } = await match({ lines: [{ team: 1, position: 1, scores: [199, null] }] });
    await guest.mutate('abandonGame', first);
    const again = await nextGame(guest, first);
    expect((await guest.board(again)).bowlers[0].score).toBe(199);
    await change(desk, again, { score: 201 });
    await refused(guest.mutate('abandonGame', again), 'FORBIDDEN');
  });

  async function complete() {
    const { desk, league, guest, game: first } = await match();
    await guest.bowl(first, EIGHTY.repeat(2));
    const last = await nextGame(guest, first);
    await guest.bowl(last, EIGHTY.repeat(2));
    return { desk, league, guest, first, last };
  }

  test('undoing a match’s last ball opens its last game, and no other', async () => {
    const { guest, first, last } = await complete();
    await guest.mutate('undo', last);
    await refused(correct(guest, first), 'FORBIDDEN');
    expect(await guest.query('access', first, 'canChange')).toEqual({ canChange: false });
    expect(await guest.query('access', last, 'canChange')).toEqual({ canChange: true });
    await correct(guest, last);
    expect((await guest.bowl(last, '5')).status).toBe('FINISHED');
  });

  test('nor does taking the whole of the last game back', async () => {
    const { guest, first, last } = await complete();
    for (let ball = 0; ball < 40; ball++) await guest.mutate('undo', last, 'replayed');
    await guest.mutate('abandonGame', last);
    await refused(correct(guest, first), 'FORBIDDEN');
    await guest.bowl(await nextGame(guest, last), 'X');
    await refused(correct(guest, first), 'FORBIDDEN');
  });

  test('once the last game has left its lanes, only an official can change it', async () => {
    const { desk, guest, last } = await complete();
    await desk.mutate('clearLane', { lane: 1 });
    await refused(correct(guest, last), 'FORBIDDEN');
    expect(await correct(desk, last)).toEqual({ replayed: false });
  });

  test('until the match is complete, the pair’s own keypad can correct any of its games', async () => {
    const { desk, game: first } = await match();
    const keypad = await withKey(desk, { lane: 2 });
    await keypad.bowl(first, EIGHTY.repeat(2));
    const last = await nextGame(keypad, first);
    expect(await correct(keypad, first)).toEqual({ replayed: false });
    await giveTotals(desk, last, [1, 1]);
    await refused(correct(keypad, first), 'FORBIDDEN');
  });
});
