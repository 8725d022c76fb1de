// One suite for both databases.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Rate } from '../../src/server/rations/rate.js';
import { Visitor } from '../../src/server/rations/visitor.js';
import { FORMAT } from '../../src/store/format.js';
import { ALL_REPLAYED, playEvening, portraitOf } from '../support/centre.js';
import { pinfall, spawnServer } from '../support/cli.js';
import { named, range } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

onBothStores((newStore) => {
  async function twoNodes(settings = {}) {
    const db = await newStore();
    return [await serve({ db, ...settings }), await serve({ db, ...settings })];
  }

  test('everything is there after a restart', async () => {
    const db = await newStore();
    const before = await serve({ db });
    await playEvening(before, 2);
    const portrait = await portraitOf(before);
    await before.stop();
    const after = await serve({ db });
    expect(await portraitOf(after)).toEqual(portrait);
    expect(await playEvening(after, 2)).toEqual(ALL_REPLAYED);
  });

  test('a write that fails half way leaves nothing, and nothing of it is read meanwhile', async () => {
    const { database } = await serve({ db: await newStore() });
    let meanwhile;
    const writing = database.write(async (sql) => {
      await sql.insert('lanes', [{ id: '1', game_id: 'a' }]);
      meanwhile = database.all('SELECT id FROM lanes');
      await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
      await sql.insert('lanes', [{ id: '1', game_id: 'b' }]);
    });
    await expect(writing).rejects.toThrow(/unique/i);
    expect(await meanwhile).toEqual([]);
    expect(await database.all('SELECT id FROM lanes')).toEqual([]);
  });

  test('processes that start together on an empty store all work', async () => {
    const db = await newStore();
    const nodes = await Promise.all(range(1, 3).map(() => spawnServer(['--db', db])));
    const game = await nodes[0].start();
    await nodes[1].bowl(game, 'X');
    expect((await nodes[2].board(game)).version).toBe(2);
  });

  test('one reads one’s own writes through any node', async () => {
    const [here, there] = await twoNodes();
    await playEvening(here);
    expect(await portraitOf(there)).toEqual(await portraitOf(here));
    for (const version of range(2, 20)) {
      await here.mutate('roll', { lane: 'left', pins: 1 }, 'replayed');
      expect(await there.board({ lane: 'left' }, 'version')).toEqual({ version });
    }
  });

  test('balls raced through two nodes reach the watchers on both, in order', async () => {
    const nodes = await twoNodes();
    const game = await nodes[0].start({ lane: 1, bowlers: named(...'ABCDE') });
    const watchers = [
      await nodes[0].watch(game, 'version'),
      await nodes[1].watch({ lane: 1 }, 'version'),
    ];
    await Promise.all(
      range(1, 100).map((at) => nodes[at % 2].mutate('roll', { lane: 1, pins: 1 }, 'replayed')),
    );
    for (const watcher of watchers) {
      await watcher.until({ version: 101 });
      expect(watcher.versions()).toEqual(range(1, 101));
    }
  });

  test('a lane takes one game, a request id one request, and a key works on either node', async () => {
    const nodes = await twoNodes({ token: TOKEN });
    const starts = await Promise.allSettled(nodes.map((node) => node.start({ lane: 1 })));
    expect(starts.map(({ reason }) => reason?.code ?? 'started').sort()).toEqual([
      'LANE_BUSY',
      'started',
    ]);
    const { key } = await nodes[0].mutate('createKey', { lane: 1 }, 'key');
    const rolls = await Promise.all(
      nodes.map((node) => node.as(key).mutate('roll', { lane: 1, pins: 3, requestId: 'a' })),
    );
    expect(rolls.map(({ replayed }) => replayed).sort()).toEqual([false, true]);
  });

  test('a game that a node has never read can be moved onto a lane that it shows', async () => {
    const db = await newStore();
    const here = await serve({ db });
    const game = await here.start();
    const watcher = await (await serve({ db })).watch({ lane: 1 });
    await here.mutate('moveGame', { ...game, toLane: 1 });
    await watcher.until({ ...game, version: 2 });
  });

  test('a crowd of look-ups holds up neither a ball nor a read of a lane', async () => {
    const { centre, start, bowl } = await serve({ db: await newStore() });
    const { gameId } = await start({ lane: 1 });
    const guest = new Visitor({ centre }, new Rate(1));
    const lookUps = centre.lookUps(guest.paceOfReads(() => null));
    let done = 0;
    const crowd = range(1, 3000).map(() => lookUps.history(gameId, 0, 1).then(() => done++));
    await Promise.all([centre.catchUp(), bowl({ lane: 1 }, 'X')]);
    expect(done).toBeLessThan(2900);
    await Promise.all(crowd);
  });

  test('text that SQL would choke on finds nothing', async () => {
    const api = await serve({ db: await newStore() });
    await api.start({ bowlers: named("O'Neil \\u0000 %") });
    const find = async (bowlerName) =>
      (await api.query('games', { bowlerName }, 'nodes { id }')).nodes.length;
    expect(await find("o'neil \\u0000 %")).toBe(1);
    expect(await find('%')).toBe(0);
    expect(await find('\0')).toBe(0);
    expect(await api.board({ gameId: '\0' })).toBeNull();
  });

  test('a centre moves in from an export, and out again unchanged', async () => {
    const [db, fixture] = [await newStore(), 'test/fixtures/format-2.jsonl'];
    const cut = scratch('cut.jsonl');
    writeFileSync(cut, readFileSync(fixture).subarray(0, -200));
    expect((await pinfall(['import', cut, '--db', db])).code).toBe(1);
    expect((await pinfall(['import', fixture, '--db', db, '--keep-keys'])).code).toBe(0);
    expect(await portraitOf(await serve({ db }))).toMatchObject(
      JSON.parse(readFileSync('test/fixtures/format-2.json', 'utf8')),
    );
    expect((await pinfall(['export', '--db', db])).stdout).toBe(
      readFileSync(fixture, 'utf8').replace('"format":2', `"format":${FORMAT}`),
    );
  });

  test('parameters are bound by number, and a mistake in a statement is no fault of the store', async () => {
    const { database } = await serve({ db: await newStore() });
    const swapped = 'SELECT CAST($2 AS TEXT) AS a, CAST($1 AS TEXT) AS b, CAST($2 AS TEXT) AS c';
    expect(await database.all(swapped, 'one', 'two')).toEqual([{ a: 'two', b: 'one', c: 'two' }]);
    const typo = await database.all('SELECT postion FROM events').catch((error) => error);
    expect(typo.message).toMatch(/postion/);
    expect(typo.code).not.toBe('UNAVAILABLE');
  });

  test('a bug that one request meets fails no other in its batch', async () => {
    const api = await serve({ db: await newStore() });
    await api.start({ lane: 1 });
    await api.mutate('abandonGame', await api.start({ lane: 2 }));
    await api.database.write((sql) => sql.all('DROP TABLE listings'));
    const socket = api.socket();
    const answers = await Promise.all([
      socket.first('mutation { nextGame(lane: 2) { replayed } }'),
      socket.first('mutation { roll(lane: 1, pins: 7) { replayed } }'),
    ]);
    expect(answers.map(({ errors }) => errors?.[0].extensions.code)).toEqual([
      'INTERNAL_SERVER_ERROR',
      undefined,
    ]);
  });

  test('a page of games holds only games that fit its filter, while another node changes them', async () => {
    const [here, there] = await twoNodes();
    const game = await here.start();
    await there.board(game);
    const lookUps = there.centre.lookUps();
    const abandoned = async () =>
      (await lookUps.games({ status: 'ABANDONED' }, null, 9)).map((each) => each.abandoned);
    for (let times = 0; times < 5; times++) {
      await here.mutate('abandonGame', game, 'replayed');
      expect(await abandoned()).toEqual([true]);
      await here.mutate('undo', game, 'replayed');
      expect(await abandoned()).toEqual([]);
    }
  });
});
