// A row must agree with itself, a game must be plausible, and nothing is left out in silence.
import { expect, test } from 'vitest';
import { range } from '../support/client.js';
import { adding, fileOf, sample } from '../support/past-games.js';

const ANN = ['--name', 'Ann', '--date', '2025-03-04'];
const scoresIn = ({ games }) => games.map((game) => Number(game.split(' ').at(-1)));
const read = (text) => adding(fileOf(text), ...ANN);

test('a total of 0 is no game, and is counted', async () => {
  expect(await adding(sample('missed-weeks'))).toMatchObject({
    code: 0,
    games: ['2025-03-04 Ann 150', '2025-03-04 Ann 170'],
    stdout: expect.stringContaining('Added 2 games. Passed over 4 totals of 0.\n'),
  });
});

test('twenty gutter balls are a game, with a warning', async () => {
  expect(await read(`Marks,Score\n${'-'.repeat(20)},0`)).toMatchObject({
    games: ['2025-03-04 Ann 0'],
    stderr: expect.stringContaining('No ball hit a pin'),
  });
});

test('games that don’t add up to their scratch series are a slip', async () => {
  const result = await adding(sample('blind-scores'));
  expect(scoresIn(result)).toEqual([150, 170, 160]);
  expect(result.stderr).toBe(
    'Line 3: Its games add up to 450, but “Scratch series” is 0.\n' +
      'Line 4: Its games add up to 470, but “Scratch series” is 320.\n',
  );
});

test.each([
  ['Series', '100,110,0\n120,130,250', [120, 130]],
  ['Total pins', '100,110,\n120,130,250', [100, 110, 120, 130]],
  ['Total', '100,110,250\n0,0,0\n120,130,290', [100, 110, 120, 130]],
  ['Total pins', '100,110,210\n120,130,460', [100, 110, 120, 130]],
  ['Hdcp,Total', '100,110,0,210\n120,130,20,290', [100, 110, 120, 130]],
  ['Scratch (high game),Series', '100,110,110,210\n120,130,130,0', [100, 110]],
  ['Series (scratch)', '100,110,250', []],
  ['Series (hdcp)', '100,110,210\n120,130,290', [100, 110, 120, 130]],
  ['Handicap series', '100,110,210\n120,130,290', [100, 110, 120, 130]],
])('beside “%s”, the rows %j give %j', async (header, rows, scores) => {
  expect(scoresIn(await read(`G1,G2,${header}\n${rows}`))).toEqual(scores);
});

test('a score with handicap is never taken for the score', async () => {
  expect(scoresIn(await read('Score (with handicap),Score (not including hdcp)\n200,150'))).toEqual(
    [150],
  );
});

test('a date to come is a slip, and a row of totals is passed over by name', async () => {
  expect(await adding(sample('doubtful-rows'))).toMatchObject({
    games: ['1975-03-18 Ann 150', '1975-03-18 Ann 170'],
    stdout: expect.stringContaining('Rows such as “Team total” are no one’s games.'),
    stderr: expect.stringMatching(/^Line 3: “3\/18\/2062”.* is in the future.\n$/),
  });
});

test('only people’s rows are games', async () => {
  const people = ['Joe Average', 'Sum', 'High', 'Totaro', 'Blinder', 'Game', 'Pointsman'];
  const others = [
    'Reds Total',
    'TOTALS:',
    'Total pins',
    'Handicap',
    'Team avg',
    'Blind',
    'Vacant 2',
    'Ann (blind)',
    'Team 1 Average',
    'High Game',
    'HCP',
    'Bye',
  ];
  const rows = [...people, ...others].map((name) => `${name},2025-03-04,150`);
  const { games } = await read(`Name,Date,Score\n${rows.join('\n')}\nAnn,Average,150\n,High,150`);
  expect(games).toEqual(people.map((name) => `2025-03-04 ${name} 150`));
});

test('with no dates, Max is still a bowler, whatever his division', async () => {
  const { games } = await read('Division,Name,Score\nHandicap,Max,150\nTeam,Peter Low,140');
  expect(games).toEqual(['2025-03-04 Max 150', '2025-03-04 Peter Low 140']);
});

test('a row of totals may be labelled in another column', async () => {
  const rows = [
    '1,110,Average',
    '2,120,',
    'Series,230,',
    'Average,115,',
    ',230,Total',
    ',290,With hdcp',
  ];
  const text = `Name,Date,Game,Score,Note\n${rows.map((row) => `Ann,2025-03-04,${row}\n`).join('')}`;
  expect(scoresIn(await read(text))).toEqual([110, 120]);
});

