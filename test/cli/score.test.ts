import { expect, test } from 'vitest';
import { MARKS_167 } from '../support/bowling.js';
import { pinfall } from '../support/cli.js';
import { SHEET } from '../support/fields.js';
import { serve } from '../support/server.js';

const marksIn = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).notation);

test('prints the sheet and the score', async () => {
  const { code, stdout } = await pinfall(['score', 'X 7/ 9-']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^\| {2}20 \| {2}39 \| {2}48 \|.*\nScore: 48 so far, at most 258\n$/m);
  expect((await pinfall(['score', MARKS_167])).stdout).toMatch(/Score: 167\n$/);
});

test('--json prints what scoreNotation answers', async () => {
  const { stdout } = await pinfall([
    'score',
    '--json',
    '--no-tap',
    '9',
    '--current-frame',
    '9 (8)/ F',
  ]);
  const args = { notation: '9 (8)/ F', rules: { noTap: 9, scoring: 'CURRENT_FRAME' } };
  expect(JSON.parse(stdout)).toEqual(await (await serve()).query('scoreNotation', args, SHEET));
});

test.each([
  [['-8 X'], '-8|X'],
  [['-- 9-'], '--|9-'],
  [['--', '-8 X'], '-8|X'],
  [['X', '--', '-8'], 'X|--|-8'],
  [['--'], '--'],
])('marks may begin with a miss: %j', async (words, marks) => {
  expect(marksIn(await pinfall(['score', '--json', ...words]))).toEqual([marks]);
});

test.each([
  ['UTF-8 with a byte-order mark', Buffer.from('\uFEFF× 7/\r\n\r\n \r\n9–')],
  ['UTF-16', Buffer.from('\uFEFF× 7/\r\n9–\r\n', 'utf16le')],
  ['bare CRs', 'X 7/\r9-\r'],
])('reads a game a line from %s', async (_, input) => {
  expect(marksIn(await pinfall(['score', '--json'], { input }))).toEqual(['X|7/', '9-']);
});

test('a bad line is named, and the others are still scored', async () => {
  const result = await pinfall(['score', '--json'], { input: 'X\n\n74\n9-\n' });
  expect(marksIn(result)).toEqual(['X', '9-']);
  expect(result).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Line 3: Frame 1: .*\n$/),
  });
});

test('an endless line is refused', async () => {
  const result = await pinfall(['score'], { input: 'X'.repeat(200_000) });
  expect(result).toMatchObject({ code: 1, stderr: 'Line 1 is longer than 100000 characters.\n' });
});
