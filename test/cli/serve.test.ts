import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { announcement } from '../../src/cli/announcement.js';
import { describeStore } from '../../src/store/open.js';
import { begin, BIN, pinfall, readyUrl, spawnServer, withEnv } from '../support/cli.js';
import { clientOf, named, range } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

test('--lanes takes ranges and names, as people type them', async () => {
  const { printed, terminal, exited } = begin([
    'serve',
    '--port=0',
    '--db=:memory:',
    '--lanes',
    '1 – 3; Left, 07,',
  ]);
  const lanes = await clientOf(await readyUrl(printed)).query('lanes', {}, 'id');
  expect(lanes.map((lane) => lane.id)).toEqual(['1', '2', '3', '7', 'left']);
  terminal.emit('SIGINT');
  expect(await exited).toBe(0);
});

test.each([
  [['serve', '--port', 'abc'], /whole number/],
  [['serve', '--lanes', '9-1'], /lower lane first/],
  [['serve', '--lanes', '1-99999999'], /at most 1000 lanes/],
  [['serve', '--lanes', 'a/b'], /lane’s name/],
  [['serve', '--db', '/no/such/folder/x.db'], /^Can’t open the store/],
  [['serve', '--db', ''], /name is empty/],
  [['serve', '--prot', '1'], /unknown option/],
  [['bowl'], /unknown command/],
  [['score', '74'], /^Frame 1/],
])('%j gets one line and a failure', async (args, message) => {
  const { code, stderr } = await pinfall(args);
  expect(code).not.toBe(0);
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
});

test('a port in use gets one sentence', async () => {
  const { port } = await serve();
  const { code, stderr } = await pinfall(['serve', '--db', ':memory:', '--port', String(port)]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^Can’t listen .* in use.*\.\n$/);
});

test.each(['SIGTERM', 'SIGHUP'])(
  '%s exits 0 even with a stalled screen, and the game is there after a restart',
  async (signal) => {
    const env = { PINFALL_DB: scratch(), PINFALL_LANES: '', NODE_ENV: 'production' };
    const first = await spawnServer([], { env });
    const board = await first.bowl(await first.start({ lane: 1 }), 'X 7');
    (await first.bareSocket()).ws.pause();
    expect(await first.kill(signal)).toBe(0);

    const second = await spawnServer([], { env });
    expect(await second.board({ lane: 1 })).toEqual(board);
    expect((await second.post('{ __schema { queryType { name } } }')).errors).toBeUndefined();
  },
);

test('after SIGKILL under load no answered ball is missing', async () => {
  const db = scratch();
  const doomed = await spawnServer(['--db', db]);
  const answered = [];
  const bowlUntilDead = async (lane) => {
    await doomed.start({ lane, bowlers: named(...range(1, 12).map(String)) });
    for (const ball of range(1, 240)) {
      const args = { lane, pins: ball % 5, requestId: `${lane}-${ball}` };
      answered.push({ args, ...(await doomed.mutate('roll', args, 'change { version }')) });
      if (answered.length === 300) doomed.child.kill('SIGKILL');
    }
  };
  const writers = await Promise.allSettled(range(1, 8).map(bowlUntilDead));
  expect(writers.map(({ status }) => status)).toEqual(Array(8).fill('rejected'));
  expect(answered.length).toBeGreaterThanOrEqual(300);

  const api = await serve({ db });
  for (const { args, change } of answered) {
    expect(await api.mutate('roll', args, 'replayed change { version }')).toEqual({
      replayed: true,
      change,
    });
  }
});

test.each([
  [['--host', '0.0.0.0'], {}, /set PINFALL_TOKEN/],
  [['--private'], {}, /set PINFALL_TOKEN/],
  [[], { PINFALL_TOKEN: 'fifteen letters' }, /16 or more/],
  [['--trust-proxy'], {}, /set PINFALL_TOKEN/],
  [['--host', '0.0.0.0', '--db', 'postgres://127.0.0.1/none'], {}, /set PINFALL_TOKEN/],
  [[], { PINFALL_TOKEN: 'a long secret of your own' }, /published example/],
  [[], { TZ: 'America/Nwe_York' }, /^TZ=America\/Nwe_York isn’t a time zone/],
  [[], { TZ: 'america/new_york' }, /isn’t a time zone/],
  [[], { TZ: 'PST' }, /isn’t a time zone/],
  [[], { PINFALL_PRIVATE: 'maybe' }, /true or false/],
  [['--allow-origin', '*'], {}, /Give an origin/],
])('%j with %j doesn’t start', async (flags, env, message) => {
  withEnv(env);
  const result = await pinfall(['serve', '--port=0', '--db=:memory:', ...flags]);
  expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});

