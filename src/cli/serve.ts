import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { serve, type ServeOptions } from '../server.js';
import { logTo } from '../server/log.js';
import { announcement } from './announcement.js';
import { stopSignal, type Terminal } from './terminal.js';

const SHUTDOWN_MS = 4500;

export interface ServeFlags extends ServeOptions {
  readonly lanes?: string[];
}

export async function serveUntilStopped(flags: ServeFlags, terminal: Terminal): Promise<void> {
  tuneMemory();
  const server = await serve({ ...flags, log: terminal.stderr });
  const stop = stopSignal(terminal);
  terminal.stdout.write(announcement(server, flags.lanes?.[0] ?? '1'));

  await once(stop, 'abort');
  logTo(terminal.stderr).info({ signal: String(stop.reason) }, 'shutting down');
  // A store that hangs must not keep us. All that was answered is on disk already.
  setTimeout(() => terminal.exit(0), SHUTDOWN_MS).unref();
  await server.close();
}

/** Here and not in `serve`, since these hold for the whole process. */
function tuneMemory(): void {
  // An answer waits for the disk, so V8 would take its objects for long-lived and collect them late.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // By default the heap may grow to four times what is in use before it is collected. This makes it twice.
  setFlagsFromString('--heap-growing-percent=100');
}
