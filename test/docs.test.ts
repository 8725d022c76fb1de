import { execFileSync, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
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

function runExample(index, api) {
  const program = examplesIn('docs/clients.md', 'js')[index];
  const env = { ...process.env, PINFALL_URL: `${api.url}/graphql` };
  const child = spawn(process.execPath, ['--input-type=module', '--eval', program], { env });
  onTestFinished(() => void child.kill());
  const lines = [];
  for (const output of [child.stdout, child.stderr]) {
    createInterface(output).on('line', (line) => lines.push(line));
  }
  return { child, lines };
}

test.each([
  ['graphql-ws', 0],
  ['Apollo Client', 1],
])('the display written with %s follows a game', async (_, index) => {
  const api = await serve();
  await api.bowl(await api.start({ lane: 7 }), 'X');
  const { lines } = runExample(index, api);
  await expect.poll(() => lines.at(-1)).toBe('X');
  await api.bowl({ lane: 7 }, '7/ 9');
  await expect.poll(() => lines.at(-1)).toBe('X 7/ 9');
});

test('the pinsetter bridge enters balls, and reports a refusal', async () => {
  const api = await serve();
  await api.start({ lane: 7 });
  const { child, lines } = runExample(2, api);
  child.stdin.end('7 10\n5\n\n');
  await expect
    .poll(() => lines)
    .toEqual([
      'Bowler 1 rolled (8) in frame 1.',
      'Pin 5 has already fallen, so it can’t be left standing.',
      'Bowler 1 rolled / in frame 1.',
    ]);
});
