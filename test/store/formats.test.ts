// The fixtures are what each format's release wrote. Once a format is released, they are never made again.
import { hash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { FORMAT } from '../../src/store/format.js';
import { ALL_REPLAYED, playEvening, portraitOf } from '../support/centre.js';
import { pinfall } from '../support/cli.js';
import { range } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

/** The start of each fixture's SHA-256. A new format adds three lines, and no line ever changes. */
const PINNED = {
  'format-1.json': '0af3ba352438ae8c',
  'format-1.jsonl': '2f0a259005892cee',
  'format-1.sqlite': '0fa9c55a994e4344',
  'format-2.json': 'be1d607f3486427d',
  'format-2.jsonl': '4f1ad5b5bbdeb44c',
  'format-2.sqlite': '0ae4e354cddad854',
  'format-3.json': '11e61716f73058fb',
  'format-3.jsonl': 'd3c2b7a2337d6a27',
  'format-3.sqlite': '5fb65c63b8ba8134',
};

test('no format’s fixtures have been made again', () => {
  const names = readdirSync('test/fixtures').filter((name) => name.startsWith('format-'));
  const digestOf = (name) => hash('sha256', readFileSync(`test/fixtures/${name}`)).slice(0, 16);
  expect(Object.fromEntries(names.map((name) => [name, digestOf(name)]))).toEqual(PINNED);
});

test('a new store has the tables of its format’s fixture, since only a new format rebuilds them', async () => {
  const db = scratch();
  copyFileSync(`test/fixtures/format-${FORMAT}.sqlite`, db);
  const tablesOf = async ({ database }) =>
    (await database.all('SELECT sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY name')).map(
      ({ sql }) => sql.replace(/\s+/g, ' '),
    );
  expect(await tablesOf(await serve())).toEqual(await tablesOf(await serve({ db })));
});

const loaders = {
  sqlite: (fixture, db) => copyFileSync(fixture, db),
  jsonl: (fixture, db) => pinfall(['import', fixture, '--db', db]),
};

test.each(range(1, FORMAT).flatMap((format) => Object.keys(loaders).map((kind) => [format, kind])))(
  'format %i opens whole from .%s, knows its requests, and plays on',
  async (format, kind) => {
    const db = scratch();
    await loaders[kind](`test/fixtures/format-${format}.${kind}`, db);
    const api = await serve({ db });
    const portrait = await portraitOf(api);
    expect(portrait).toMatchObject(
      JSON.parse(readFileSync(`test/fixtures/format-${format}.json`, 'utf8')),
    );
    expect(
      portrait.games
        .filter(({ board }) => !board.bowlers.some(({ name }) => name === 'Eve'))
        .map(({ board }) => board.bowlers.map((bowler) => bowler.notation)),
    ).toEqual([['X|X|X|X|X|X|X|X|X|X'], ['', ''], ['X', '(8)/|(6)', '']]);
    expect(await playEvening(api, format)).toEqual(ALL_REPLAYED);
    expect((await api.bowl({ lane: 'left' }, 'X')).version).toBe(2);
  },
);

test('exporting a store of an older format changes nothing, and gives what its own release would', async () => {
  const db = scratch();
  copyFileSync('test/fixtures/format-1.sqlite', db);
  const linesIn = (text) =>
    text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  expect(linesIn((await pinfall(['export', '--db', db])).stdout)).toEqual(
    linesIn(readFileSync('test/fixtures/format-1.jsonl', 'utf8')),
  );
  expect(readFileSync(db)).toEqual(readFileSync('test/fixtures/format-1.sqlite'));
  expect(readdirSync(dirname(db))).toEqual(['pinfall.db']);
});

test('a key that format 1’s release gave out still works', async () => {
  const db = scratch();
  copyFileSync('test/fixtures/format-1.sqlite', db);
  const api = await serve({ db, token: TOKEN });
  // For lane "left", until the year 2100.
  const key =
    'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJsYW5lOmxlZnQiLCJleHAiOjQxMDI0NDQ4MDB9.L4a-epDeMv8sN55Zv4AFy-T62jHUOxM0ZjUtvfcAnlY';
  expect((await api.as(key).bowl({ lane: 'left' }, 'X')).version).toBe(2);
});
