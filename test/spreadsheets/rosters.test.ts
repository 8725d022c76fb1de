import { expect, test } from 'vitest';
import { readLanes } from '../../src/game/lane-list.js';
import { readRosters } from '../../src/spreadsheets/rosters.js';
import { csvOf } from '../../src/spreadsheets/write-cells.js';

const team = (name, ...members) => ({
  name,
  roster: members.map(([name, average = null]) => ({ name, average })),
});
const TEAMS = [team('Reds', ['Ann Lee', 172], ['Al Roy', 160]), team('Blues', ['Zoë Ng'])];

test.each(
  Object.entries({
    tabs: 'Reds\tAnn Lee\t172\nReds\tAl Roy\t160\nBlues\tZoë Ng\t',
    'commas and spaces': 'Reds, Ann  Lee , 172\r\nReds, "Al Roy", 160\r\nBlues, Zoë Ng\r\n',
    'semicolons and decimal commas': 'Reds;Ann Lee;172,4\nReds;Al Roy;160,9\nBlues;Zoë Ng;#DIV/0!',
    'fractions, and 0 for none': 'Reds,Ann Lee,172.4\nReds,Al Roy,160.99\nBlues,Zoë Ng,0',
    'a header in another order and case':
      '\uFEFFAVG.,Bowler Name,team\n172,Ann Lee,Reds\n160,Al Roy,Reds\n,Zoë Ng,Blues',
    'another order with no header': 'Ann Lee,172,Reds\nAl Roy,160,Reds\nZoë Ng,,Blues',
    'a title and empty rows':
      'Rosters, 2026\n\nTeam\tName\tAverage\n\t\t\nReds\tAnn Lee\t172\nReds\tAl Roy\t160\n\nBlues\tZoë Ng',
    'a title with no header': 'Rosters\t\t\nReds\tAnn Lee\t172\nReds\tAl Roy\t160\nBlues\tZoë Ng',
    'a team only on its first row': 'Reds\tAnn Lee\t172\n\tAl Roy\t160\nBlues\tZoë Ng\t',
    'a team on a row of its own': 'Reds\n\tAnn Lee\t172\n\tAl Roy\t160\nBlues\n\tZoë Ng',
    'names in two columns, among others':
      'Team #,Team,Last,First,Phone,Book Avg\n1,Reds,Lee,Ann,555,172\n1,Reds,Roy,Al,556,160\n2,Blues,Ng,Zoë,557,',
    'a header for each team, and a vacancy':
      'Team,Name,Avg\nReds,Ann Lee,172\nREDS,Al Roy,160\nTeam,Name,Avg\nBlues,Zoë Ng,\nBlues,VACANT,120',
  }),
)('reads rosters with %s', async (_, text) => {
  expect((await readRosters(text)).teams).toEqual(TEAMS);
});

test.each([
  'Ent Avg',
  'Ent. Ave.',
  'Last Year Avg',
  'Last Season’s Average',
  '2025-26 Avg',
  'Book',
  'Avg (if known)',
])(
  'a column headed %s is the entering average, and a team’s or a high average is not',
  async (heading) => {
    const { teams } = await readRosters(
      `Team,Name,Team Avg,High Avg,${heading}\nReds,Ann,640,190,172`,
    );
    expect(teams).toEqual([team('Reds', ['Ann', 172])]);
  },
);

test('a comma in a name is no delimiter among tabs, or in quotes', async () => {
  const teams = [team('Reds', ['Lee, Ann'], ['"Big" Al'], ['Roy, Bo'])];
  expect((await readRosters('Reds\tLee, Ann\nReds\t"Big" Al\nReds\tRoy, Bo')).teams).toEqual(teams);
  expect((await readRosters('Reds,"Lee, Ann"\nReds,"""Big"" Al"\nReds,"Roy, Bo"')).teams).toEqual(
    teams,
  );
});

