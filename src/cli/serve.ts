import { setFlagsFromString } from 'node:v8';
import { serve, type ServeOptions } from '../server.js';
import { logTo } from '../server/log.js';
import { announcement } from './addresses.js';
import type { Terminal } from './terminal.js';

const SHUTDOWN_MS = 4500;

export interface ServeFlags extends ServeOptions {
  readonly lanes?: string[];
}

export async function serveUntilStopped(flags: ServeFlags, terminal: Terminal): Promise<void> {
  tuneMemory();
  const { url, close } = await serve({ ...flags, log: terminal.stderr });
  const signalled = new Promise((resolve) => terminal.on('SIGINT', resolve).on('SIGTERM', resolve));
  terminal.stdout.write(announcement(url, flags.lanes?.[0] ?? '1'));

  logTo(terminal.stderr).info({ signal: await signalled }, 'shutting down');
  // A store that hangs must not keep us. All that was answered is on disk already.
  setTimeout(() => terminal.exit(0), SHUTDOWN_MS).unref();
  await close();
}

/** Here and not in `serve`, since these hold for the whole process. */
function tuneMemory(): void {
  // An answer waits for the disk, so V8 would take its objects for long-lived and collect them late.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // By default the heap may grow to four times what is in use before it is collected.
  setFlagsFromString('--heap-growing-percent=30');
}
