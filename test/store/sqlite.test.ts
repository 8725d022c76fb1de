import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { pinfall, spawnServer } from '../support/cli.js';
import { range, refused } from '../support/client.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

test('a commit waits for the disk', async () => {
  const { database } = await serve({ db: scratch() });
  expect(await database.all('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]);
});

test('a locked database gives UNAVAILABLE, still reads, pushes nothing, and recovers', async () => {
  const db = scratch();
  const api = await serve({ db });
  const game = await api.start();
  const watcher = await api.watch(game);
  const ball = { ...game, pins: 7, requestId: 'a' };
  const other = new Sqlite(db).exec('BEGIN IMMEDIATE');

  const rolling = refused(api.mutate('roll', ball), 'UNAVAILABLE');
  expect((await api.board(game)).version).toBe(1);
  await rolling;
  expect(watcher.versions()).toEqual([1]);
  expect(api.logs.at(-1)).toMatchObject({
    msg: 'changes not stored',
    reason: expect.stringContaining('locked'),
  });

  other.close();
  expect((await api.mutate('roll', ball)).replayed).toBe(false);
  await watcher.until({ version: 2 });
});

/** Bowls until the store refuses, makes room, and checks that it all adds up. */
async function survivesNoRoom(api, takeRoom, makeRoom) {
  const game = await api.start();
  const watcher = await api.watch(game, 'version');
  const rename = (at) =>
    api.mutate(
      'updateBowler',
      { ...game, bowlerNumber: 1, name: `Al ${at}`, requestId: `r${at}` },
      'change { version }',
    );
  takeRoom();
  let version = 1;
  let refusal;
  while (!refusal && version < 500) {
    await rename(version).then(
      () => version++,
      (error) => (refusal = error),
    );
  }
  expect(refusal.code).toBe('UNAVAILABLE');
  expect((await api.board(game)).version).toBe(version);
  await watcher.until({ version });

  makeRoom();
  expect(await rename(version)).toEqual({ change: { version: version + 1 } });
  await watcher.until({ version: version + 1 });
  expect(watcher.versions()).toEqual(range(1, version + 1));
}

const OWN_MOUNTS = ['unshare', '--map-root-user', '--mount'];
const canMount = spawnSync(OWN_MOUNTS[0], [...OWN_MOUNTS.slice(1), 'true']).status === 0;

test.skipIf(!canMount)('a full disk gives UNAVAILABLE, pushes nothing, and recovers', async () => {
  const db = scratch();
  // A small disk that only this server sees, and that goes away with it.
  const wrapper = [
    ...OWN_MOUNTS,
    'sh',
    '-c',
    'mount -t tmpfs -o size=2m tmpfs "$0" && exec "$@"',
    dirname(db),
  ];
  const api = await spawnServer(['--db', db], { wrapper });
  const filler = `/proc/${api.child.pid}/root${db}.filler`;
  const fill = () => expect(() => writeFileSync(filler, Buffer.alloc(3_000_000))).toThrow(/ENOSPC/);
  await survivesNoRoom(api, fill, () => rmSync(filler));
});

test.skipIf(process.platform !== 'linux')('so does a file that may not grow', async () => {
  const api = await spawnServer(['--db', scratch()]);
  const limit = (size) => () =>
    execFileSync('prlimit', [`--pid=${api.child.pid}`, `--fsize=${size}:`]);
  await survivesNoRoom(api, limit(300_000), limit('unlimited'));
});

test.each([
  ['text', (db) => writeFileSync(db, 'Shopping: shoes, chalk\n'), /not a database/],
  [
    'someone else’s database',
    (db) => new Sqlite(db).exec('CREATE TABLE events (x)').close(),
    /isn’t a Pinfall database/,
  ],
  [
    'someone else’s WAL database',
    (db) => new Sqlite(db).exec('PRAGMA journal_mode = WAL; CREATE TABLE t (x)').close(),
    /isn’t a Pinfall/,
  ],
  [
    'from a newer Pinfall',
    async (db) => {
      await (await serve({ db })).stop();
      new Sqlite(db).exec('INSERT INTO pinfall_formats VALUES (99)').close();
    },
    /format 99, from a newer Pinfall/,
  ],
])('a file that is %s is refused and left untouched', async (_, make, message) => {
  const db = scratch();
  await make(db);
  const before = readFileSync(db);
  expect(await pinfall(['serve', '--port=0', '--db', db])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
  expect([readFileSync(db), readdirSync(dirname(db))]).toEqual([before, ['pinfall.db']]);
});

test('a log that has gone backwards is not written to, and screens are sent away', async () => {
  const db = scratch();
  const api = await serve({ db });
  await api.bowl(await api.start({ lane: 1 }), 'X');
  const { closed } = await api.bareSocket();
  new Sqlite(db).exec('DELETE FROM events WHERE position = 2').close();
  await refused(api.bowl({ lane: 1 }, 'X'), 'UNAVAILABLE');
  expect(await closed).toBe(1012);
  expect(await (await api.bareSocket()).closed).toBe(1012);
  expect((await fetch(`${api.url}/readyz`)).status).toBe(503);
});
