import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nightsToWorkOut } from '../../src/league/night-results.js';
import { pinfall } from '../support/cli.js';
import { range } from '../support/client.js';
import {
  DOUBLES,
  giveTotals,
  MATCH,
  MEMBER,
  newLeague,
  nextGame,
  STANDING,
} from '../support/league.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

const WHOLE = `name standings { ${STANDING} } members { ${MEMBER} } week(number: 1) { matches { ${MATCH} } }`;

onBothStores((newStore) => {
  test('a frame corrected in week 1 changes week 2’s handicap and points, and reaches a watcher on another node', async () => {
    const db = await newStore();
    const [here, there] = [await serve({ db }), await serve({ db })];
    const league = await newLeague(here, {
      rules: { teamSize: 1, gamesPerMatch: 1, gamesToEstablish: 1 },
    });
    const game = await league.start(1, 1);
    await giveTotals(here, game, [null, 100]);
    await here.bowl(game, '9-'.repeat(10));
    await league.record(2, { 1: [[95]], 3: [[140]] });

    const fields =
      'week(number: 2) { matches(team: 1) { sides { team points lines { handicap } } } }';
    const watcher = await there.watch({ id: league.id }, fields, 'leagueUpdated');
    const reds = () =>
      watcher
        .seen()
        .at(-1)
        .week.matches[0].sides.find(({ team }) => team === 1);
    expect(reds()).toMatchObject({ points: 2, lines: [{ handicap: 110 }] });
    await here.mutate('correctFrame', { ...game, bowlerNumber: 1, frame: 1, notation: 'X' });
    await expect.poll(reds).toMatchObject({ points: 0, lines: [{ handicap: 100 }] });
  });

  test('a season is the same after a restart, and after an export and import, with the same indexes', async () => {
    const db = await newStore();
    const api = await serve({ db });
    const league = await newLeague(api);
    const first = await league.start(1, 1, {
      lines: [{ team: 1, position: 1, role: 'BLIND', handicap: 3 }],
    });
    await giveTotals(api, first, [null, 160, 170, 180]);
    await api.mutate('updateBowler', {
      ...(await nextGame(api, first)),
      bowlerNumber: 2,
      name: 'Zoë',
      average: 99,
    });
    await api.bowl({ lane: 1 }, 'X');
    await league.record(1, {
      2: [
        [1, 2],
        [3, 4],
      ],
      3: [
        [5, 6],
        [7, 8],
      ],
    });
    await league.record(1, {
      2: [
        [9, 2],
        [3, 4],
      ],
      3: [
        [5, 6],
        [7, null],
      ],
    });
    await league.change('updateMember', { name: 'Bo', newName: 'Bob' });
    await league.change('forfeitMatch', { week: 1, team: 3 });

    const [file, copy] = [scratch('all.jsonl'), await newStore()];
    writeFileSync(file, (await pinfall(['export', '--db', db])).stdout);
    await pinfall(['import', file, '--db', copy]);
    const [restarted, imported] = [await serve({ db }), await serve({ db: copy })];
    for (const other of [restarted, imported]) {
      expect(await league.through(other).read(WHOLE)).toEqual(await league.read(WHOLE));
    }
    for (const table of [
      'leagues',
      'league_games ORDER BY 2',
      'league_names ORDER BY 1, 2, 3',
      'results ORDER BY 3, 4',
    ]) {
      const kept = await api.database.all(`SELECT * FROM ${table}`);
      expect(kept.length).toBeGreaterThan(0);
      expect(await imported.database.all(`SELECT * FROM ${table}`)).toEqual(kept);
    }
  });

  test('a bowler’s record follows a league’s name and a member’s, in that league alone', async () => {
    const api = await serve({ db: await newStore() });
    const singles = { rules: { teamSize: 1, gamesPerMatch: 1 } };
    const [league, other] = [await newLeague(api, singles), await newLeague(api, singles)];
    await league.record(1, { 1: [[101]], 4: [[104]] });
    await other.record(1, { 1: [[201]], 4: [[204]] });
    await league.change('updateLeague', { name: 'Owls' });
    await league.change('updateMember', { name: 'Ann', newName: 'Annie' });
    await league.change('updateMember', { name: 'annie', newName: 'Anne' });

    const recordOf = (name, tag?) => api.query('profile', { name, tag }, 'highGame tags');
    expect(await recordOf('Anne', 'owls')).toEqual({ highGame: 101, tags: ['Owls'] });
    expect(await recordOf('Ann')).toEqual({ highGame: 201, tags: ['Tuesday Doubles'] });
    expect((await api.query('bowlerNames', { search: 'ann' }, '')).sort()).toEqual(['Ann', 'Anne']);
  });

  test('nodes that open a league while it changes all end on the latest', async () => {
    const db = await newStore();
    const [here, there] = [await serve({ db }), await serve({ db })];
    // More than a node keeps in memory.
    const leagues = await Promise.all(range(1, 12).map(() => newLeague(here)));
    const watchers = await Promise.all(
      leagues.map(async (league, at) => {
        const lanes = [`a${at}`];
        const changing = league
          .start(1, 1, { lanes })
          .then((game) => giveTotals(here, game, [at, 0, 0, 0]));
        const [watcher] = await Promise.all([
          there.watch({ id: league.id }, 'members { games pins }', 'leagueUpdated'),
          changing,
        ]);
        return watcher;
      }),
    );
    for (const [at, watcher] of watchers.entries()) {
      await expect.poll(() => watcher.seen().at(-1).members[0]).toEqual({ games: 1, pins: at });
    }
  });
});

test('a long season is worked out a week at a time, before it is shown', async () => {
  const api = await serve();
  const rules = { teamSize: 1, gamesPerMatch: 1, gamesToEstablish: 1 };
  const teams = DOUBLES.teams.slice(0, 2);
  const league = await newLeague(api, { rules, teams, schedule: { weeks: 60, lanes: [1, 2] } });
  for (const week of range(1, 60)) await league.record(week, { 1: [[100]], 2: [[100]] });
  const watcher = await api.centre.watchers.watchLeague(league.id, api.centre.lookUps(), null);
  await watcher.next();

  const left = watcher.next().then(({ value }) => nightsToWorkOut(value.now).length);
  await league.record(1, { 1: [[160]], 2: [[100]] });
  expect(await left).toBeLessThanOrEqual(32);
  expect(await league.member('Ann')).toMatchObject({ games: 60, average: 101 });
});
