import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import type { Context } from '../api/context.js';
import { errorFormatter } from '../api/errors.js';
import type { Centre } from '../centre/centre.js';
import { startApollo } from './apollo.js';
import { serveGraphql } from './graphql-http.js';
import { sendAsset, sendPage } from './pages.js';
import { reply, replyError } from './reply.js';
import { serveSockets } from './sockets.js';

const CLOSE_DEADLINE_MS = 3000;

export interface Settings {
  readonly host: string;
  readonly port: number;
  readonly pingMs?: number;
}

export interface RunningServer {
  readonly port: number;
  dispose(): Promise<void>;
}

export async function startServer(
  centre: Centre,
  settings: Settings,
  logger: Logger,
): Promise<RunningServer> {
  const context: Context = {
    centre,
    author: { scope: 'desk', permit: () => undefined, permitReplay: () => undefined },
  };
  const formatError = errorFormatter(logger);
  const apollo = await startApollo(logger, formatError);
  const sockets = serveSockets(context, formatError, logger, settings.pingMs ?? 15_000);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, search } = new URL(request.url ?? '/', 'http://pinfall');
    if (pathname.startsWith('/assets/'))
      return sendAsset(pathname.slice('/assets'.length), request, response);
    if (/^\/(lane\/[^/]+(\/console)?\/?|game\/[^/]+\/?)?$/.test(pathname))
      return sendPage('app', request, response);
    if (pathname !== '/graphql')
      return reply(response, 404, 'text/plain', 'There is nothing here.\n');
    if (request.method === 'GET' && request.headers.accept?.includes('text/html')) {
      return sendPage('graphiql', request, response);
    }
    return serveGraphql(apollo, context, search, request, response);
  }

  const http = createServer((request, response) => {
    route(request, response).catch((error: unknown) => {
      logger.error({ err: error }, 'internal fault');
      replyError(response, 500, 'INTERNAL_SERVER_ERROR', 'Internal server error.');
    });
  });
  http.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));

  async function dispose(): Promise<void> {
    const closed = new Promise((resolve) => http.close(resolve));
    // A kept-alive connection is idle only once its answer is out.
    const sweep = setInterval(() => http.closeIdleConnections(), 20);
    // A stalled screen never answers the closing handshake.
    const deadline = setTimeout(() => {
      sockets.terminate();
      http.closeAllConnections();
    }, CLOSE_DEADLINE_MS);
    await Promise.all([sockets.close(), closed]);
    clearInterval(sweep);
    clearTimeout(deadline);
    await apollo.stop();
  }

  try {
    await once(http.listen(settings.port, settings.host), 'listening');
  } catch (error) {
    await dispose();
    throw error;
  }
  return { port: (http.address() as AddressInfo).port, dispose };
}
