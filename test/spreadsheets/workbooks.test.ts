import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MARKS_167 } from '../support/bowling.js';
import { adding, fileOf, sample, workbookOf } from '../support/past-games.js';
import { HEADER, rawWorkbook, row, SWOLLEN } from '../support/workbooks.js';

const TWO = ['2025-03-04 Ann 167', '2025-03-18 Ann 150'];

test.each(['chart-tab', 'low-format-id', 'dates-from-1904', 'stray-cell'])(
  '%s has two games',
  async (name) => {
    expect(await adding(sample(`${name}.xlsx`))).toMatchObject({ code: 0, games: TWO });
  },
);

test.each(['America/New_York', 'Pacific/Auckland'])('dates keep their days in %s', async (zone) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await adding(sample('iso-dates.xlsx'))).games).toEqual(TWO);
});

test('a hidden sheet is left out, with a word', async () => {
  expect(await adding(sample('hidden-copy.xlsx'))).toMatchObject({
    games: TWO,
    stdout: expect.stringContaining('Sheet “For the chart”: Passed over. It is hidden.'),
  });
});

test('a merged name and date hold for all their rows', async () => {
  expect((await adding(sample('merged-cells.xlsx'))).games).toEqual(
    [167, 133, 150].map((score) => `2025-03-04 Ann ${score}`),
  );
});

test('a merged score is one game, and a merged date goes no further than its rows', async () => {
  const merges = ['A2:A3', 'B2:B3', 'C2:C3'].map((cells) => `<mergeCell ref="${cells}"/>`);
  const rows = [
    HEADER,
    row(2, 'Ann', '2025-03-04', '167'),
    row(3, '', '', '', 'Oily'),
    row(4, 'Bo', '', '99'),
  ];
  const file = rawWorkbook({ rows, after: `<mergeCells>${merges.join('')}</mergeCells>` });
  expect(await adding(fileOf(file))).toMatchObject({
    games: ['2025-03-04 Ann 167'],
    stderr: 'Row 4 of “Games”: It has no date.\n',
  });
});

test('an error, and a formula with no saved value, are slips', async () => {
  expect(await adding(sample('broken-formulas.xlsx'))).toMatchObject({
    code: 1,
    games: ['2025-03-25 Ann 120', '2025-03-25 Ann 130'],
    stderr: expect.stringMatching(/^Row 2 .* the error #REF!.\nRow 3 .* no saved value/),
  });
});

test('a mark that became a date is a slip that says how to stop that', async () => {
  expect((await adding(sample('mark-became-a-date.xlsx'))).stderr).toMatch(
    /Frame 2: The spreadsheet turned its marks into a date. Format .* as text/,
  );
});

test.each(['counts-with-slashes', 'counts-and-leaves'])('%s keeps its balls', async (name) => {
  const { code, centre } = await adding(sample(`${name}.xlsx`), '--name', 'Ann');
  expect(code).toBe(0);
  expect((await centre.query('games', {}, 'nodes { bowlers { notation } }')).nodes).toEqual([
    { bowlers: [{ notation: 'X|7/|9-|X|-8|8/|-6|X|X|X81' }] },
  ]);
});

test('a cell’s commas, quotes and semicolons are only text', async () => {
  const name = '"Lee", Ann; Jr';
  const rows = [row(1, 'Name', 'Date', 'Marks'), row(2, name, '2025-03-04', MARKS_167, 'Beyond')];
  expect((await adding(fileOf(rawWorkbook({ rows })))).games).toEqual([`2025-03-04 ${name} 167`]);
});

test('rows that ditto marks took into a cell refuse the file', async () => {
  const rows = [HEADER, row(2, 'Ann', '2025-03-04', '167', 'Blue\nAnn,3/11/25,170,')];
  expect((await adding(fileOf(rawWorkbook({ rows })))).stderr).toMatch(
    /^Row 2 .* whole rows in one cell/,
  );
});

test('a workbook whose games are all hidden says so', async () => {
  const parts = unzipSync(readFileSync(sample('hidden-copy.xlsx')));
  parts['xl/worksheets/sheet1.xml'] = strToU8('<worksheet/>');
  expect((await adding(fileOf(zipSync(parts)))).stderr).toContain(
    '“For the chart” wasn’t read. It is hidden.',
  );
});

test('real dates that may have been swapped get a warning', async () => {
  const rows = [
    ['Name', 'Date', 'Score'],
    ['Ann', new Date('2025-04-03'), 150],
    ['Ann', '18/03/2025', 160],
  ];
  expect((await adding(fileOf(await workbookOf({ Games: rows })))).stderr).toContain(
    'swapped their days and months',
  );
});

test('a name may wrap in its cell', async () => {
  const rows = [HEADER, row(2, 'Ann\nLee', '2025-03-04', '167', 'Lanes\n3,4,5')];
  expect((await adding(fileOf(rawWorkbook({ rows })))).games).toEqual(['2025-03-04 Ann Lee 167']);
});

test('a sheet that may be a copy is counted, with a warning', async () => {
  const rows = [HEADER, row(2, 'Ann', '2025-03-04', '167'), row(3, 'Ann', '2025-03-04', '167')];
  const { games, stderr } = await adding(fileOf(rawWorkbook({ rows, names: ['Games', 'Sorted'] })));
  expect(games).toHaveLength(4);
  expect(stderr).toMatch(/^Row 2 of “Sorted”: Row 2 of “Games” has the same bowler, day and 167/);
});

test('a year in a date’s format is a slip', async () => {
  const file = await workbookOf({
    Games: [
      ['Name', 'Date', 'Score'],
      ['Ann', new Date('1905-07-17'), 150],
    ],
  });
  expect((await adding(fileOf(file))).stderr).toContain('“1905-07-17” is too long ago');
});

describe('a small workbook that stands for a huge one', () => {
  const add = (name) => adding(fileOf(SWOLLEN[name]()));

  test.each([
    ['one long string, used 15,000 times', 'unpack to at most 50 MB'],
    ['200 sheets that share long strings', 'unpack to at most 50 MB'],
    ['a zip that hides 60 MB', 'unpack to at most 50 MB'],
  ])('is refused: %s', async (name, cause) => {
    expect(await add(name)).toMatchObject({ games: [], stderr: expect.stringContaining(cause) });
  });

  test('is read, however far down its row', async () => {
    expect((await add('a row numbered 900,000,000')).games).toEqual(['2025-03-04 Ann 150']);
  });

  test('has its sheet’s name cut short', async () => {
    const { stderr } = await add('a sheet’s name of 8 MB, and 200 slips');
    expect(stderr.slice(0, 200)).toMatch(/^Row 2 of “x{50}”: “soon” isn’t a day/);
  });
});
