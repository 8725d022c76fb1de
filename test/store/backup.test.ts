import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { ALL_REPLAYED, playEvening, portraitOf } from '../support/centre.js';
import { pinfall } from '../support/cli.js';
import { named, range } from '../support/client.js';
import { HISTORY } from '../support/fields.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const LINES = readFileSync('test/fixtures/format-1.jsonl', 'utf8').trimEnd().split('\n');

async function restore(content, options?, flags = ['--keep-keys']) {
  const [file, db] = [scratch('backup.jsonl'), scratch()];
  writeFileSync(file, content);
  return { db, file, ...(await pinfall(['import', file, '--db', db, ...flags], options)) };
}

test('an export taken under load imports to the same boards, histories, lanes and request ids', async () => {
  const db = scratch();
  const api = await serve({ db });
  await playEvening(api);
  const quiet = await portraitOf(api);
  let rolled = 0;
  let exporting;
  await Promise.all(
    range(11, 18).map(async (lane) => {
      await api.start({ lane, bowlers: named(...'ABCDEFGHIJ') });
      for (let ball = 0; ball < 200; ball++) {
        await api.mutate('roll', { lane, pins: ball % 5 }, 'replayed');
        if (++rolled === 1100) exporting = pinfall(['export', '--db', db], { isTTY: true });
      }
    }),
  );
  const { stdout, stderr } = await exporting;
  const restored = await restore(stdout, { isTTY: true });
  expect(stderr).toMatch(/Exported 1000 of 1\d\d\d events/);
  expect(restored).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Imported 1000 events'),
  });

  const copy = await serve({ db: restored.db });
  const portrait = await portraitOf(copy);
  expect(portrait.games.slice(8)).toEqual(quiet.games);
  expect(portrait.lanes.map(({ id }) => id)).toEqual([...range(11, 18).map(String), 'left']);
  for (const { board, history } of portrait.games.slice(0, 8)) {
    const { gameId, version } = board;
    expect(history).toEqual(await api.query('history', { gameId, first: version }, HISTORY));
  }
  expect(await playEvening(copy)).toEqual(ALL_REPLAYED);
  expect((await pinfall(['export', '--db', restored.db])).stdout).toBe(stdout);
});

test.each([
  ['a byte-order mark, CRLF and blank lines', `\uFEFF${LINES.join('\r\n\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${LINES.join('\r\n')}`, 'utf16le')],
  [
    'keys in another order',
    LINES.map((line) =>
      JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).reverse())),
    ).join('\n'),
  ],
])('an export saved with %s imports', async (_, content) => {
  expect(await restore(content)).toMatchObject({
    code: 0,
    stdout: 'Imported 25 events.\n',
    stderr: '',
  });
});

test.each([
  ['that is empty', [], /cut off after line 0/],
  ['without its last line', LINES.slice(0, -1), /cut off after line 26/],
  ['cut off inside a line', [...LINES.slice(0, 9), LINES[9].slice(0, 40)], /Line 10 is damaged/],
  ['with a line missing', LINES.toSpliced(5, 1), /Line 6 is damaged/],
  ['with its last entry missing', LINES.toSpliced(25, 1), /Line 26 is damaged/],
  [
    'with one digit changed',
    LINES.with(2, LINES[2].replace('"pins":9', '"pins":8')),
    /Line 3 is damaged/,
  ],
  ['with more after its end', [...LINES, LINES[1]], /Line 28 comes after/],
  ['of something else', ['null'], /Line 1 isn’t/],
  ['from a newer Pinfall', LINES.with(0, '{"pinfall":"export","format":99}'), /newer Pinfall/],
])('an export %s is refused, and leaves the store empty', async (_, lines, message) => {
  const { code, stderr, db } = await restore(lines.join('\n'));
  expect(code).toBe(1);
  expect(stderr).toMatch(message);
  expect((await pinfall(['export', '--db', db])).stdout).toMatch(/"entries":0/);
});

test('a store that has games takes no import', async () => {
  const { file, db } = await restore(LINES.join('\n'));
  expect((await pinfall(['import', file, '--db', db])).stderr).toMatch(/has games in it already/);
});

test('a mistyped path is refused, and makes no store', async () => {
  const db = scratch();
  expect((await pinfall(['export', '--db', db])).stderr).toMatch(/no such file/);
  expect((await pinfall(['import', `${db}.jsonl`, '--db', db])).stderr).toMatch(/^Can’t read/);
  expect(existsSync(db)).toBe(false);
});

test('an export is ASCII, so no code page can spoil a name', async () => {
  const db = scratch();
  await (await serve({ db })).start({ lane: 1, bowlers: named('Zoë 李 🎳') });
  const { stdout } = await pinfall(['export', '--db', db]);
  expect(stdout).toMatch(/^[ -~\n]+$/);
  const copy = await serve({ db: (await restore(stdout)).db });
  expect((await copy.board({ lane: 1 })).bowlers[0].name).toBe('Zoë 李 🎳');
});

test.each([
  ['a version missing', 'UPDATE events SET version = 99 WHERE position = 15', /version/],
  ['an event missing', 'DELETE FROM events WHERE position = 12', /gap/],
  [
    'an unknown event with no game',
    `UPDATE events SET event = '{"type":"New"}' WHERE position = 25`,
    /unknown/,
  ],
])('a log with %s gives no backup', async (_, damage, message) => {
  const { db } = await restore(LINES.join('\n'));
  new Sqlite(db).exec(damage).close();
  const { code, stdout, stderr } = await pinfall(['export', '--db', db]);
  expect(code).toBe(1);
  expect(stderr).toMatch(message);
  expect(stdout).not.toContain('"end":true');
});
