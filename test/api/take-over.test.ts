import { expect, test } from 'vitest';
import { refused } from '../support/client.js';
import { newLeague } from '../support/league.js';
import { serve } from '../support/server.js';

test('what is read from a paste can be carried in as it is', async () => {
  const api = await serve();
  const league = await newLeague(api);
  const read = (query, text, fields) => api.query(query, { leagueId: league.id, text }, fields);
  const { standings } = await read(
    'readCarriedStandings',
    'Team;Won;Lost;Scratch;Pins + HDCP\nBLUES;4,5;1,5;1.400;1.600',
    'standings { team won lost pins pinsWithHandicap }',
  );
  const { members } = await read(
    'readCarriedMembers',
    'Name,Gms,Pins\nann,4,700',
    'members { name games pins }',
  );
  await league.change('carryIn', { week: 2, standings, members });

  expect((await league.standings())[0]).toMatchObject({ name: 'Blues', won: 4.5, pins: 1400 });
  expect(await league.member('Ann')).toMatchObject({ average: 175 });
});

test('a substitute who has bowled here is not new, and no vacancy is a member', async () => {
  const api = await serve();
  const league = await newLeague(api);
  await league.record(1, { 1: [{ name: 'Sue', scores: [100, 100] }], 4: [[100, 100]] });
  const text = 'Name,Gms,Pins\nSUE,2,300\nTBD,2,240\nSam,2,300';
  const { members } = await api.query(
    'readCarriedMembers',
    { leagueId: league.id, text },
    'members { name isNew }',
  );
  expect(members).toEqual([
    { name: 'Sue', isNew: false },
    { name: 'Sam', isNew: true },
  ]);
});

test('a paste can’t be read for a league that isn’t there', async () => {
  const api = await serve();
  await refused(
    api.query('readCarriedStandings', { leagueId: 'nope', text: '' }, 'missing'),
    'LEAGUE_NOT_FOUND',
  );
});
