// The fixtures are what released versions wrote. They are never made again, only added to.
import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FORMAT } from '../../src/store/migrations.js';
import { ALL_REPLAYED, playEvening, portraitOf } from '../support/centre.js';
import { pinfall } from '../support/cli.js';
import { range } from '../support/client.js';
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
      portrait.games.map(({ board }) => board.bowlers.map((bowler) => bowler.notation)),
    ).toEqual([['X|X|X|X|X|X|X|X|X|X'], ['', ''], ['X', '(8)/|(6)', '']]);
    expect(await playEvening(api)).toEqual(ALL_REPLAYED);
    expect((await api.bowl({ lane: 'left' }, 'X')).version).toBe(2);
  },
);
