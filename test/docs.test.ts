import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { scoreNotation } from '../src/index.js';
import { examplesIn } from './support/docs.js';
import { serve } from './support/server.js';

test.each(['README.md', 'docs/api.md'])(
  'the operation in %s gets the answer shown',
  async (page) => {
    const { data } = await (await serve()).post(examplesIn(page, 'graphql')[0]);
    expect(data).toEqual(JSON.parse(examplesIn(page, 'json')[0]));
  },
);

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
