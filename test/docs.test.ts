import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { scoreNotation } from '../src/index.js';
import { valueOf } from './support/client.js';
import { examplesIn } from './support/docs.js';
import { serve } from './support/server.js';

test.each(['docs/api.md', 'docs/teams.md', 'docs/leagues.md'])(
  'the operation in %s gets the answer shown',
  async (page) => {
    const { data } = await (await serve()).post(examplesIn(page, 'graphql')[0]);
    expect(data).toEqual(JSON.parse(examplesIn(page, 'json')[0]));
  },
);

test('the README’s first ball is seen and read as shown', async () => {
  const api = await serve();
  const [start, watch, bowl, read] = examplesIn('README.md', 'graphql')[0].trim().split('\n');
  const [pushed, sheet] = examplesIn('README.md', 'json')[0].trim().split('\n');
  await api.post(start);
  const { results } = api.socket().run(watch);
  await expect.poll(() => results).toHaveLength(1);
  await api.post(bowl);
  await expect.poll(() => results[1]?.data).toEqual(JSON.parse(pushed));
  expect((await api.post(read)).data).toEqual(JSON.parse(sheet));
});

test('every link between the docs leads to a page, and to a heading on it', () => {
  const anchorsIn = (page) =>
    [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const pages = ['README.md', 'CHANGELOG.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
  for (const page of pages.filter((name) => name.endsWith('.md'))) {
    const links = readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^#)]*)#?([^)]*)\)/g);
    for (const [link, path, anchor] of links) {
      const target = path ? join(dirname(page), path) : page;
      expect(existsSync(target), `${page} ${link}`).toBe(true);
      if (anchor) expect(anchorsIn(target), `${page} ${link}`).toContain(anchor);
    }
  }
});

test('the README’s library example prints what its comments say', () => {
  const [input] = examplesIn('README.md', 'js');
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    input,
    encoding: 'utf8',
  });
  expect(printed.trim().split('\n')).toEqual(input.match(/(?<=\/\/ )\d+$/gm));
});

test('the spellings on the scoring page are all one game', () => {
  const lines = examplesIn('docs/scoring.md', 'marks')[0].trim().split('\n');
  expect(lines.map((line) => scoreNotation(line).score)).toEqual(Array(8).fill(167));
});

test.each(['docs/log.md', 'docs/bowlers.md'])(
  'the query in %s gets the answer shown',
  async (page) => {
    const api = await serve();
    const [change, read] = examplesIn(page, 'graphql')[0].split(/^(?=query)/m);
    await api.post(change);
    expect(valueOf(await api.post(read))).toEqual(JSON.parse(examplesIn(page, 'json')[0]));
  },
);

describe('the log’s page', () => {
  const page = readFileSync('docs/log.md', 'utf8');
  const file = 'src/log/entry.ts';
  const program = ts.createProgram([file], {
    strict: true,
    types: [],
    lib: ['lib.es5.d.ts'],
    module: ts.ModuleKind.NodeNext,
  });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(file)),
  );
  const events = checker.getDeclaredTypeOfSymbol(
    exported.find(({ name }) => name === 'Event'),
  ).types;
  const spelt = ({ name, flags }) => (flags & ts.SymbolFlags.Optional ? `${name}?` : name);

  function namesWithin(type) {
    if (type.isUnion()) return type.types.flatMap(namesWithin);
    if (checker.isArrayType(type)) return checker.getTypeArguments(type).flatMap(namesWithin);
    if (!(type.flags & ts.TypeFlags.StructuredType)) return [];
    return type
      .getProperties()
      .flatMap((field) => [field.name, ...namesWithin(checker.getTypeOfSymbol(field))]);
  }

  test('has a row for each type of event, with its fields', () => {
    const rows = [...page.matchAll(/^\| `([A-Z]\w+)` +\|([^|]*)\|/gm)].map(([, type, fields]) => [
      type,
      (fields.match(/\w+\??/g) ?? []).sort(),
    ]);
    const stored = events.map((event) => [
      checker.getTypeOfSymbol(event.getProperty('type')).value,
      event
        .getProperties()
        .map(spelt)
        .filter((name) => name !== 'type')
        .sort(),
    ]);
    expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(stored));
  });

  test('names every field within those', () => {
    const names = [...new Set(events.flatMap(namesWithin))].filter((name) => name !== 'type');
    expect(names).toContain('bowlerSeries');
    expect(names.filter((name) => !new RegExp(`\`${name}\\??\``).test(page))).toEqual([]);
  });
});
