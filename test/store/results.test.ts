import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pinfall } from '../support/cli.js';
import { range } from '../support/client.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

const record = (api, name, date, more = {}) =>
  api.mutate(
    'recordGame',
    { date, bowlers: [{ name, score: 100 }], ...more },
    'scoreboard { gameId }',
  );

const name = fc.constantFrom('Ann', 'ann', 'Bo Lee');
const bowlerNumber = fc.constantFrom(1, 2);
const anyChange = fc.oneof(
  ...Object.entries({
    roll: { standing: fc.subarray([7, 10]) },
    undo: {},
    correctFrame: {
      bowlerNumber: fc.constant(1),
      frame: fc.constant(1),
      notation: fc.constantFrom('X', '9-'),
    },
    updateBowler: {
      bowlerNumber,
      name: fc.option(name),
      score: fc.option(fc.nat(300), { freq: 2 }),
    },
    addBowler: { bowler: fc.record({ name }) },
    updateGame: {
      date: fc.option(fc.constantFrom('2025-01-01', '2025-02-02')),
      tags: fc.option(fc.subarray(['a', 'b'])),
      voided: fc.boolean(),
    },
    abandonGame: {},
    nextGame: {},
  }).map(([mutation, args]) => fc.tuple(fc.constant(mutation), fc.record(args), fc.nat(5))),
);

