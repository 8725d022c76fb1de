import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pinfall } from '../support/cli.js';
import { named, range, refused } from '../support/client.js';
import { recordTotal, rename, resultsOf } from '../support/record.js';
import { scratch } from '../support/scratch.js';
import { serve, submitDirectly } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

const ANN_TO_ANNE = { name: 'Ann', newName: 'Anne' };

const recordOf = (api, name) => api.query('profile', { name }, 'name games');
const namesIn = async (api, game) =>
  (await api.board(game, 'bowlers { name }')).bowlers.map(({ name }) => name);
const recordMany = (api, name, count) =>
  Promise.all(range(1, count).map((score) => recordTotal(api, name, score)));
const lastPosition = async (api) => (await api.query('lastEvent', {}, 'position')).position;
const totals = (...names) => ({ bowlers: names.map((name) => ({ name, score: 100 })) });

onBothStores((newStore) => {
  const serveNew = async () => serve({ db: await newStore() });

  test('a rename moves a whole record, over as many calls as it takes', async () => {
    const api = await serveNew();
    await recordMany(api, 'Ann', 101);
    const before = await resultsOf(api, { name: 'Ann' }, 'score gameId');
    expect(await rename(api, 'ann', 'Anne')).toBe(3);
    expect(await resultsOf(api, { name: 'Anne' }, 'score gameId')).toEqual(before);
    expect(await api.query('bowlerNames', {}, '')).toEqual(['Anne']);
  });

  test('long games are renamed fewer at a time', async () => {
    const api = await serveNew();
    for (const game of await recordMany(api, 'Ann', 3)) {
      const retag = { type: 'updateGame', address: game, changes: { tags: [] } };
      await Promise.all(range(1, 1250).map(() => submitDirectly(api, retag)));
    }
    expect(await rename(api, 'Ann', 'Anne')).toBe(2);
  });

  test('two records become one, as the preview said', async () => {
    const api = await serveNew();
    await recordMany(api, 'Ann', 2);
    await recordTotal(api, 'Anne', 200, { tags: ['Cup'] });
    await recordTotal(api, 'Ann', 100, { tags: ['Cup'] });
    const preview = (newName) =>
      api.query('renamePreview', { name: 'Ann', newName }, 'games leagues joins');
    expect(await preview('anne')).toEqual({ games: 3, leagues: [], joins: true });
    expect(await preview('Annie')).toEqual({ games: 3, leagues: [], joins: false });
    await rename(api, 'Ann', 'Anne');
    expect(await recordOf(api, 'Anne')).toEqual({ name: 'Anne', games: 4 });
    expect(await resultsOf(api, { name: 'Anne', tag: 'cup' })).toEqual([
      { score: 100 },
      { score: 200 },
    ]);
  });

  test('a change of letter case ends, and passes over games that are spelt so', async () => {
    const api = await serveNew();
    const [right] = await recordMany(api, 'McAdam', 1);
    await recordMany(api, 'mcadam', 51);
    expect(await rename(api, 'McAdam', 'McAdam')).toBe(2);
    expect(await recordOf(api, 'mcadam')).toEqual({ name: 'McAdam', games: 52 });
    expect(await api.board(right, 'version')).toEqual({ version: 1 });
  });

  test('a voided game keeps its name, and is no clash', async () => {
    const api = await serveNew();
    const voided = await recordTotal(api, '', 0, totals('Ann', 'Anne'));
    await api.mutate('updateGame', { ...voided, voided: true });
    await recordTotal(api, 'Ann', 100);
    await rename(api, 'Ann', 'Anne');
    expect(await namesIn(api, voided)).toEqual(['Ann', 'Anne']);
  });

  test('two of one name in a game are both renamed', async () => {
    const api = await serveNew();
    const game = await recordTotal(api, '', 0, totals('Ann', 'Bo', 'ANN'));
    await rename(api, 'Ann', 'Anne');
    expect(await namesIn(api, game)).toEqual(['Anne', 'Bo', 'Anne']);
  });

  test('a game in progress is renamed on another node’s screens, and its history keeps the old name', async () => {
    const db = await newStore();
    const [here, there] = [await serve({ db }), await serve({ db })];
    const game = await here.start({ lane: 1, bowlers: [{ name: 'Ann', handicap: 12 }] });
    const screen = await there.watch({ lane: 1 }, 'bowlers { name handicap }');
    await rename(here, 'Ann', 'Anne');
    await screen.until({ bowlers: [{ name: 'Anne', handicap: 12 }] });
    expect(await there.query('scoreboardAt', { ...game, version: 1 }, 'bowlers { name }')).toEqual({
      bowlers: named('Ann'),
    });
  });

  test('two nodes that rename at once rename each game once', async () => {
    const db = await newStore();
    const nodes = [await serve({ db }), await serve({ db })];
    await recordMany(nodes[0], 'Ann', 120);
    await Promise.all(nodes.map((node) => rename(node, 'Ann', 'Anne')));
    const { nodes: events } = await nodes[1].query('events', { first: 500 }, 'nodes { type }');
    expect(events.filter(({ type }) => type === 'BowlerUpdated')).toHaveLength(120);
  });

  test('two who are in one game are refused before any change, however old the game', async () => {
    const api = await serveNew();
    await recordTotal(api, '', 0, { ...totals('Ann', 'anne'), date: '2001-02-03' });
    await recordMany(api, 'Ann', 51);
    const message = 'Ann and Anne are both in a game of 2001-02-03, so they can’t be one person.';
    await refused(api.query('renamePreview', ANN_TO_ANNE, 'games'), 'BAD_USER_INPUT', { message });
    await refused(rename(api, 'Ann', 'Anne'), 'BAD_USER_INPUT', { message });
    expect(await lastPosition(api)).toBe(52);
  });

  test('a later call is refused if the two have met since', async () => {
    const api = await serveNew();
    await recordMany(api, 'Ann', 51);
    await api.mutate('renameBowler', ANN_TO_ANNE, 'more');
    await api.start({ bowlers: named('Ann', 'Anne') });
    await refused(rename(api, 'Ann', 'Anne'), 'BAD_USER_INPUT');
  });

  test('a rename sees what was handed to the writer just before it', async () => {
    const api = await serveNew();
    await recordTotal(api, '', 0, totals('Ann', 'Annie'));
    const [first, second] = await Promise.allSettled(
      ['Ann', 'Annie'].map((name) =>
        submitDirectly(api, { type: 'renameBowler', name, newName: 'Anne' }),
      ),
    );
    expect([first.status, second.status].sort()).toEqual(['fulfilled', 'rejected']);
  });

  test.each([
    ['Bowler 1', 'Ann', /stands for no one/],
    ['Ann', 'bowler 2', /stands for no one/],
    ['Ann', 'VACANT', /stands for no one/],
    ['Ann', ' ', /1 to 40 characters/],
    ['Nobody', 'Ann', /No one called Nobody has bowled here/],
  ])('renaming “%s” to “%s” is refused', async (name, newName, why) => {
    const api = await serveNew();
    await recordTotal(api, 'Ann', 100);
    await recordTotal(api, 'Bowler 1', 100);
    await refused(rename(api, name, newName), 'BAD_USER_INPUT', {
      message: expect.stringMatching(why),
    });
  });

  test('a call with nothing left to do succeeds and uses its id, but not towards another name', async () => {
    const api = await serveNew();
    await recordTotal(api, 'Ann', 100);
    await rename(api, 'Ann', 'Anne');
    const again = { ...ANN_TO_ANNE, requestId: 'again' };
    expect(await api.mutate('renameBowler', again, 'more replayed')).toEqual({
      more: false,
      replayed: false,
    });
    await refused(
      api.mutate('cancelRequest', { requestId: 'again' }, 'replayed'),
      'REQUEST_ID_REUSED',
    );
    await refused(rename(api, 'Ann', 'Annie'), 'BAD_USER_INPUT');
  });

  test('a replay says what its call said and changes nothing, even after an export and import', async () => {
    const db = await newStore();
    const api = await serve({ db });
    await recordMany(api, 'Ann', 51);
    const call = (node, requestId) =>
      node.mutate('renameBowler', { ...ANN_TO_ANNE, requestId }, 'more replayed');
    await call(api, 'first');
    expect(await call(api, 'first')).toEqual({ more: true, replayed: true });
    expect((await recordOf(api, 'Ann')).games).toBe(1);
    await call(api, 'last');

    const [file, copy] = [scratch('all.jsonl'), await newStore()];
    writeFileSync(file, (await pinfall(['export', '--db', db])).stdout);
    await pinfall(['import', file, '--db', copy]);
    const imported = await serve({ db: copy });
    expect(await call(imported, 'last')).toEqual({ more: false, replayed: true });
    expect((await recordOf(imported, 'Anne')).games).toBe(51);
  });

  test('the feed has each game’s new name as a change of result', async () => {
    const api = await serveNew();
    const { gameId } = await recordTotal(api, 'Ann', 100);
    await api.mutate('renameBowler', { ...ANN_TO_ANNE, requestId: 'a' }, 'more');
    const { nodes } = await api.query(
      'events',
      {},
      'nodes { data gameId requestId changesResult }',
    );
    expect(nodes.slice(1)).toEqual([
      {
        data: { type: 'BowlerUpdated', bowler: 1, changes: { name: 'Anne' } },
        gameId,
        requestId: null,
        changesResult: true,
      },
      {
        data: { type: 'BowlerRenamed', ...ANN_TO_ANNE, more: false },
        gameId: null,
        requestId: 'a',
        changesResult: false,
      },
    ]);
  });
});
