// A backup is whole or it fails, and it never costs the one before it.
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { AS_A_USER, pinfall, shell, spawnServer } from '../support/cli.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const read = (file) => readFileSync(file, 'utf8');
const exportTo = (file, db) => pinfall(['export', file, '--db', db]);
const exported = async (db) => (await pinfall(['export', '--db', db])).stdout;

/** A store with a game in it, and a backup of that. */
async function backedUp() {
  const [db, file] = [scratch(), scratch('backup.jsonl')];
  const api = await serve({ db });
  await api.bowl(await api.start({ lane: 1 }), 'XXXXXXXXXXX');
  expect((await exportTo(file, db)).code).toBe(0);
  return { db, file, api, backup: read(file) };
}

test('today’s export replaces yesterday’s, through a link and with its permissions', async () => {
  const { db, file, api } = await backedUp();
  const link = scratch('latest.jsonl');
  symlinkSync(file, link);
  chmodSync(file, 0o660);
  await api.bowl({ lane: 1 }, 'X');
  await exportTo(link, db);
  expect(read(file)).toBe(await exported(db));
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(statSync(file).mode & 0o777).toBe(0o660);
  expect(readdirSync(dirname(file))).toEqual(['backup.jsonl']);
});

test.each([
  ['is empty', () => ''],
  ['was cut off', (backup) => backup.slice(0, -300)],
])('it replaces a file that %s', async (_, spoil) => {
  const { db, file, backup } = await backedUp();
  writeFileSync(file, spoil(backup));
  await exportTo(file, db);
  expect(read(file)).toBe(backup);
});

test('it replaces the export that an earlier release made of the same store', async () => {
  const [db, file] = [scratch(), scratch('backup.jsonl')];
  copyFileSync('test/fixtures/format-1.sqlite', db);
  copyFileSync('test/fixtures/format-1.jsonl', file);
  await serve({ db });
  await exportTo(file, db);
  expect(read(file)).toBe(await exported(db));
});

test.each([
  ['is empty', ''],
  ['is shorter', 'XX'],
  ['is longer, but another', 'XXXXXXXXXXXX'],
])('a store that %s doesn’t replace a backup', async (_, balls) => {
  const { file, backup } = await backedUp();
  const db = scratch();
  const other = await serve({ db });
  if (balls) await other.bowl(await other.start(), balls);
  expect(await exportTo(file, db)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(
      /^Nothing was written .* ends with event 12, .* this store doesn’t have/,
    ),
  });
  expect(read(file)).toBe(backup);
});

test('it replaces nothing but an export, and least of all the store', async () => {
  const { db, api, backup } = await backedUp();
  await api.stop();
  expect((await exportTo(db, db)).stderr).toMatch(/isn’t a Pinfall export/);
  expect((await exportTo(dirname(db), db)).stderr).toMatch(/isn’t a plain file/);
  expect((await exportTo(`${db}-wal`, db)).stderr).toMatch(/SQLite names its own files so/);
  symlinkSync(`${db}.unmounted/backup.jsonl`, `${db}.link`);
  expect((await exportTo(`${db}.link`, db)).stderr).toMatch(/isn’t a plain file, or a link to one/);
  expect(await exported(db)).toBe(backup);
});

test('a store that is damaged leaves the last backup as it was', async () => {
  const { db, file, api, backup } = await backedUp();
  await api.stop();
  new Sqlite(db).exec(`UPDATE events SET event = '{' WHERE position = 5`).close();
  expect((await exportTo(file, db)).stderr).toMatch(/Event 5 is damaged/);
  expect(read(file)).toBe(backup);
  expect(readdirSync(dirname(file))).toEqual(['backup.jsonl']);
});

describe.skipIf(process.platform !== 'linux')('as a process', () => {
  test.each(['> other.jsonl', 'other.jsonl'])(
    '`export %s` fails with no room for its last byte',
    async (to) => {
      const { db, file, backup } = await backedUp();
      const wrapper = ['prlimit', `--fsize=${backup.length - 1}`];
      expect(
        shell(`pinfall export --db "${db}" ${to}`, { wrapper, cwd: dirname(file) }),
      ).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('EFBIG'),
      });
    },
  );

  test('it fails if its pipe closes, which is no fault in `score`', async () => {
    const { db } = await backedUp();
    expect(shell(`pinfall export --db "${db}" | true`).code).toBe(1);
    expect(shell('pinfall score X | true').code).toBe(0);
  });

  test.each([
    ['is running', 0o555, () => null],
    ['has stopped', 0o555, (api) => api.kill('SIGTERM')],
    ['has stopped, in a folder that anyone can write to', 0o777, (api) => api.kill('SIGTERM')],
    ['has crashed', 0o555, (api) => api.kill('SIGKILL')],
  ])(
    'a user who can only read exports a store whose server %s, and leaves nothing',
    async (_, mode, stop) => {
      const [db, TMPDIR] = [scratch(), dirname(scratch())];
      const api = await spawnServer(['--db', db]);
      await api.bowl(await api.start(), 'XXX');
      await stop(api);
      const cwd = dirname(db);
      const files = readdirSync(cwd);
      shell(`chmod 444 *; chmod ${mode.toString(8)} .`, { cwd });
      onTestFinished(() => chmodSync(cwd, 0o700));

      const { stdout } = shell('pinfall export', { cwd, wrapper: AS_A_USER, env: { TMPDIR } });
      expect(stdout).toContain('"end":true,"entries":4');
      shell('pinfall export | true', { cwd, wrapper: AS_A_USER, env: { TMPDIR } });
      expect(readdirSync(cwd)).toEqual(files);
      expect(readdirSync(TMPDIR)).toEqual([]);
    },
  );

  test('a user who can’t read the store is told so', async () => {
    const { db, api } = await backedUp();
    await api.stop();
    chmodSync(db, 0o000);
    expect(shell(`pinfall export --db "${db}"`, { wrapper: AS_A_USER }).stderr).toContain(
      `this user can’t read ${db}`,
    );
  });
});
