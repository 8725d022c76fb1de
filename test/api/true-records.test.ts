// Ordinary slips that must not put something false in a record.
import { expect, onTestFinished, test, vi } from 'vitest';
import { named } from '../support/client.js';
import { giveTotals, newLeague, nextGame } from '../support/league.js';
import { serve } from '../support/server.js';

function clockAt(localTime) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(localTime) });
  onTestFinished(() => void vi.useRealTimers());
}

const dateOfNext = async (api, game) => (await api.board(await nextGame(api, game), 'date')).date;

test.each([
  ['2026-03-04T05:30', '2026-03-03'],
  ['2026-03-04T05:31', '2026-03-04'],
  ['2026-03-10T19:00', '2026-03-10'],
])('after a last ball at 23:30 on 3 March, a next game at %s is dated %s', async (now, date) => {
  const api = await serve();
  clockAt('2026-03-03T15:00');
  const game = await api.start({ lane: 1 });
  clockAt('2026-03-03T23:30');
  await api.bowl(game, 'X'.repeat(12));
  clockAt(now);
  // Neither of these is a ball.
  await api.mutate('correctFrame', { ...game, bowlerNumber: 1, frame: 1, notation: '9-' });
  await api.mutate('updateBowler', { ...game, bowlerNumber: 1, name: 'Ann' });
  expect(await dateOfNext(api, game)).toBe(date);
});

test('a league’s match keeps its date however long it rests', async () => {
  const api = await serve();
  clockAt('2026-03-03T19:00');
  const game = await (await newLeague(api)).start(1, 1);
  await giveTotals(api, game, [1, 1, 1, 1]);
  clockAt('2026-03-10T19:00');
  expect(await dateOfNext(api, game)).toBe('2026-03-03');
});

test('a warm-up that no one ended keeps its balls in the history', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1, secondLane: 2, warmUp: true });
  for (const ball of [
    { pins: 8, split: true },
    { mark: 'spare' },
    { pins: 1 },
    { standing: [10, 7] },
  ]) {
    await api.mutate('roll', { ...game, ...ball });
  }
  await api.mutate('roll', { lane: 2, standing: [] });
  const history = await api.query('history', { ...game, afterVersion: 1 }, 'summary');
  expect(history.map(({ summary }) => summary)).toEqual([
    'Warm-up ball: 8 pins, a split.',
    'Warm-up ball: /.',
    'Warm-up ball: 1 pin.',
    'Warm-up ball: left 7-10 standing.',
    'Warm-up ball on lane 2: left no pins standing.',
  ]);
});

test('Bowler and a number is no one, until they are given a name', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: named('Bowler 1', 'bowler  12', 'Bowler Hat') });
  await giveTotals(api, game, [101, 102, 103]);
  const gamesOf = async (name) => (await api.query('profile', { name }, 'games')).games;
  expect(await gamesOf('BOWLER 1')).toBe(0);
  expect(await gamesOf('bowler  12')).toBe(0);
  expect(await api.query('bowlerNames', {}, '')).toEqual(['Bowler Hat']);
  expect(await api.query('games', { bowlerName: 'Bowler 1' }, 'nodes { id }')).toEqual({
    nodes: [],
  });
  expect(await (await fetch(`${api.url}/games.csv`)).text()).toContain(',Bowler 1,101,');

  await api.mutate('updateBowler', { ...game, bowlerNumber: 1, name: 'Ann' });
  expect(await gamesOf('Ann')).toBe(1);
});
