// Starts a whole server, for `serve` and for the command.
import { isIPv6 } from 'node:net';
import type { Logger } from 'pino';
import { Centre } from './centre/centre.js';
import { startDemo } from './demo/demo.js';
import { readLanes } from './game/lane-list.js';
import { logTo } from './server/log.js';
import { needFreePort, startServer, type RunningServer } from './server/server.js';
import { checkSettings, DEFAULTS, readOrigin, type Names } from './server/settings.js';
import { tokenKeptIn } from './server/token-file.js';
import { isLoopback } from './store/loopback.js';
import { describeStore, isFile, openStore } from './store/open.js';
import type { OnProgress } from './store/rebuild.js';

/** The settings of `pinfall serve`, with the same defaults. None is read from the environment. */
export interface ServeOptions {
  /** 4000 by default. 0 takes a free one. */
  readonly port?: number;
  /** 127.0.0.1 by default. On any but loopback with no `token`, one is made: see `tokenFile`. */
  readonly host?: string;
  /** A SQLite file, `:memory:` or a `postgres://` URL. `pinfall.db` by default. */
  readonly db?: string;
  /** The centre's lanes, such as `'1-24'` or `['left', 'right']`. By default any name will do. */
  readonly lanes?: string | readonly (string | number)[];
  /** The desk token: 16 or more ASCII characters. */
  readonly token?: string;
  /** Reading needs the token or a key too. */
  readonly private?: boolean;
  /** Other web origins that may call the API. */
  readonly allowOrigin?: string | readonly string[];
  /** Take the client's address and scheme from the proxy in front. */
  readonly trustProxy?: boolean;
  /** Operations a second from one visitor. 1000 by default. */
  readonly rateLimit?: number;
  /** Simulated bowlers, in memory. It takes no other `db`. */
  readonly demo?: boolean;
  /** Where its log goes, as lines of JSON, such as `process.stderr`. By default it keeps none. */
  readonly log?: { write(line: string): unknown };
}

export interface Server {
  /** Such as `http://127.0.0.1:4000`. The API is at `/graphql` under it. */
  readonly url: string;
  /** The SQLite file's full path, `:memory:`, or the URL without its password and query. */
  readonly store: string;
  /** There was no store there before this start. */
  readonly isNewStore: boolean;
  /** The file that holds the desk token, if the server keeps its own. */
  readonly tokenFile?: string;
  /** Answers what is in flight, then closes every connection and the store. */
  readonly close: () => Promise<void>;
}

export async function launch(options: ServeOptions, names: Names): Promise<Server> {
  const { host = DEFAULTS.host, port = DEFAULTS.port, demo, log } = options;
  const db = options.db ?? (demo ? ':memory:' : DEFAULTS.db);
  if (demo && db !== ':memory:') {
    throw new Error(`A demo keeps no game, so ${names.demo} can’t be used with ${names.db}.`);
  }
  const lanes = readLanes([options.lanes ?? []].flat().join());
  const allowOrigin = [options.allowOrigin ?? []].flat().map(readOrigin);
  const settings = { ...options, host, port, allowOrigin, names };
  checkSettings(settings, isFile(db));
  const store = describeStore(db);
  const tokenFile = options.token === undefined && !isLoopback(host) ? `${store}.token` : undefined;

  const logger = logTo(log);
  let isNewStore = false;
  const database = await openStore(db, {
    onNewStore: () => (isNewStore = true),
    // A busy port may be the old release, still running, which an upgrade would stop.
    beforeUpgrade: () => needFreePort(settings),
    onCopy: (copy) => logger.info({ copy }, 'kept a copy of the store as it was'),
    onProgress: upgradeLog(logger),
  });
  const centre = await Centre.open(database, lanes).catch(async (cause: unknown) => {
    await database.close();
    throw new Error('Can’t read the store', { cause });
  });
  async function start(): Promise<RunningServer> {
    // Under the store's lock, so that two first starts agree on it.
    const token = tokenFile
      ? await database.write(async () => tokenKeptIn(tokenFile))
      : options.token;
    return startServer(centre, { ...settings, token }, logger);
  }
  const server = await start().catch(async (error: unknown) => {
    await centre.close();
    throw error;
  });
  const stopDemo = demo ? startDemo(centre, lanes, logger) : null;
  logger.info({ host, port: server.port, store, isNewStore, tokenFile }, 'serving');

  async function close(): Promise<void> {
    stopDemo?.();
    await server.dispose().finally(() => centre.close());
  }
  let closing: Promise<void> | undefined;
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${server.port}`,
    store,
    isNewStore,
    tokenFile,
    close: () => (closing ??= close()),
  };
}

/** A line for each twentieth of an upgrade, since a large store takes minutes. */
function upgradeLog(logger: Logger): OnProgress {
  let logged = -1;
  return (done, all) => {
    const percent = Math.floor((20 * done) / all) * 5;
    if (percent > logged) logger.info({ percent, done, all }, 'upgrading the store');
    logged = percent;
  };
}
