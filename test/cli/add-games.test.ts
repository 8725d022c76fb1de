import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { MARKS_167 } from '../support/bowling.js';
import { pinfall, pinfallIn } from '../support/cli.js';
import { range } from '../support/client.js';
import { examplesIn } from '../support/docs.js';
import { centreFor, fileOf, sample } from '../support/past-games.js';
import { scratch } from '../support/scratch.js';
import { onBothStores } from '../support/stores.js';

const scores = (...all) =>
  fileOf(`Name,Date,Score\n${all.map((score) => `Ann,2025-03-04,${score}\n`).join('')}`);

onBothStores((newStore) => {
  test('a longer copy adds only what is new, and two equal games are still two', async () => {
    const centre = await centreFor(await newStore());
    expect((await centre.add(scores(150, 150, 160))).stdout).toMatch(/Added 3 games.\n$/);
    const longer = fileOf(
      `score;date;player\n${[170, 160, 150, 150, 150].map((score) => `${score};4 March 2025;ANN\n`).join('')}`,
    );
    const counts = ' 2 games. Found 3 games already there.';
    expect((await centre.add(longer, '--dry-run')).stdout).toContain(`Would add${counts}`);
    expect((await centre.add(longer, '--tag', 'new')).stdout).toContain(`Added${counts}`);
    expect((await centre.games()).map((game) => game.slice(-3))).toEqual([
      '150',
      '150',
      '160',
      '170',
      '150',
    ]);
  });

  test('a file that is added twice at once is added once', async () => {
    const centre = await centreFor(await newStore());
    const file = scores(...range(1, 200));
    const both = await Promise.all([centre.add(file), centre.add(file, '--tag', 'twice')]);
    expect(both.map(({ code }) => code)).toEqual([0, 0]);
    expect(await centre.query('profile', { name: 'Ann' }, 'games')).toEqual({ games: 200 });
  });
});

test('our own CSV doubles nothing, and carries its games to another store', async () => {
  const [home, away] = [await centreFor(), await centreFor()];
  await home.mutate('recordGame', {
    date: '2025-03-04',
    tags: ['a|b', '7, up'],
    bowlers: [
      { name: '=Ann', notation: MARKS_167, handicap: 12 },
      { name: '007', score: 133, handicap: -5 },
      { name: 'Absent', score: 140, role: 'BLIND' },
      { name: 'NA', notation: '9'.repeat(12), noTap: 9 },
    ],
  });
  await home.bowl(await home.start({ lane: 1 }), 'X7');
  const file = fileOf(Buffer.from(await (await fetch(`${home.url}/games.csv`)).arrayBuffer()));

  expect((await home.add(file)).stdout).toContain(
    'Added 0 games. Found 3 games already there. Passed over 2 rows',
  );
  expect((await away.add(file)).code).toBe(0);
  const { nodes } = await away.query(
    'games',
    {},
    'nodes { date tags bowlers { name scoreWithHandicap } }',
  );
  expect(nodes).toEqual(
    [
      ['NA', 300],
      ['007', 128],
      ['=Ann', 179],
    ].map(([name, scoreWithHandicap]) => ({
      date: '2025-03-04',
      tags: ['a|b', '7, up'],
      bowlers: [{ name, scoreWithHandicap }],
    })),
  );
});

test('the manual’s example gets the answer shown', async () => {
  const [file, answer] = ['csv', 'text'].map((kind) => examplesIn('docs/past-games.md', kind)[0]);
  const { stdout } = await (await centreFor()).add(fileOf(file), '--name', 'Ann');
  expect(stdout.trim()).toBe(answer.trim());
});

test('--tag joins a row’s own tags', async () => {
  const centre = await centreFor();
  await centre.add(
    fileOf('Name,Date,Score,Tags\nAnn,2025-03-04,150,cup'),
    '--tag',
    'old',
    '--tag',
    'away',
  );
  expect((await centre.query('games', {}, 'nodes { tags }')).nodes).toEqual([
    { tags: ['cup', 'old', 'away'] },
  ]);
});

test('a dry run shows the first games, and makes no store', async () => {
  const db = scratch();
  const { stdout } = await pinfall(['add-games', sample('row-per-game'), '--db', db, '--dry-run']);
  expect(stdout).toContain('  2025-03-04 Ann 167\n  2025-03-04 Bo 133\nWould add 2 games.');
  expect(existsSync(db)).toBe(false);
});

test('it upgrades no store', async () => {
  const db = scratch();
  copyFileSync(new URL('../fixtures/format-1.sqlite', import.meta.url), db);
  const args = ['add-games', sample('row-per-game'), '--db', db];
  const before = readFileSync(db);
  for (const flags of [['--dry-run'], []]) {
    expect((await pinfall([...args, ...flags])).stderr).toMatch(
      /run pinfall serve once to upgrade it/,
    );
  }
  expect(readFileSync(db)).toEqual(before);
});

test('in a folder with no store it adds nothing, unless a store is named', () => {
  const cwd = dirname(scratch());
  const adding = ['add-games', scores(150)];
  expect(pinfallIn(cwd, adding)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`There is no store at ${join(cwd, 'pinfall.db')}`),
  });
  expect(readdirSync(cwd)).toEqual([]);
  expect(pinfallIn(cwd, adding, { PINFALL_DB: 'pinfall.db' }).stdout).toContain('Added 1 game');
  expect(pinfallIn(cwd, adding).stdout).toContain('Found 1 game already there');
});

test('progress is shown on a terminal, and nowhere else', async () => {
  const args = ['add-games', scores(...range(1, 120)), '--db', ':memory:'];
  expect((await pinfall(args, { isTTY: true })).stderr).toContain('Read 100 of 120 rows');
  expect((await pinfall(args)).stderr).toBe('');
});

test.each([
  [['nowhere.csv'], /^Can’t read nowhere.csv/],
  [[sample('slips'), '--day-first', '--month-first'], /cannot be used with/],
  [[sample('slips'), '--name', ' '], /^A name must be/],
])('%j is refused', async (args, cause) => {
  expect(await pinfall(['add-games', ...args, '--db', ':memory:'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(cause),
  });
});
