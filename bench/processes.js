import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const PINFALL = here('../dist/cli/main.js');
export const TOKEN = randomUUID();

// Beside the code, since the system's temporary folder may be in memory.
mkdirSync(here('../node_modules/.cache'), { recursive: true });
const folder = mkdtempSync(here('../node_modules/.cache/bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

export const newFile = () => join(folder, randomUUID());

export function launch(script, args, stdout = 'pipe') {
  return fork(script, args, {
    execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
    env: { ...process.env, NODE_ENV: 'production', PINFALL_TOKEN: TOKEN },
    stdio: ['ignore', stdout, 'ignore', 'ipc'],
  });
}

async function start(script, args = []) {
  const began = performance.now();
  const child = launch(script, args);
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(child.stdout, 'data'), exited]);
  return {
    url: /http:\S+/.exec(line)[0],
    pid: child.pid,
    startMs: performance.now() - began,
    hasKeys: args[0] === 'serve',
    async usage({ collect } = {}) {
      child.send({ collect });
      return (await once(child, 'message'))[0];
    },
    stop: () => (child.kill('SIGKILL'), exited),
  };
}

/** The rate limiter runs, with a limit that one address's load stays under. */
export const startPinfall = (db = newFile(), script = PINFALL) =>
  start(script, ['serve', '--port=0', '--rate-limit=1000000', '--db', db]);

export const startAsShipped = (db = newFile(), port = 0) =>
  start(PINFALL, ['serve', `--port=${port}`, '--db', db]);

/** Other checkouts to measure in the same run, such as the last release's. */
const BESIDE = (process.env.BESIDE?.split(delimiter) ?? []).map((checkout) => [
  `Pinfall in ${basename(checkout)}`,
  () => startPinfall(newFile(), resolve(checkout, 'dist/cli/main.js')),
]);

export const SERVERS = {
  Pinfall: () => startPinfall(),
  ...Object.fromEntries(BESIDE),
  'Stock Apollo': () => start(here('peers/apollo.js')),
  Mercurius: () => start(here('peers/mercurius.js')),
  'Durable Mercurius': () => start(here('peers/mercurius.js'), [newFile()]),
  'Bare ws': () => start(here('peers/bare.js')),
};

/** Starts something, uses it, and stops it whatever happens. */
export async function using(starting, use) {
  const started = await starting;
  try {
    return await use(started);
  } finally {
    await started.stop();
  }
}
