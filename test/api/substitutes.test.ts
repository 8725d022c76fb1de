import { expect, test } from 'vitest';
import { field } from '../support/client.js';
import { DOUBLES, newLeague } from '../support/league.js';
import { serve } from '../support/server.js';

const SUE = { name: 'Sue', average: 141, division: 'Women' };

test('a substitute who is listed with a new league is a member before they bowl, under any later name', async () => {
  const league = await newLeague(await serve(), { substitutes: [SUE] });
  await league.change('updateMember', { name: 'Sue', newName: 'Susan' });
  const { members } = await league.read('members { name team handicap division games }');
  expect(members.slice(8)).toEqual([
    { name: 'Susan', team: null, handicap: 59, division: 'Women', games: 0 },
  ]);
});

test.each([
  [[{ name: 'ann' }], 'ann is listed twice'],
  [[SUE, SUE], 'Sue is listed twice'],
  [[{ name: 'TBD' }], 'TBD stands for a vacancy'],
  [[{ name: 'Sue', average: 301 }], 'Substitute 1: '],
])('the substitutes %j are refused', async (substitutes, cause) => {
  const api = await serve();
  const create = field('createLeague', { ...DOUBLES, substitutes }, 'replayed');
  expect((await api.post(`mutation { ${create} }`)).errors[0].message).toContain(cause);
});
