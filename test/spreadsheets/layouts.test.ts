import { expect, test } from 'vitest';
import { range } from '../support/client.js';
import { adding, fileOf, sample } from '../support/past-games.js';

const marksOn = async (centre) =>
  (await centre.query('games', {}, 'nodes { bowlers { notation } }')).nodes
    .map(({ bowlers }) => bowlers[0].notation)
    .reverse();

test('a row for each game', async () => {
  expect(await adding(sample('row-per-game'))).toMatchObject({
    code: 0,
    stdout:
      'Took name from “Player”, date from “Date”, score from “Score”.\n' +
      'Added 2 games. Passed over 1 row with no result.\n',
    games: ['2025-03-04 Ann 167', '2025-03-04 Bo 133'],
  });
});

test('a row for each series', async () => {
  expect(await adding(sample('row-per-series'), '--name', 'Ann')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Dates are read month-first.'),
    games: ['2025-03-04 Ann 167', '2025-03-04 Ann 133', '2025-03-04 Ann 150', '2025-03-18 Ann 140'],
  });
});

test('a column for each ball', async () => {
  const { code, games, centre } = await adding(sample('column-per-ball'));
  expect(code).toBe(0);
  expect(games).toEqual(['2025-03-04 Ann 167', '2025-03-04 Bo 10', '2025-03-11 Bo 121']);
  expect((await marksOn(centre))[0]).toBe('X|7/|9-|X|-8|8/|F6|X|X|X81');
});

test('a column for each frame', async () => {
  const { games, centre } = await adding(sample('column-per-frame'), '--name', 'Ann');
  expect(games).toEqual(['2025-03-25 Ann 167']);
  expect(await marksOn(centre)).toEqual(['X|7/|9-|X|-8|(8)/|-6|X|X|X81']);
});

test('good rows are added, and each bad one is named with its cause', async () => {
  const { code, games, stderr } = await adding(sample('slips'));
  expect(code).toBe(1);
  expect(games).toEqual(['2025-03-04 Ann 167']);
  expect(stderr.trim().split('\n')).toEqual(
    [
      /^Line 3: .* add up to 167, but the total is 176/,
      /^Line 4: Frame 2: There are 3 pins standing/,
      /^Line 5: .* unfinished/,
      /^Line 6: “2025-02-30” isn’t a day/,
      /^Line 7: .* 0 to 300, not 301/,
    ].map((cause) => expect.stringMatching(cause)),
  );
});

const ANN = ['--name', 'Ann', '--date', '2025-03-04'];

test.each([
  ['final_score\n187.0\nNA', [187]],
  ['Total,Handicap,Score\n200,20,180', [180]],
  ['G2,G1,Total\n150,140,290', [140, 150]],
  ['score_1,score_2,score_3\n140,-,150', [140, 150]],
  ['Score\n\nGame 1,Game 2,Date\n140,150\nGame 1,Game 2,Date\n160', [140, 150, 160]],
])('%j holds the scores %j', async (text, scores) => {
  const { code, games } = await adding(fileOf(text), ...ANN);
  expect(code).toBe(0);
  expect(games).toEqual(scores.map((score) => `2025-03-04 Ann ${score}`));
});

const ballHeader = (spell = (frame, ball) => `f${frame}_t${ball}`) => [
  ...range(1, 10).flatMap((frame) => [spell(frame, 1), spell(frame, 2)]),
  spell(10, 3),
];
const EIGHT = '9,0,'.repeat(8);

test.each([
  (frame, ball) => `Frame${frame}Ball${ball}`,
  (frame, ball) => `Score${frame}${'abc'[ball - 1]}`,
  (frame, ball) => `Frame ${frame}-${ball}`,
])('balls may be headed in other ways: %#', async (spell) => {
  const { games } = await adding(fileOf(`${ballHeader(spell)}\n${EIGHT}9,0,9,0`), ...ANN);
  expect(games).toEqual(['2025-03-04 Ann 90']);
});

test.each([
  [`,X,${EIGHT}7,2,0`, 'X', '72'],
  [`0,10,${EIGHT}10,0,0`, '-/', 'X--'],
  [`7*,.,${EIGHT}*8,2,10.0`, '(7)-', '(8)/X'],
  [`·,-,${EIGHT}10,10,10`, '--', 'XXX'],
])('the balls %s begin with %s and end with %s', async (row, first, tenth) => {
  const { stderr, centre } = await adding(fileOf(`${ballHeader()}\n${row}`), ...ANN);
  expect(stderr).toBe('');
  expect(await marksOn(centre)).toEqual([`${first}|${'9-|'.repeat(8)}${tenth}`]);
});

test.each([
  [ballHeader(), `,,${EIGHT}10,10,10`, 'Frame 1: It is blank'],
  [ballHeader(), `7,,${EIGHT}7,2`, 'Frame 1: It lacks a ball'],
  [ballHeader(), `72,,${EIGHT}7,2`, 'Frame 1: A cell must hold just one ball'],
  [ballHeader(), `10,3,${EIGHT}7,2`, 'Frame 1: It is complete'],
  [ballHeader(), `9,0,${EIGHT}10,,8`, 'Frame 10: It lacks a ball'],
  [range(1, 10), 'X,X,,X,X,X,X,X,X,XXX', 'Frame 3: It is blank'],
  ['Name,Score', 'Lee, Ann,150', 'It has more cells than the header'],
  ['Date,Score', '45720,150', '“45720” is a number. Format the column as dates'],
  ['Score', '18O', 'A score must be a whole number from 0 to 300, not “18O”'],
  ['Score', '\x1B[2J', 'A score must be a whole number from 0 to 300, not “?[2J”'],
])('a slip is never mended by a guess: %#', async (header, row, cause) => {
  expect(await adding(fileOf(`${header}\n${row}`), ...ANN)).toMatchObject({
    code: 1,
    games: [],
    stderr: expect.stringContaining(`Line 2: ${cause}`),
  });
});

test('a split where none can be is dropped with a warning, and the game counts', async () => {
  const { code, stderr, centre } = await adding(
    fileOf(`${ballHeader()}\n0*,7,${EIGHT}7,2`),
    ...ANN,
  );
  expect(code).toBe(0);
  expect(await marksOn(centre)).toEqual([`-7|${'9-|'.repeat(8)}72`]);
  expect(stderr).toMatch(/^Line 2: Frame 1: .* The game counts, without that split.\n$/);
});

test.each([
  ['Name,Date,Lane\nAnn,2025-03-04,5', /^No header names the scores/],
  ['', /^No header names the scores/],
  ['Date,Score\n2025-03-04,150', /Use --name/],
  ['Name,Score\nAnn,150', /Use --date/],
  ['Name,Date,Score,Name,Score\nAnn,2025-03-04,150,Bo,140', /Two columns are headed “Name”/],
  [
    'Name,Date,Score\nAnn,2025-03-04,150\n"Bo,2025-03-04,150\nCy,2025-03-04,150',
    /^Line 3 has a quote/,
  ],
])('%j is refused whole', async (text, cause) => {
  expect(await adding(fileOf(text))).toMatchObject({
    code: 1,
    games: [],
    stderr: expect.stringMatching(cause),
  });
});
