import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pinfall } from '../support/cli.js';
import { range, refused } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { newLeague } from '../support/league.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const REDS = { name: 'Reds', baker: ['Ann', 'Bo', 'Cy'] };
const PERFECT = 'X'.repeat(12);
const sides = async (api, game) =>
  (await api.board(game, 'bowlers { baker }')).bowlers.map(({ baker }) => baker);
const gamesOf = async (api, name) => (await api.query('profile', { name }, 'games')).games;

test('each of a side takes a whole frame in turn, and the tenth is one person’s', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: [REDS] });
  const throwers = [];
  for (const mark of '9/XXXXXXXXXXX') {
    throwers.push((await api.board(game, 'turn { name }')).turn.name);
    await api.bowl(game, mark);
  }
  expect(throwers.join(' ')).toBe('Ann Ann Bo Cy Ann Bo Cy Ann Bo Cy Ann Ann Ann');
});

test('one bowler has no side, and throws for themselves', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: [{ name: 'Di', baker: [] }] });
  expect(await api.board(game, 'turn { name bowler { baker } }')).toEqual({
    turn: { name: 'Di', bowler: { baker: [] } },
  });
});

test.each([[['Ann']], [range(1, 11).map(String)], [['Ann', ' ']]])(
  '%j is no side',
  async (baker) => {
    await refused((await serve()).start({ bowlers: [{ name: 'Reds', baker }] }), 'BAD_USER_INPUT');
  },
);

test('its game is in no one’s record, but is on a leaderboard, and the next game keeps the side', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1, bowlers: [REDS], tags: ['Cup'] });
  await api.bowl(game, PERFECT);
  expect([await gamesOf(api, 'Reds'), await gamesOf(api, 'Ann')]).toEqual([0, 0]);
  expect(await api.query('leaderboard', { tag: 'Cup' }, 'name score')).toEqual([
    { name: 'Reds', score: 300 },
  ]);
  await api.mutate('nextGame', game);
  expect(await sides(api, { lane: 1 })).toEqual([REDS.baker]);
});

test('who throws can change only before the side’s first ball', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: [REDS] });
  const change = (baker) => api.mutate('updateBowler', { ...game, bowlerNumber: 1, baker });
  expect((await change(['Cy', 'Ann'])).change.summary).toBe('Bowler 1 became a Baker side of 2.');
  await api.bowl(game, 'X');
  await refused(change(REDS.baker), 'BAD_USER_INPUT');
  await refused(change([]), 'BAD_USER_INPUT');
  await api.mutate('undo', game);
  await change([]);
  await api.bowl(game, PERFECT);
  expect(await gamesOf(api, 'Reds')).toBe(1);
});

test('a guest can’t take a total out of someone’s record by making them a side', async () => {
  const desk = await serve({ token: TOKEN });
  const game = await desk.start({ lane: 1, bowlers: [{ name: 'Ann', score: 90 }] });
  const guest = await withKey(desk, game);
  await refused(
    guest.mutate('updateBowler', { ...game, bowlerNumber: 1, baker: REDS.baker }),
    'FORBIDDEN',
  );
});

test('a league’s game can’t have one', async () => {
  const api = await serve();
  await (await newLeague(api)).change('startMatch', { week: 1, team: 1 });
  const pacer = { ...REDS, team: 'Reds', role: 'PACER' };
  const refusal = { message: 'A league’s game can’t have a Baker side.' };
  await refused(api.mutate('addBowler', { lane: 1, bowler: pacer }), 'BAD_USER_INPUT', refusal);
  await refused(
    api.mutate('updateBowler', { lane: 1, bowlerNumber: 1, baker: REDS.baker }),
    'BAD_USER_INPUT',
    refusal,
  );
});

test('it is still a side once its CSV has been added to another store', async () => {
  const api = await serve();
  const baker = ['=Ann', 'B|o', 'Cy, Jr'];
  await api.bowl(await api.start({ bowlers: [{ name: 'Reds', baker }] }), PERFECT);
  const [file, db] = [scratch('games.csv'), scratch()];
  writeFileSync(file, await (await fetch(`${api.url}/games.csv`)).text());
  await pinfall(['add-games', file, '--db', db]);
  const other = await serve({ db });
  const [game] = (await other.query('games', {}, 'nodes { gameId }')).nodes;
  expect(await sides(other, game)).toEqual([baker]);
});