onBothStores((newStore) => {
  test('a search that finds thousands pages as one that finds a few', async () => {
    const api = await serve({ db: await newStore() });
    const bowlers = range(1, 12).map((at) => ({ name: `Bo ${at}`, score: 100 }));
    await Promise.all(range(1, 260).map(() => record(api, 'Bo', '2024-01-01', { bowlers })));
    for (const [at, each] of ['Bo', 'Ann', 'Al Bond', 'Ann'].entries()) {
      await record(api, each, `2025-01-0${at + 1}`);
    }
    const { nodes } = await api.query('games', { search: 'bo', first: 3 }, 'nodes { date }');
    expect(nodes.map(({ date }) => date)).toEqual(['2025-01-03', '2025-01-01', '2024-01-01']);
  });

  test('a search finds the start of any word, whatever the case, accents or apostrophe', async () => {
    const api = await serve({ db: await newStore() });
    const names = ['Ann Lee', 'José', 'O’Brien', 'Mary-Jane', 'Søren', 'Kaylee', '美咲', '100%'];
    for (const each of names) await record(api, each, '2025-01-01');
    const found = {
      Lee: 'Ann Lee',
      'ann  l': 'Ann Lee',
      Jose: 'José',
      "o'b": 'O’Brien',
      JANE: 'Mary-Jane',
      soren: 'Søren',
      美: '美咲',
      nn: undefined,
      '%': undefined,
      '\0': undefined,
    };
    for (const [search, name] of Object.entries(found)) {
      const { data } = await api.post(
        'query ($search: String) { bowlerNames(search: $search) games(search: $search) { nodes { bowlers { name } } } }',
        { search },
      );
      const wanted = name ? [name] : [];
      expect(data.bowlerNames, search).toEqual(wanted);
      expect(
        data.games.nodes.map(({ bowlers }) => bowlers[0].name),
        search,
      ).toEqual(wanted);
    }
    expect((await api.post('{ bowlerNames(first: 2) }')).data.bowlerNames).toEqual([
      '100%',
      '美咲',
    ]);
  });

  test('games come latest day first, page by page, under any mix of filters', async () => {
    const api = await serve({ db: await newStore() });
    const games = [];
    for (const at of range(0, 23)) {
      const game = {
        name: at % 2 ? 'Ann Lee' : 'Bo',
        date: `2025-01-0${((at * 3) % 4) + 1}`,
        tags: at % 3 ? ['Cup'] : [],
      };
      games.unshift({
        ...game,
        ...(await record(api, game.name, game.date, { tags: game.tags })).scoreboard,
      });
    }
    games.sort((a, b) => b.date.localeCompare(a.date));
    for (const [filter, holds] of [
      [{}, () => true],
      [{ tag: 'cUP' }, ({ tags }) => tags.length],
      [{ from: '2025-01-02', to: '2025-01-03' }, ({ date }) => /[23]$/.test(date)],
      [
        { tag: 'cup', bowlerName: 'bo', status: 'FINISHED' },
        ({ tags, name }) => tags.length && name === 'Bo',
      ],
      [
        { tag: 'cup', search: 'lee', to: '2025-01-03' },
        ({ tags, name, date }) => tags.length && name !== 'Bo' && date < '2025-01-04',
      ],
    ]) {
      const ids = [];
      for (let page; page?.pageInfo.hasNextPage !== false;) {
        page = await api.query(
          'games',
          { ...filter, first: 3, after: page?.pageInfo.endCursor },
          'nodes { gameId } pageInfo { hasNextPage endCursor }',
        );
        ids.push(...page.nodes.map(({ gameId }) => gameId));
      }
      expect(ids).toEqual(games.filter(holds).map(({ gameId }) => gameId));
    }
    const profile = await api.query(
      'profile',
      { name: 'BO', tag: 'cup', from: '2025-01-02' },
      'name tags days { date scores }',
    );
    expect(profile).toEqual({
      name: 'Bo',
      tags: ['Cup'],
      days: [{ date: '2025-01-03', scores: [100, 100, 100, 100] }],
    });
  });

  test('a change after the end shows in the profile at once, on another node', async () => {
    const db = await newStore();
    const [here, there] = [await serve({ db }), await serve({ db })];
    const game = await here.start({ bowlers: [{ name: 'Ann' }] });
    await here.bowl(game, 'X'.repeat(12));
    const averages = [];
    for (const [name, args] of [
      ['correctFrame', { bowlerNumber: 1, frame: 1, notation: '9-' }],
      ['undo', {}],
      ['undo', {}],
      ['roll', { pins: 0 }],
      ['updateBowler', { bowlerNumber: 1, name: 'Annie' }],
      ['updateBowler', { bowlerNumber: 1, name: 'ANN' }],
      ['updateGame', { voided: true }],
    ]) {
      await here.mutate(name, { ...game, ...args }, 'replayed');
      averages.push((await there.query('profile', { name: 'Ann' }, 'average')).average);
    }
    expect(averages).toEqual([279, 300, null, 290, null, 290, null]);
  });

  test('indexes that are built again equal those kept along the way', async () => {
    const db = await newStore();
    const api = await serve({ db });
    const games = [];
    for (const lane of range(1, 6)) {
      games.push(await api.start({ lane, bowlers: [{ name: 'Ann' }] }));
      await api.bowl({ lane }, [[10], 0, ...'X'.repeat(10)]);
    }
    const accepted = new Set();
    for (const [mutation, args, at] of fc.sample(anyChange, 250)) {
      await api.mutate(mutation, { ...games[at], ...args }, 'replayed').then(
        () => accepted.add(mutation),
        (error) => expect(error.code).not.toBe('INTERNAL_SERVER_ERROR'),
      );
    }
    expect(accepted.size).toBe(8);

    const [file, copy] = [scratch('all.jsonl'), await newStore()];
    writeFileSync(file, (await pinfall(['export', '--db', db])).stdout);
    await pinfall(['import', file, '--db', copy]);
    const rebuilt = await serve({ db: copy });
    for (const table of [
      'lanes ORDER BY 1',
      'listings ORDER BY 1, 2, 3',
      'results ORDER BY 1, 2, 3, 4',
      'result_tags ORDER BY 1, 2, 3, 4, 5',
    ]) {
      const kept = await api.database.all(`SELECT * FROM ${table}`);
      expect(kept.length).toBeGreaterThan(0);
      expect(await rebuilt.database.all(`SELECT * FROM ${table}`)).toEqual(kept);
    }
  });
});
