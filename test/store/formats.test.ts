// The fixtures are what each format's release wrote. Once a format is released, they are never made again.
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
