import { chmodSync, copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openStore } from '../../src/store/open.js';
import { ALL_REPLAYED, playEvening, portraitOf } from '../support/centre.js';
import { begin, pinfall, readyUrl } from '../support/cli.js';
import { clientOf } from '../support/client.js';
import { storeInFormat1 } from '../support/format-1.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

const COPIES = 200;

onBothStores((newStore) => {
  async function oldStore() {
    const db = await newStore();
    await storeInFormat1(db, COPIES);
    return db;
  }

  async function expectWhole(api) {
    const csv = await (
      await fetch(`${api.url}/games.csv?bowlerName=Di&status=FINISHED&search=d&from=2026-12-24`)
    ).text();
    expect(csv.trim().split('\n')).toHaveLength(1 + COPIES);
    expect((await portraitOf(api)).lanes).toMatchObject([{ id: 'left' }]);
    expect(await playEvening(api)).toEqual(ALL_REPLAYED);
  }

  const exported = async (db) => (await pinfall(['export', '--db', db])).stdout;

  test('an upgrade that is cut short changes nothing, and the next says how far it is', async () => {
    const db = await oldStore();
    const before = await exported(db);
    const onProgress = (done) => {
      if (done > 2000) throw new Error('The power has gone.');
    };
    await expect(openStore(db, { onProgress })).rejects.toThrow();
    expect(await exported(db)).toBe(before);

    const { printed } = begin(['serve', '--port=0', '--db', db]);
    await expect.poll(() => printed.stdout).not.toBe('');
    await expectWhole(clientOf(await readyUrl(printed)));
    expect(printed.stderr.match(/(?<="done":)\d+/g)).toEqual(['2000', '4000', '5000']);
  });

  test('nothing upgrades a store but a server that can start', async () => {
    const db = await oldStore();
    const { port } = await serve();
    for (const [args, message] of [
      [['import', 'test/fixtures/format-1.jsonl'], /run pinfall serve once/],
      [['serve', `--port=${port}`], /in use/],
    ]) {
      expect((await pinfall([...args, '--db', db])).stderr).toMatch(message);
    }
    expect(await exported(db)).toMatch(/^{"pinfall":"export","format":1}/);
  });

  test('nodes that start together share the upgrade', async () => {
    const db = await oldStore();
    for (const api of await Promise.all([serve({ db }), serve({ db })])) await expectWhole(api);
  });
});

function fixture(format) {
  const db = scratch();
  copyFileSync(`test/fixtures/format-${format}.sqlite`, db);
  return db;
}

test.each([1, 2])('a SQLite store in format %i is first copied, as privately', async (format) => {
  const db = fixture(format);
  chmodSync(db, 0o600);
  const before = await pinfall(['export', '--db', db]);
  await (await serve({ db })).stop();
  await (await serve({ db })).stop();
  const copies = readdirSync(dirname(db)).filter((name) => name !== 'pinfall.db');
  expect(copies).toEqual([expect.stringContaining(`pinfall.db.format-${format}.`)]);
  const copy = join(dirname(db), copies[0]);
  expect(await pinfall(['export', '--db', copy])).toEqual(before);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
});

test.each([1, 2])(
  'a damaged event in format %i is named, and the store is left as it was',
  async (format) => {
    const db = fixture(format);
    new Sqlite(db).exec(`UPDATE events SET event = '{' WHERE position = 20`).close();
    const before = readFileSync(db);
    expect((await pinfall(['serve', '--port=0', '--db', db])).stderr).toMatch(
      /left as it was: Event 20 is damaged/,
    );
    expect(readFileSync(db).equals(before)).toBe(true);
    expect(readdirSync(dirname(db))).toEqual(['pinfall.db']);
  },
);

test('a store that format 2’s release left half upgraded is finished', async () => {
  const db = fixture(1);
  new Sqlite(db)
    .exec(
      `ALTER TABLE events RENAME COLUMN game_id TO stream_id; INSERT INTO pinfall_formats VALUES (2);
       CREATE TABLE rebuild (position INTEGER NOT NULL); INSERT INTO rebuild VALUES (0)`,
    )
    .close();
  expect(await portraitOf(await serve({ db }))).toEqual(
    await portraitOf(await serve({ db: fixture(1) })),
  );
});
