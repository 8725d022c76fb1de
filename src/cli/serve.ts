import { once } from 'node:events';
import { launch, type ServeOptions } from '../launch.js';
import { logTo } from '../server/log.js';
import { announcement } from './announcement.js';
import { FLAG_NAMES } from './serve-flags.js';
import { stopSignal, type Terminal } from './terminal.js';

const SHUTDOWN_MS = 4500;

export interface ServeFlags extends ServeOptions {
  readonly lanes?: string[];
}

export async function serveUntilStopped(flags: ServeFlags, terminal: Terminal): Promise<void> {
  const server = await launch({ ...flags, log: terminal.stderr }, FLAG_NAMES);
  const stop = stopSignal(terminal);
  terminal.stdout.write(announcement(server, flags.lanes?.[0] ?? '1', flags.demo));

  await once(stop, 'abort');
  logTo(terminal.stderr).info({ signal: String(stop.reason) }, 'shutting down');
  // A store that hangs must not stop the exit. All that was answered is on disk already.
  setTimeout(() => terminal.exit(0), SHUTDOWN_MS).unref();
  await server.close();
}
