import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { playEvening, portraitOf } from '../support/centre.js';
import { AS_A_USER, pinfall, shell, spawnServer } from '../support/cli.js';
import { range, refused } from '../support/client.js';
import { examplesIn } from '../support/docs.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

test('a commit waits for the disk', async () => {
  const { database } = await serve({ db: scratch() });
  expect(await database.all('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]);
  expect(await database.all('PRAGMA fullfsync')).toEqual([{ fullfsync: 1 }]);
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
  expect(readFileSync(db)).toEqual(before);
  expect(readdirSync(dirname(db))).toEqual(['pinfall.db']);
});

test.each([
  ['are deleted', (db) => ['', '-wal', '-shm'].forEach((suffix) => rmSync(db + suffix))],
  ['lose their write-ahead log', (db) => rmSync(`${db}-wal`)],
  ['are replaced', (db, other) => renameSync(other, db)],
  ['are copied over', (db, other) => copyFileSync(other, db)],
])('a server whose files %s takes no ball, and is not ready', async (_, spoil) => {
  const [db, other] = [scratch(), scratch()];
  await (await serve({ db: other })).stop();
  copyFileSync('test/fixtures/format-2.sqlite', db);
  const api = await serve({ db });
  spoil(db, other);
  await refused(api.bowl({ lane: 'left' }, 'X'), 'UNAVAILABLE');
  expect((await fetch(`${api.url}/readyz`)).status).toBe(503);
  expect(api.logs.at(-1).reason).toMatch(/restart Pinfall/);
});

test.skipIf(process.platform !== 'linux')(
  'a file that can’t be written is refused at the start',
  async () => {
    const db = scratch();
    await (await serve({ db })).stop();
    chmodSync(db, 0o444);
    expect(shell(`pinfall serve --port=0 --db "${db}"`, { wrapper: AS_A_USER })).toMatchObject({
      code: 1,
      stderr: `Can’t open the store ${db}: this user can’t write to ${db}.\n`,
    });
  },
);

test.each([
  ['as the docs have it', (steps) => steps],
  ['with the write-ahead log forgotten', (steps) => steps.replace('pinfall.db*', 'pinfall.db')],
])('a restore after a crash brings back just the backup, %s', async (_, vary) => {
  const db = scratch();
  const crashed = await spawnServer(['--db', db]);
  await playEvening(crashed);
  const portrait = await portraitOf(crashed);
  writeFileSync(join(dirname(db), 'backup.jsonl'), (await pinfall(['export', '--db', db])).stdout);
  await crashed.bowl(await crashed.start({ lane: 9 }), 'XXX');
  await crashed.kill('SIGKILL');

  const steps = examplesIn('docs/running.md', 'sh').find((block) =>
    block.includes('pinfall import'),
  );
  expect(shell(vary(steps), { cwd: dirname(db) }).code).toBe(0);
  expect(await portraitOf(await serve({ db }))).toEqual(portrait);
});

test('soon after the last ball, a copy of the one file has every game', async () => {
  const db = scratch();
  const api = await spawnServer(['--db', db]);
  await api.bowl(await api.start({ lane: 1 }), 'XXX');
  await expect.poll(() => statSync(`${db}-wal`).size).toBe(0);
  const copy = scratch();
  copyFileSync(db, copy);
  expect((await (await serve({ db: copy })).board({ lane: 1 })).version).toBe(4);
});

test.each([
  ['itself', ''],
  ['someone else', 'PRAGMA wal_checkpoint(TRUNCATE)'],
])(
  'a server goes on after a VACUUM, once its file is made smaller by %s',
  async (_, afterwards) => {
    const db = scratch();
    await (await serve({ db })).stop();
    new Sqlite(db).exec('CREATE TABLE junk AS SELECT zeroblob(1000000); DROP TABLE junk').close();
    const api = await spawnServer(['--db', db]);
    const game = await api.start();
    new Sqlite(db).exec(`VACUUM; ${afterwards}`).close();
    await expect.poll(() => statSync(db).size).toBeLessThan(1_000_000);
    expect((await api.bowl(game, 'XXX')).version).toBe(4);
  },
);

test('a first start waits for another that is making the same file', async () => {
  const db = scratch();
  // With this lock on a new file, SQLite gives up at once, whatever its own time-out.
  const other = new Sqlite(db).exec('BEGIN IMMEDIATE');
  setTimeout(() => other.close(), 300);
  const api = await serve({ db });
  expect((await api.bowl(await api.start(), 'X')).version).toBe(2);
});