test('a form’s running totals are no games', async () => {
  const rows = range(1, 10).map((frame) => `${frame},${frame * 15}`);
  expect(await read(`Frame,Game 1\n${rows.join('\n')}`)).toMatchObject({
    games: [],
    stderr: expect.stringContaining('It has a row for each frame'),
  });
});

test('a note of several lines is only a note', async () => {
  const text = 'Date,Score,Notes\n2025-03-04,150,"Best since\n2/18/25, 180\n7, 10"';
  expect(scoresIn(await read(text))).toEqual([150]);
});

test('a blank form’s frame numbers are no totals', async () => {
  expect(await adding(sample('blank-form'), ...ANN)).toMatchObject({
    code: 1,
    games: [],
    stderr: expect.stringMatching(/^“Game 1” has nothing over 20, .* frames’ numbers/),
  });
});

test('one tiny column is left out by name, and a child’s low game still counts', async () => {
  const result = await read('G1,G2,G3\n45,12,1\n38,52,2\nTotal,64,83');
  expect(scoresIn(result)).toEqual([45, 12, 38, 52]);
  expect(result.stdout).toContain('“G3” has nothing over 20');
});

test('two ditto marks take no rows with them', async () => {
  expect(scoresIn(await adding(sample('ditto-marks')))).toEqual([150, 160, 170, 180, 190]);
});

test.each([',', ';', '\t', '|'])(
  'a ditto mark stands for the cell above, between %j',
  async (separator) => {
    const text =
      'Name,Date,Score\r\n"Lee",2025-01-07,150\r\n",",160\r\nBo, " ,170\r\n〃,2025-01-14,180';
    expect((await adding(fileOf(text.replaceAll(',', separator)))).games).toEqual([
      '2025-01-07 Lee 150',
      '2025-01-07 Lee 160',
      '2025-01-07 Bo 170',
      '2025-01-14 Bo 180',
    ]);
  },
);

test('stray quotes that would hide rows refuse the file', async () => {
  const text = 'Date,Score,Ball\n2025-01-07,150,"Blue\n2025-01-14,160,Red\n2025-01-21,170,12"';
  expect(await read(text)).toMatchObject({
    games: [],
    stderr: expect.stringMatching(/^Line 2 has whole rows in one cell. A stray quote/),
  });
});

test('spaces round a quoted name make no new bowler, and a nickname keeps its quotes', async () => {
  expect((await adding(sample('spaced-quotes'))).games).toEqual([
    '2025-03-04 Ann 150',
    '2025-03-11 Ann 170',
  ]);
  expect((await read('Name,Score\n"Big" Al,150')).games).toEqual(['2025-03-04 "Big" Al 150']);
});

test('one odd date doesn’t turn the others round', async () => {
  expect(await adding(sample('one-odd-date'))).toMatchObject({
    games: [],
    stderr: expect.stringMatching(
      /^Line 7 has “13\/5\/25”.* only when read month-first. Use --day-first/,
    ),
  });
  expect((await adding(sample('one-odd-date'), '--month-first')).games).toHaveLength(5);
});

test('an error is never a name, and does no harm in a column that isn’t taken', async () => {
  expect(await read('Name,Score,Avg\n#REF!,150,\nBo,160,#DIV/0!')).toMatchObject({
    games: ['2025-03-04 Bo 160'],
    stderr: 'Line 2: “Name” holds the error #REF!.\n',
  });
});

const FRAMES = range(1, 10).map((frame) => `F${frame}`);

test.each([
  [`${'7/2,'.repeat(9)}7/2`, 90],
  [`${'10,'.repeat(9)}7 / 2`, 265],
  [`${'72,'.repeat(9)}7/2`, 93],
  [`${'X,'.repeat(9)}7/2`, 269],
])('the frames %s come to %i', async (frames, score) => {
  expect(scoresIn(await read(`${FRAMES}\n${frames}`))).toEqual([score]);
});

test.each(['2-Jul', '02.Jul', 'Jul-02', '7/2/2025'])(
  '%s is a mark that became a date',
  async (cell) => {
    expect((await read(`${FRAMES}\nX,${cell},${'X,'.repeat(7)}XXX`)).stderr).toContain(
      'Frame 2: The spreadsheet turned its marks into a date',
    );
  },
);

test('running totals beside the balls aren’t taken for marks', async () => {
  const header = range(1, 10).flatMap((frame) => [`f${frame}b1`, `f${frame}b2`, `Frame ${frame}`]);
  const result = await read(`${header}\n${range(1, 10).flatMap((frame) => [7, 2, 9 * frame])}`);
  expect(scoresIn(result)).toEqual([90]);
  expect(result.stdout).toContain('balls from “f1b1” to “f10b2”');
});
