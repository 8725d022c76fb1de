// The programs in docs/clients.md, run as someone who had copied them would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { decodeJwt } from 'jose';
import { describe, expect, onTestFinished, test } from 'vitest';
import { browserTest, visit } from './support/browser.js';
import { BIN, pinfall } from './support/cli.js';
import { named } from './support/client.js';
import { examplesIn } from './support/docs.js';
import { TOKEN } from './support/keys.js';
import { findProgram } from './support/programs.js';
import { relayTo } from './support/proxy.js';
import { scratch } from './support/scratch.js';
import { rollDirectly, serve } from './support/server.js';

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

test('a display comes back when the server freezes while its socket connects', async () => {
  const { link, env } = await lane7();
  link.goSilent();
  const { says } = run(node('graphql-ws.js'), env);
  await expect.poll(link.connections).toBe(2);
  link.recover();
  await says('Ann');
});

browserTest('an EventSource watches a lane through a restart', async () => {
  const db = scratch();
  const api = await serve({ db });
  await api.start({ lane: 7, bowlers: named('Ann') });
  const page = await visit(`${api.url}/healthz`);
  await page.addScriptTag({ path: join(project(), 'event-source.js') });
  await page.evaluate('window.shown = []; watch("/graphql", (text) => shown.push(text))');
  const shows = (text) => expect.poll(() => page.evaluate('shown.at(-1)')).toBe(text);
  await api.bowl(LANE, 'X');
  await shows('Ann X');
  await api.stop();
  await shows('Reconnecting…');
  await rollDirectly(await serve({ db, port: api.port }), 7, 9);
  await shows('Ann X|9');
});

describe('the bot', () => {
  const perfect = (api, name) =>
    api.mutate(
      'recordGame',
      { date: '2025-01-01', bowlers: [{ name, score: 300 }] },
      'scoreboard { gameId }',
    );

  /** A server on a store of its own, which the bot reaches at one address whichever is running. */
  async function centre() {
    const [db, folder] = [scratch(), project()];
    const api = await serve({ db, token: TOKEN, private: true });
    const { key } = await api.mutate('createKey', { centre: true }, 'key');
    const env = { PINFALL_URL: `${api.url}/graphql`, KEY: key };
    return {
      db,
      api,
      startBot: () => run(node('bot.js'), env, folder),
      saved: () => readFileSync(join(folder, 'bot.json'), 'utf8'),
      restart: (store) => serve({ db: store, port: api.port, token: TOKEN, private: true }),
    };
  }

  test('announces each 300 once, through its own restarts and the server’s', async () => {
    const { db, api, startBot, saved, restart } = await centre();
    const other = await serve({ db });
    const ann = await other.start({ bowlers: named('Ann') });
    await other.bowl(ann, 'X'.repeat(12));
    const first = startBot();
    await first.says('Ann bowled 300!');

    await api.stop();
    const bo = await other.start({ lane: 1, bowlers: named('Bo') });
    await other.bowl(bo, `${'X'.repeat(11)}9`);
    await other.mutate('correctFrame', { ...bo, bowlerNumber: 1, frame: 10, notation: 'XXX' });
    await restart(db);
    await expect.poll(saved).toContain(bo.gameId);
    first.child.kill('SIGKILL');

    await other.mutate('updateBowler', { ...ann, bowlerNumber: 1, name: 'Anne' });
    await other.mutate('undo', bo);
    await other.mutate('undo', bo);
    await other.bowl(bo, 'X');
    await other.bowl(await other.start({ rules: { noTap: 9 } }), '9'.repeat(12));
    await perfect(other, 'Cy');
    const second = startBot();
    await second.says('Cy bowled 300!');
    expect([...first.lines, ...second.lines]).toEqual(
      ['Ann', 'Bo', 'Cy'].map((name) => `${name} bowled 300!`),
    );
  });

  test('resumes from its latest cursor, and so notices a restore', async () => {
    const { db, api, startBot, restart } = await centre();
    const [file, copy] = [scratch('backup.jsonl'), scratch()];
    await perfect(api, 'Ann');
    await pinfall(['export', file, '--db', db]);
    await perfect(api, 'Bo');
    const bot = startBot();
    await bot.says('Bo bowled 300!');
    await api.stop();

    await pinfall(['import', file, '--db', copy, '--keep-keys']);
    await perfect(await serve({ db: copy }), 'Cy');
    const restored = await restart(copy);
    await bot.says('Cy bowled 300!');
    expect(bot.lines).toHaveLength(3);
    const refusals = await (await fetch(`${restored.url}/metrics`)).text();
    expect(refusals).toContain('pinfall_refusals_total{code="CURSOR_LOST"} 1');
  });

  test('stops when its key is revoked', async () => {
    const { api, startBot } = await centre();
    await perfect(api, 'Ann');
    const bot = startBot();
    await bot.says('Ann bowled 300!');
    await api.mutate('revokeKeys', { centre: true }, 'replayed');
    expect(await bot.ended).toEqual({
      code: 1,
      lines: ['Ann bowled 300!', expect.stringContaining('revoked')],
    });
  });
});

test('an idle bridge exits when its key ends, though its pinsetter is still there', async () => {
  const { api, env } = await lane7();
  const { says, ended } = run([...node(BIN), 'bridge', '7'], { ...env, PINFALL_KEY: env.KEY });
  await says('Ready for lane 7’s balls.');
  await api.mutate('revokeKeys', LANE, 'replayed');
  expect(await ended).toEqual({
    code: 1,
    lines: [expect.anything(), expect.stringContaining('revoked')],
  });
});

describe.skipIf(!findProgram('curl') || !findProgram('jq'))('with curl', () => {
  test('the bridge gets a key for a year, and enters a pinsetter’s balls', async () => {
    const { env, marks } = await lane7();
    const script = `
      pinfall() { "${process.execPath}" "${BIN}" "$@"; }
      your-pinsetter() { printf '7 10\\nnone\\n'; }
      . ./bridge.sh && echo "$PINFALL_KEY"`;
    const { code, lines } = await run(['bash', '-c', script], { ...env, PINFALL_TOKEN: TOKEN })
      .ended;
    expect([code, await marks()]).toEqual([0, '(8)/']);
    const { exp } = decodeJwt(lines.find((line) => line.startsWith('ey')));
    expect(Math.round((exp - Date.now() / 1000) / 86_400)).toBe(365);
  });

  test('one ball is entered, or refused with the cause', async () => {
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
  });

  test('a proxy’s 502 is tried again, and then reported', async () => {
    let tries = 0;
    const proxy = createServer((_, response) => {
      tries++;
      response.writeHead(502).end('{"errors":[{"message":"Bad gateway"}]}');
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void proxy.close());
    const env = { PINFALL_URL: `http://127.0.0.1:${proxy.address().port}` };
    expect({ ...(await run(['sh', 'roll.sh', 'none'], env).ended), tries }).toEqual({
      code: 1,
      lines: ['There was no answer. Check the sheet.'],
      tries: 3,
    });
  });

  test('the README’s line follows the log', async () => {
    const api = await serve();
    await api.start();
    const line = examplesIn('README.md', 'sh').find((each) => each.startsWith('curl'));
    const { lines } = run(['sh', '-c', `exec ${line.replace('http://127.0.0.1:4000', api.url)}`]);
    await expect.poll(() => lines.join()).toContain('"type":"GameStarted"');
    await api.start({ lane: 'next' });
    await expect.poll(() => lines.join()).toContain('"lane":"next"');
  });
});
