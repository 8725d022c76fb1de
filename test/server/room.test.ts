// A key can use up a game, a series or a league, and the desk still has room to put it right.
import { expect, test } from 'vitest';
import { field, range, refused } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { giveTotals, newLeague, nextGame } from '../support/league.js';
import { serve } from '../support/server.js';

const centre = () => serve({ token: TOKEN, rateLimit: 1_000_000 });

/** Makes one change until it is refused for want of room. */
async function useUp(api, name, args) {
  const { subscribe, messages } = await api.bareSocket();
  const query = `mutation { ${field(name, args, 'replayed')} }`;
  while (!JSON.stringify(messages.splice(0)).includes('LIMIT_EXCEEDED')) {
    for (const id of range(1, 500)) subscribe(String(id), query);
    await expect.poll(() => messages.length, { interval: 2 }).toBe(1000);
  }
}

test('the desk can undo, bowl on, correct and void a game whose versions are used up', async () => {
  const desk = await centre();
  const game = await desk.start({ lane: 1 });
  const guest = await withKey(desk, game);
  await guest.bowl(game, 'X'.repeat(12));
  await useUp(guest, 'updateBowler', { ...game, bowlerNumber: 1, name: 'Al' });
  expect((await guest.board(game)).version).toBe(5000);

  await desk.mutate('undo', game);
  await desk.bowl(game, '9');
  await desk.mutate('correctFrame', { ...game, bowlerNumber: 1, frame: 1, notation: '9-' });
  await desk.mutate('updateGame', { ...game, voided: true });
  expect(await desk.query('profile', { name: 'Al' }, 'games')).toEqual({ games: 0 });
});

test('and it can correct and void one that it used up itself', async () => {
  const desk = await centre();
  const game = await desk.start({ lane: 1, warmUp: true });
  await useUp(desk, 'roll', { ...game, pins: 1 });
  await giveTotals(desk, game, [150]);
  expect((await desk.mutate('updateGame', { ...game, voided: true })).scoreboard.voided).toBe(true);
});

test('the desk can go on with a match whose series is used up', async () => {
  const desk = await centre();
  const league = await newLeague(desk, { rules: { teamSize: 1 } });
  const first = await league.start(1, 1);
  const guest = await withKey(desk, first);
  await giveTotals(desk, first, [100, 200]);
  for (let game = 2; game <= 100; game++) {
    await guest.mutate('abandonGame', await nextGame(guest, first), 'replayed');
  }
  await refused(nextGame(guest, first), 'LIMIT_EXCEEDED');

  await giveTotals(desk, await nextGame(desk, first), [101, 201]);
  expect((await league.match(1, 1)).status).toBe('COMPLETE');
  expect((await desk.query('series', first, 'bowlers { score }')).bowlers).toEqual([
    { score: 201 },
    { score: 401 },
  ]);
});

test('the desk can record a match in a league whose changes are used up', async () => {
  const desk = await centre();
  const league = await newLeague(desk, { rules: { teamSize: 1 } });
  const secretary = await withKey(desk, { leagueId: league.id });
  await useUp(secretary, 'updateLeague', { leagueId: league.id, name: 'Full' });
  await league.record(1, { 1: [[100, 101]], 4: [[200, 201]] });
  expect((await league.match(1, 1)).status).toBe('COMPLETE');
});