test('settings come from the environment, and the logs are JSON with no secret in them', async () => {
  withEnv({
    PORT: '0',
    PINFALL_TOKEN: TOKEN,
    PINFALL_PRIVATE: 'false',
    PINFALL_ALLOW_ORIGIN: 'https://a.example, https://B.example/',
  });
  const { printed, terminal, exited } = begin(['serve', '--db=:memory:']);
  const guest = clientOf(await readyUrl(printed));
  const answer = await guest.send({ query: '{ lanes { id } }' }, { origin: 'https://b.example' });
  expect(await answer.json()).toEqual({ data: { lanes: [] } });
  await guest.as(TOKEN).start();
  terminal.emit('SIGTERM', 'SIGTERM');
  await exited;
  expect(
    printed.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ msg: 'serving' }, { msg: 'shutting down', signal: 'SIGTERM' }]);
  expect(printed.stdout + printed.stderr).not.toContain(TOKEN);
});

test.each(['UTC', ':UTC', 'Asia/Kolkata', 'Australia/Lord_Howe', 'US/Eastern'])(
  'TZ=%s is a time zone',
  async (TZ) => {
    withEnv({ TZ });
    expect(await readyUrl(begin(['serve', '--port=0', '--db=:memory:']).printed)).toMatch(/^http/);
  },
);

test('on all addresses, it prints those that a TV can open', () => {
  const printed = (url) => announcement({ url, store: ':memory:' }, '7');
  expect(printed('http://0.0.0.0:4000')).toMatch(/^Pinfall ready at http:\/\/0.0.0.0:4000\n/);
  expect(printed('http://0.0.0.0:4000')).toMatch(/Display +http:\/\/[1-9][\d.]+:4000\/lane\/7\n/);
  expect(printed('http://[::1]:80')).toMatch('ready at http://[::1]:80\n');
});

test('it prints its store’s full path, and says when the store is new', async () => {
  const db = scratch();
  const start = async () => (await spawnServer(['--db', relative('.', db)])).printed.stdout;
  expect(await start()).toContain(`Store     ${db} (new)\n`);
  expect(await start()).toContain(`Store     ${db}\n`);
});

test.each([
  'postgres://ann:s3cret@db.example:5433/centre',
  'postgres://ann:s3@cr:et@db.example:5433/centre',
  'postgres://ann@db.example:5433/centre?password=s3cret',
])('the store %s is shown without its password', (url) => {
  expect(describeStore(url)).toBe('postgres://ann@db.example:5433/centre');
});

test.each([
  '--db=postgres://u:s3cret@h/db serve',
  'serve --token=s3cret',
  'import postgres://u:s3cret@h/db',
  'export --db postgres:/u:s3cret@h/db',
  'import postgres://h/db?password=s3cret',
])('the error for “%s” leaves the secret out', async (line) => {
  const { code, stderr } = await pinfall(line.split(' '));
  expect(code).toBe(1);
  expect(stderr).not.toContain('s3cret');
});

test.skipIf(process.platform !== 'linux')('closing its terminal stops it cleanly', async () => {
  const db = scratch();
  // The shell outlives the terminal that `script` gives it, and passes the hang-up on as a login shell does.
  const inTerminal = `"${process.execPath}" "${BIN}" serve --port=0 --db "${db}" & server=$!
    trap 'kill -HUP $server' HUP; wait $server; wait $server; echo $? > "${db}.code"`;
  const terminal = spawn('script', ['-qc', inTerminal, '/dev/null'], {
    env: { ...process.env, SHELL: '/bin/bash' },
  });
  let shown = '';
  terminal.stdout.on('data', (text) => (shown += text));
  await expect.poll(() => shown).toContain('Pinfall ready');
  terminal.kill('SIGKILL');
  await expect.poll(() => readFileSync(`${db}.code`, 'utf8')).toBe('0\n');
});