test('a vacancy keeps its place, however it is written and however many there are', async () => {
  const text =
    'Team,Name,Avg\nReds,TBD,120\nReds,Ann,150\nReds,TBD\nReds,Al\nReds,VACANT 2\nBlues,Vacant';
  expect((await readRosters(text)).teams).toEqual([
    team('Reds', ['TBD'], ['Ann', 150], ['TBD'], ['Al']),
    team('Blues'),
  ]);
});

test('reads divisions, and substitutes as no team', async () => {
  const text =
    'Team,Name,Avg,Div.\nReds,Ann,150,Women\nReds,Al,160,\nSubs,Sue,140,Juniors\nSubs,TBD';
  expect(await readRosters(text)).toEqual({
    teams: [
      {
        name: 'Reds',
        roster: [
          { name: 'Ann', average: 150, division: 'Women' },
          { name: 'Al', average: 160 },
        ],
      },
    ],
    substitutes: [{ name: 'Sue', average: 140, division: 'Juniors' }],
    leftOut: [],
  });
});

test('says what it left out', async () => {
  expect((await readRosters('Tuesday\nTeam,Name,Schnitt\nReds,Ann,150')).leftOut).toEqual([
    'row 1 (“Tuesday”)',
    'the column “Schnitt”',
  ]);
});

test.each([
  ['Reds,Ann,150\n\nReds,Al,1600', 'Row 3: “1600” isn’t an average.'],
  ['Reds,Ann,150\nReds,Al,16O', 'Row 2: “16O” isn’t an average.'],
  ['Reds,Ann\nReds,Al\nBlues,ann', 'Row 3: ann is in row 1 too.'],
  ['Reds,Ann\nReds,Al\n,Sue', 'Row 3: Sue has no team.'],
  ['Team,Name\nReds,Al\nPrinted on Monday', 'Row 3: “Printed on Monday” has no bowler.'],
  ['Reds,Ann\nReds,"Al\nBlues,Bo', 'Line 2 has a quote that is never closed'],
  ['Team,Name,Avg\nReds,Ann,172,4', 'Row 2: “4” is past the last column'],
  ['Team,Name,Avg,Book avg\nReds,Ann,1,2', 'Row 1: “Avg” and “Book avg” could head the same'],
  ['Team,Name,Ent Avg,Last Year Avg\nReds,Ann,1,2', '“Ent Avg” and “Last Year Avg” could head'],
  ['Name,Avg\nAnn,150', 'Row 1: no column is headed Team.'],
  ['Reds,Ann,150\nReds,Lee,Al,160', 'Row 2: it isn’t clear what each cell is.'],
  ['Ann,Lee,150\nAl,Roy,160', 'Row 1: it isn’t clear which name is the team’s.'],
  ['Ann Lee\nAl Roy', 'Row 1: each row needs a team and a bowler'],
  [`Reds,Ann\nReds,${'l'.repeat(41)}`, /^Row 2: .* is too long/],
])('names the row and cause in %j', async (text, fault) => {
  await expect(readRosters(text)).rejects.toThrow(fault);
});

test.each([
  ['3000 rows', 'Reds,Ann\n'.repeat(3001)],
  ['200 columns', `Reds${',Ann'.repeat(200)}`],
])('a paste has at most %s', async (limit, text) => {
  await expect(readRosters(text)).rejects.toThrow(`at most ${limit}`);
});

test('what is written to be read back reads back the same', async () => {
  const text = csvOf(
    [
      ['Team', 'Bowler', 'Average'],
      ['Split; "Happens"', '-Lee, Cy', 99],
    ],
    { toReadBack: true },
  );
  expect((await readRosters(text)).teams).toEqual([team('Split; "Happens"', ['-Lee, Cy', 99])]);
});

test('lanes are listed singly or as ranges, as people write them', () => {
  expect(readLanes('1 - 2, 4 to 5; 07 & 8 and Side-A')).toEqual([...'124578', 'side-a']);
});
