import { pino } from 'pino';
import { Centre } from '../centre/centre.js';
import { startServer } from '../server/server.js';
import { openStore } from '../store/open.js';
import { startDemo } from './demo.js';
import type { Terminal } from './terminal.js';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly db: string;
  readonly lanes?: string[];
  readonly demo?: boolean;
}

export async function serve(options: ServeOptions, terminal: Terminal): Promise<number> {
  const signalled = new Promise((resolve) => terminal.on('SIGINT', resolve).on('SIGTERM', resolve));
  const logger = pino(terminal.stderr);
  const centre = await Centre.open(
    await openStore(options.demo ? ':memory:' : options.db),
    options.lanes ?? [],
  );
  try {
    const server = await startServer(centre, options, logger).catch((cause: unknown) => {
      throw new Error(`Can’t listen on port ${options.port}`, { cause });
    });
    const url = `http://${options.host}:${server.port}`;
    terminal.stdout.write(`Pinfall ready at ${url}\n  GraphiQL  ${url}/graphql\n`);
    const stopDemo = options.demo
      ? startDemo(centre, options.lanes ?? ['1', '2', '3', '4'], logger)
      : null;
    await signalled;
    stopDemo?.();
    await server.dispose();
    return 0;
  } finally {
    await centre.close();
  }
}
