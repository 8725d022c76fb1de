import { strToU8, unzipSync, zipSync, strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { MAX_FILE_BYTES, MAX_UNPACKED_BYTES } from '../../src/spreadsheets/limits.js';
import { range } from '../support/client.js';
import { adding, fileOf, workbookOf } from '../support/past-games.js';

const CLEAN = 'Bowler,Date,Score\nJosé,2025-03-04,167\nZoë,2025-03-14,133\n';
const GAMES = ['2025-03-04 José 167', '2025-03-14 Zoë 133'];
const ROWS = [
  ['Bowler', 'Date', 'Score'],
  ['José', new Date('2025-03-04T23:30Z'), 167],
  ['Zoë', new Date('2025-03-14'), 133],
];

test.each(
  Object.entries({
    'with semicolons': CLEAN.replaceAll(',', ';'),
    'with tabs, in UTF-16': Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le'),
    'with a byte-order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
    'in Windows-1252': Buffer.from(CLEAN, 'latin1'),
    'with every cell quoted': CLEAN.replace(/[^,\n]+/g, ' "$&"'),
    'with a title and blank rows': `My games, 2025\n\n${CLEAN.replaceAll(',', ';').replaceAll('\n', '\n;;\n\n')}`,
    'with totals at its foot': `${CLEAN}Total,,300\nAverage:,,150`,
    'with spaces round its quoted cells': CLEAN.replace(/[^,\n]+/g, ' "$&" '),
    'with a note that begins on a new line': CLEAN.replace('Bowler', 'Note,Bowler')
      .replace('José', '"\noily, slow\n",José')
      .replace('Zoë', '"12"" ",Zoë'),
    'with full-width digits': CLEAN.replace('167', '１６７'),
    'as a workbook': await workbookOf({ Games: [['My games'], [], ...ROWS] }),
  }),
)('a file %s gives the same games', async (_, content) => {
  expect(await adding(fileOf(content))).toMatchObject({ code: 0, games: GAMES });
});

test('a no-break space makes no new bowler', async () => {
  const { games } = await adding(fileOf('Name,Date,Score\nAnn\u00A0Lee,2025-03-04,150'));
  expect(games).toEqual(['2025-03-04 Ann Lee 150']);
});

test('a slip’s line counts blank lines, and those inside a cell', async () => {
  const { stderr } = await adding(
    fileOf('Name,Date,Score,Note\r\n\r\nAnn,2025-03-04,150,"a\r\nb"\r\nAnn,2025-03-04,301'),
  );
  expect(stderr).toMatch(/^Line 5: /);
});

test('each sheet of games is read, and a slip names its sheet and row', async () => {
  const [header, first, second] = ROWS;
  const { games, stdout, stderr } = await adding(
    fileOf(
      await workbookOf({
        Notes: [['New ball']],
        Spring: [header, first],
        Fall: [[], header, second, [], ['Bo', 'soon', 1]],
      }),
    ),
  );
  expect(games).toEqual(GAMES);
  expect(stdout).toMatch(/^Sheet “Notes”: Passed over/);
  expect(stderr).toMatch(/^Row 5 of “Fall”: “soon” isn’t a day/);
});

async function withSheet(change) {
  const parts = unzipSync(await workbookOf({ Games: ROWS }));
  const sheet = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...parts, [sheet]: strToU8(change(strFromU8(parts[sheet]))) }, { level: 1 });
}

const WIDE = ['Name', 'Date', ...range(1, 50).map((game) => `G${game}`)];

test.each([
  ['at most 25 MB', () => Buffer.alloc(MAX_FILE_BYTES + 1)],
  ['unpack to at most 50 MB', () => withSheet((xml) => xml.padEnd(MAX_UNPACKED_BYTES))],
  [
    'at most 500,000 games',
    () => `${WIDE}\n${`Ann,2025-03-04${',99'.repeat(50)}\n`.repeat(10_001)}`,
  ],
  ['damaged', async () => (await workbookOf({ Games: ROWS })).subarray(0, 900)],
  ['isn’t an .xlsx', () => zipSync({ 'content.xml': strToU8('<a/>') })],
  ['over 100000 characters', () => CLEAN + ','.repeat(200_000)],
  ['old .xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
])('a file is refused with “%s”', async (cause, make) => {
  expect(await adding(fileOf(await make()))).toMatchObject({
    code: 1,
    games: [],
    stderr: expect.stringContaining(cause),
  });
});
