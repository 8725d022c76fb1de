import { pino } from 'pino';
import { Centre } from '../centre/centre.js';
import { startServer } from '../server/server.js';
import { checkSettings, type Settings } from '../server/settings.js';
import { openStore } from '../store/open.js';
import { announcement } from './addresses.js';
import { startDemo } from './demo.js';
import type { Terminal } from './terminal.js';

const SHUTDOWN_MS = 4500;

export interface ServeOptions extends Settings {
  readonly db: string;
  readonly lanes?: string[];
  readonly demo?: boolean;
}

export async function serve(options: ServeOptions, terminal: Terminal): Promise<void> {
  checkSettings(options);
  const logger = pino({ timestamp: pino.stdTimeFunctions.isoTime }, terminal.stderr);
  const { lanes = [], demo } = options;
  const database = await openStore(demo ? ':memory:' : options.db);
  const centre = await Centre.open(database, lanes).catch(async (cause: unknown) => {
    await database.close();
    throw new Error('Can’t read the store', { cause });
  });
  try {
    const server = await startServer(centre, options, logger);
    const signalled = new Promise((resolve) =>
      terminal.on('SIGINT', resolve).on('SIGTERM', resolve),
    );
    const stopDemo = demo
      ? startDemo(centre, lanes.length > 0 ? lanes : ['1', '2', '3', '4'], logger)
      : null;
    terminal.stdout.write(announcement(options.host, server.port, lanes[0] ?? '1'));
    logger.info({ host: options.host, port: server.port }, 'serving');

    logger.info({ signal: await signalled }, 'shutting down');
    // A store that hangs must not keep us. All that was answered is on disk already.
    setTimeout(() => terminal.exit(0), SHUTDOWN_MS).unref();
    stopDemo?.();
    await server.dispose();
  } finally {
    await centre.close();
  }
}
