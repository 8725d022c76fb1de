import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { begin, pinfall, readyUrl } from '../support/cli.js';
import { clientOf, refused } from '../support/client.js';
import { scratch } from '../support/scratch.js';

const OPEN = ['--host', '0.0.0.0'];

async function start(db, flags) {
  const { printed } = begin(['serve', '--port=0', '--db', db, ...flags]);
  await expect.poll(() => printed.stdout).not.toBe('');
  return { printed, stranger: clientOf((await readyUrl(printed)).replace('0.0.0.0', '127.0.0.1')) };
}

const tokenOf = (db) => readFileSync(`${db}.token`, 'utf8').trim();
const modeOf = (db) => statSync(`${db}.token`).mode & 0o777;

test('a server that others can reach makes a token, and prints where it is but not what', async () => {
  const db = scratch();
  const { printed, stranger } = await start(db, OPEN);
  await refused(stranger.start(), 'UNAUTHENTICATED');
  expect(await stranger.as(tokenOf(db)).query('access', {}, 'actor')).toEqual({ actor: 'DESK' });
  expect(modeOf(db)).toBe(0o600);
  expect(printed.stdout).toContain(`Token in  ${db}.token\n`);
  expect(printed.stdout + printed.stderr).not.toContain(tokenOf(db));
});

test('the next start keeps the token, and keeps it from other users', async () => {
  const db = scratch();
  await start(db, OPEN);
  const token = tokenOf(db);
  chmodSync(`${db}.token`, 0o644);
  const { stranger } = await start(db, OPEN);
  expect(await stranger.as(token).query('access', {}, 'actor')).toEqual({ actor: 'DESK' });
  expect(modeOf(db)).toBe(0o600);
});

test('a start on loopback ignores the file', async () => {
  const db = scratch();
  await start(db, OPEN);
  const { stranger } = await start(db, []);
  expect(await stranger.query('access', {}, 'hasToken')).toEqual({ hasToken: false });
});

test('a file that has been emptied opens nothing', async () => {
  const db = scratch();
  writeFileSync(`${db}.token`, '');
  expect(await pinfall(['serve', '--port=0', '--db', db, ...OPEN])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`The token in ${db}.token must be 16 or more`),
  });
});
