import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'graphql';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { afford } from '../src/api/cost.js';
import { scoreNotation } from '../src/index.js';
import { valueOf } from './support/client.js';
import { examplesIn, tableIn } from './support/docs.js';
import { serve } from './support/server.js';

test.each(['docs/api.md', 'docs/teams.md', 'docs/leagues.md'])(
  'the operation in %s gets the answer shown',
  async (page) => {
    const { data } = await (await serve()).post(examplesIn(page, 'graphql')[0]);
    expect(data).toEqual(JSON.parse(examplesIn(page, 'json')[0]));
  },
);

test('the contest’s example gives the leaderboard shown', async () => {
  const api = await serve();
  const [query] = examplesIn('docs/contests.md', 'graphql');
  await api.send({ query, operationName: 'Enter' });
  const { data } = await (await api.send({ query, operationName: 'Rank' })).json();
  expect(data.leaderboard).toEqual(JSON.parse(examplesIn('docs/contests.md', 'json')[0]));
});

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

test('the operations on the limits’ page cost what is shown', () => {
  const [board, lanes, refused] = tableIn('docs/limits.md', 'Operation');
  const costOf = ([query]) => {
    const document = parse(query);
    return afford({ document, operation: document.definitions[0], variableValues: {} });
  };
  const shown = ([, , cost]) => Number(cost.replaceAll(',', ''));
  expect([board, lanes].map(costOf)).toEqual([board, lanes].map(shown));
  expect(() => costOf(refused)).toThrow(`a cost of ${shown(refused)},`);
});

test.each(tableIn('docs/api.md', '`notation`'))(
  'a 7-10 split and one pin, corrected to %s, shows %s',
  async (notation, shown, left) => {
    const api = await serve();
    await api.start({ lane: 1 });
    for (const standing of [[7, 10], [10]]) await api.mutate('roll', { lane: 1, standing });
    const { scoreboard } = await api.mutate(
      'correctFrame',
      { lane: 1, bowlerNumber: 1, frame: 1, notation },
      'scoreboard { bowlers { notation frames { balls { standing } } } }',
    );
    const [bowler] = scoreboard.bowlers;
    expect(bowler.notation).toBe(shown);
    expect(bowler.frames[0].balls[0].standing?.join('-') ?? 'Unknown').toBe(left);
  },
);

test('a late bowler catches up on a pair as the teams’ page shows', async () => {
  const api = await serve();
  await api.post(examplesIn('docs/teams.md', 'graphql')[0]);
  const strikeOn = (lane) => api.mutate('roll', { lane, mark: 'X' });
  const seen = [];
  async function look() {
    const { turns } = await api.query('scoreboard', { lane: 3 }, 'turns { frame bowler { name } }');
    seen.push(turns.map(({ frame, bowler }) => `${bowler.name}, frame ${frame}`));
  }
  for (const lane of [3, 4, 3, 3, 4]) await strikeOn(lane);
  await look();
  await api.mutate('updateBowler', { lane: 3, bowlerNumber: 2, role: 'BOWLER' });
  await look();
  for (const lane of [3, 4]) {
    await strikeOn(lane);
    await look();
  }
  expect(seen).toEqual(tableIn('docs/teams.md', 'After').map(([, ...up]) => up));
});

test('a forfeit gives the points that the league’s rules show', async () => {
  const rows = tableIn('docs/league-rules.md', 'Contest');
  const api = await serve();
  const teams = ['Red', 'Blue'].map((name) => ({
    name: `${name}s`,
    roster: [150, 170].map((average) => ({ name: `${name} ${average}`, average })),
  }));
  const schedule = { firstDate: '2027-01-05', weeks: 1, lanes: [1, 2] };
  const { league } = await api.mutate(
    'createLeague',
    { name: 'Pairs', rules: { teamSize: 2 }, teams, schedule },
    'league { id }',
  );
  const linesOf = (team, column) => [
    { team, position: 1, scores: [150, 150, 150] },
    { team, position: 2, scores: rows.slice(0, 3).map((row) => row[column] - 150) },
  ];
  async function redsAfter(change, args) {
    const answer = await api.mutate(
      change,
      { leagueId: league.id, week: 1, ...args },
      'league { standings { team won lost unearned } }',
    );
    const reds = answer.league.standings.find(({ team }) => team === 1);
    const kinds = ['won', 'lost', 'unearned'].filter((kind) => reds[kind] > 0);
    return kinds.map((kind) => `${reds[kind]} ${kind}`).join(', ');
  }

  await redsAfter('forfeitMatch', { team: 2 });
  const alone = await redsAfter('recordMatch', { team: 1, lines: linesOf(1, 1) });
  const lines = [...linesOf(1, 1), ...linesOf(2, 3)];
  const forfeited = await redsAfter('recordMatch', { team: 1, lines });
  const bowled = await redsAfter('forfeitMatch', { team: 2, forfeited: false });
  expect([alone, bowled, forfeited]).toEqual(rows.at(-1).slice(4));
});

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
