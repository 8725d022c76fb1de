import { expect, test } from 'vitest';
import { refusedFor, singles } from '../support/singles.js';

const STANDINGS = [{ team: 3, won: 3.5, lost: 0.5, pins: 360, pinsWithHandicap: 440 }];
const MEMBERS = [
  { name: 'cy', games: 2, pins: 360 },
  { name: 'Sam', games: 1, pins: 99 },
];

const carryIn = (league, more = {}) =>
  league.change('carryIn', { week: 2, standings: STANDINGS, members: MEMBERS, ...more });

async function takenOver() {
  const league = await singles();
  await carryIn(league);
  return league;
}

test('the standings that are carried in count in their week', async () => {
  const league = await takenOver();
  const asked = 'standings(fromWeek: 2, throughWeek: 2) { team won lost pins pinsWithHandicap }';
  expect((await league.read(asked)).standings[0]).toEqual(STANDINGS[0]);
});

test('the next match is handicapped from the games that are carried in', async () => {
  expect(await (await takenOver()).line(3, 3, 'name handicap')).toEqual({
    name: 'Cy',
    handicap: 20,
  });
});

test('a name that the league doesn’t know is a substitute’s', async () => {
  const sam = await (await takenOver()).figures('Sam', 'team average');
  expect(sam).toEqual({ name: 'Sam', team: null, average: 99 });
});

test('carrying a season in twice counts it once', async () => {
  const league = await takenOver();
  const tables = 'standings { team won } members { name games }';
  const once = await league.read(tables);
  await carryIn(league);
  expect(await league.read(tables)).toEqual(once);
});

test.each([
  ['a team twice', { standings: [...STANDINGS, { team: 3 }] }, /team 3/],
  ['a member twice', { members: [...MEMBERS, { name: 'SAM', games: 1, pins: 1 }] }, /SAM/],
  ['a team that there isn’t', { standings: [{ team: 9, won: 1 }] }, /team 9/],
  ['more than 300 pins a game', { members: [{ name: 'Sam', games: 1, pins: 301 }] }, /Sam/],
])('%s can’t be carried in', async (_, wrong, cause) => {
  await refusedFor(carryIn(await singles(), wrong), 'BAD_USER_INPUT', cause);
});
