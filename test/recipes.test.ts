// The programs in docs/clients.md, run as someone who had copied them would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { named } from './support/client.js';
import { TOKEN } from './support/keys.js';
import { findProgram } from './support/programs.js';
import { relayTo } from './support/proxy.js';
import { scratch } from './support/scratch.js';
import { serve } from './support/server.js';

/** A project that has Pinfall and the clients installed, and each example as a file. */
function project() {
  const folder = scratch('app');
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(resolve('.'), join(folder, 'node_modules/pinfall'));
  for (const name of readdirSync('node_modules')) {
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const page = readFileSync('docs/clients.md', 'utf8');
  for (const [, name, text] of page.matchAll(/^```\w+ title="(.+?)"\n(.*?)^```/gms)) {
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function run([command, ...args], env = {}, cwd = project()) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill());
  const lines = [];
  for (const output of [child.stdout, child.stderr]) {
    createInterface(output).on('line', (line) => lines.push(line));
  }
  const ended = once(child, 'close').then(([code]) => ({ code, lines }));
  return { child, lines, ended, says: (line) => expect.poll(() => lines.at(-1)).toEqual(line) };
}

/** Ann's game on lane 7 of a private server, behind a link that can fail. */
async function lane7() {
  const api = await serve({ token: TOKEN, private: true });
  await api.start({ lane: 7, bowlers: named('Ann') });
  const link = await relayTo(api.port);
  const { key } = await api.mutate('createKey', { lane: 7 }, 'key');
  const marks = async () => (await api.board(LANE, 'bowlers { notation }')).bowlers[0].notation;
  return { api, link, marks, env: { PINFALL_URL: `${link.url}/graphql`, KEY: key } };
}

const LANE = { lane: 7 };
const node = (file) => [process.execPath, file];

test('a server in a test answers, and lets the program end', async () => {
  expect(await run(node('test.js')).ended).toEqual({
    code: 0,
    lines: ['{"data":{"lanes":[{"id":"1"},{"id":"2"}]}}', ''],
  });
});

test.each(['graphql-ws.js', 'apollo.js', 'urql.js'])(
  'the display in %s follows balls, a new bowler, a dead link, the next game and an empty lane',
  async (file) => {
    const { api, link, env } = await lane7();
    await api.bowl(LANE, 'X');
    const { says } = run(node(file), env);
    await says('Ann X');
    await api.bowl(LANE, '7/');
    await api.mutate('addBowler', { ...LANE, bowler: { name: 'Bo' } });
    await says('Ann X 7/, Bo');
    link.goSilent();
    link.recover();
    await api.bowl(LANE, '9');
    await says('Ann X 7/, Bo 9');
    await api.mutate('abandonGame', LANE);
    await api.mutate('nextGame', LANE);
    await says('Ann, Bo');
    await api.mutate('abandonGame', LANE);
    await api.mutate('clearLane', LANE);
    await says('');
  },
);

test('the scalars’ mapping gives types', async () => {
  const folder = project();
  const codegen = node('node_modules/@graphql-codegen/cli/cjs/bin.js');
  expect(await run(codegen, {}, folder).ended).toMatchObject({ code: 0 });
  expect(readFileSync(join(folder, 'pinfall.ts'), 'utf8')).toMatch(/DateTime: \{ input: string/);
});

describe('the bridge', () => {
  test('enters balls and fouls, and scores nothing for a line that is no ball', async () => {
    const { env, marks } = await lane7();
    const { child, ended } = run(node('bridge.js'), env);
    child.stdin.end('7 10\n5\n\ncamera error 2\nnone\nF\r\n');
    expect((await ended).lines).toEqual([
      'Bowler 1 rolled (8) in frame 1.',
      'Not entered (5): Pin 5 has already fallen, so it can’t be left standing.',
      'Not entered (): That isn’t a ball.',
      'Not entered (camera error 2): That isn’t a ball.',
      'Bowler 1 rolled / in frame 1.',
      'Bowler 1 rolled F in frame 2.',
    ]);
    expect(await marks()).toBe('(8)/|F');
  });

  test.each([
    ['enters the balls that an outage held up', '', 'Bowler 1 rolled / in frame 2.'],
    [
      'doesn’t repeat those that were entered by hand meanwhile',
      '9/',
      expect.stringContaining('(none): The game has moved on'),
    ],
  ])('%s', async (_, byHand, last) => {
    const { api, link, env, marks } = await lane7();
    const { child, says } = run(node('bridge.js'), env);
    child.stdin.write('none\n');
    await says('Bowler 1 rolled X in frame 1.');
    link.goSilent();
    link.recover();
    if (byHand) await api.bowl(LANE, byHand);
    child.stdin.write('10\nnone\n');
    await says(last);
    expect(await marks()).toBe('X|9/');
  });
});

test.skipIf(!findProgram('curl') || !findProgram('jq'))(
  'its twin in curl does the same for one ball',
  async () => {
    const { env, marks } = await lane7();
    const answers = [];
    for (const ball of ['7 10', '5', 'camera error', 'none', 'F']) {
      const { code, lines } = await run(['sh', 'roll.sh', ...ball.split(' ')], env).ended;
      answers.push(`${code} ${lines}`);
    }
    expect(answers).toEqual([
      '0 Bowler 1 rolled (8) in frame 1.',
      '1 Pin 5 has already fallen, so it can’t be left standing.',
      '1 That isn’t a ball.',
      '0 Bowler 1 rolled / in frame 1.',
      '0 Bowler 1 rolled F in frame 2.',
    ]);
    expect(await marks()).toBe('(8)/|F');
  },
);
