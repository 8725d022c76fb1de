import { spawn, spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { run } from '../../src/cli/program.js';
import { clientOf } from './client.js';

export const BIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

function collect({ stdout, stderr }) {
  const printed = { stdout: '', stderr: '' };
  stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  return printed;
}

/** Begins a command in this process. */
export function begin(args, { input = '', stdin = undefined, isTTY = false } = {}) {
  const terminal = Object.assign(new EventEmitter(), {
    stdin: stdin ?? Readable.from([Buffer.from(input)]),
    stdout: new PassThrough(),
    exit: () => {},
    stderr: Object.assign(new PassThrough(), { isTTY }),
  });
  const printed = collect(terminal);
  onTestFinished(() => void terminal.emit('SIGTERM'));
  return { terminal, printed, exited: run(args, terminal) };
}

/** Runs a command to its end in this process. */
export async function pinfall(args, options?) {
  const { printed, exited } = begin(args, options);
  return { code: await exited, ...printed };
}

export async function readyUrl(printed) {
  await expect.poll(() => printed.stdout + printed.stderr).toMatch(/^Pinfall ready at /);
  return /http:\S+/.exec(printed.stdout)[0];
}

/** The built server, as a process of its own. `wrapper` is a command to run it under. */
export async function spawnServer(args, { env = {}, wrapper = [] } = {}) {
  const [command, ...rest] = [...wrapper, process.execPath, BIN, 'serve', '--port', '0', ...args];
  const child = spawn(command, rest, { env: { ...process.env, ...env } });
  const exited = once(child, 'exit').then(([code]) => code);
  const printed = collect(child);
  const kill = (signal) => (child.kill(signal), exited);
  onTestFinished(() => kill('SIGKILL'));
  const url = await readyUrl(printed);
  return { ...clientOf(url, env.PINFALL_TOKEN), port: new URL(url).port, child, printed, kill };
}

/** Runs the built command to its end, in a folder. */
export function pinfallIn(cwd, args, env = {}) {
  const options = { cwd, env: { ...process.env, ...env }, encoding: 'utf8', timeout: 40_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], options);
  return { code: status, stdout, stderr };
}

/** Runs a shell script in which `pinfall` is the built command. `wrapper` is a command to run it under. */
export function shell(script, { wrapper = [], cwd = undefined, env = {} } = {}) {
  const withCommand = `pinfall() { "${process.execPath}" "${BIN}" "$@"; }\n${script}`;
  const [command, ...args] = [...wrapper, 'bash', '-eo', 'pipefail', '-c', withCommand];
  const options = { cwd, env: { ...process.env, ...env }, encoding: 'utf8', timeout: 40_000 };
  const { status, stdout, stderr } = spawnSync(command, args, options);
  return { code: status, stdout, stderr };
}

/** A wrapper under which files' permissions hold. Root may read and write anything, unless it gives that up. */
export const AS_A_USER =
  process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];

export function withEnv(env) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}
