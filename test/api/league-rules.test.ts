import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { RUNS_BEFORE_COMPILING } from '../../src/server/operation/compiled.js';
import { refused } from '../support/client.js';
import { newLeague } from '../support/league.js';
import { serve } from '../support/server.js';

const RULES = `rules { teamSize gamesPerMatch gamesToEstablish blindPenalty vacancyScore scoring noTap
  handicap { base percent max } points { teamGame teamSeries bowlerGame bowlerSeries } }`;

const UNUSUAL = {
  teamSize: 2,
  gamesPerMatch: 4,
  gamesToEstablish: 9,
  blindPenalty: 15,
  vacancyScore: 135,
  scoring: 'CURRENT_FRAME',
  noTap: 9,
  handicap: { base: 210, percent: 80, max: 50 },
  points: { teamGame: 2, teamSeries: 3, bowlerGame: 0.5, bowlerSeries: 1.5 },
};

test.each([
  [{ blindPenalty: 0 }, { blindPenalty: 0 }],
  [{ points: { teamSeries: 0 } }, { points: { ...UNUSUAL.points, teamSeries: 0 } }],
  [{ handicap: { base: 200, percent: 100 } }, { handicap: { base: 200, percent: 100, max: null } }],
  [{ handicap: null }, { handicap: null }],
  [{ noTap: null }, { noTap: null }],
  [{ teamSize: null, vacancyScore: null, points: { teamGame: null } }, {}],
])('updateLeague with %j keeps every other rule', async (rules, changed) => {
  const api = await serve();
  const league = await newLeague(api, { rules: UNUSUAL });
  // Often enough to be compiled.
  for (let run = 0; run <= RUNS_BEFORE_COMPILING; run++) {
    await league.change('updateLeague', { rules: UNUSUAL });
    await league.change('updateLeague', { rules });
    expect((await league.read(RULES)).rules).toEqual({ ...UNUSUAL, ...changed });
  }
});

test('a new league needs its teams’ size', async () => {
  await refused(newLeague(await serve(), { rules: { teamSize: undefined } }), 'BAD_USER_INPUT');
});

test('two changes of different rules are two requests, even to the usual values', async () => {
  const league = await newLeague(await serve(), { rules: UNUSUAL });
  const change = (rules) => league.change('updateLeague', { rules, requestId: 'a' });
  await change({ teamSize: 2, blindPenalty: 10 });
  expect(await change({ teamSize: 2, blindPenalty: 10, points: null })).toEqual({ replayed: true });
  await refused(change({ teamSize: 2, vacancyScore: 120 }), 'REQUEST_ID_REUSED');
});

test('a request that format 2 stored still replays', async () => {
  const api = await serve();
  const league = await newLeague(api);
  const rules = { teamSize: 2, blindPenalty: 5 };
  await league.change('updateLeague', { rules, requestId: 'old' });
  // That release hashed the command with every rule in it.
  const whole = `{"leagueId":"${league.id}","rules":{"blindPenalty":5,"gamesPerMatch":3,"gamesToEstablish":3,"handicap":null,"noTap":null,"points":{"bowlerGame":0,"bowlerSeries":0,"teamGame":1,"teamSeries":1},"scoring":"TRADITIONAL","teamSize":2,"vacancyScore":120},"type":"updateLeague"}`;
  await api.start();
  await api.database.write((sql) =>
    sql.all(
      `UPDATE events SET request_hash = $1 WHERE request_id = 'old'`,
      hash('sha256', whole, 'base64url').slice(0, 22),
    ),
  );
  expect(await league.change('updateLeague', { rules, requestId: 'old' })).toEqual({
    replayed: true,
  });
});
