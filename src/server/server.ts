import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import type { Centre } from '../centre/centre.js';
import { startApollo } from './http/apollo.js';
import { limitArrival, BUILT_IN_TIMEOUTS } from './http/arrival.js';
import { HttpRequest } from './http/request.js';
import { routes } from './http/routes.js';
import { Streams } from './http/streams.js';
import { makeServices } from './services.js';
import type { Settings } from './settings.js';
import { serveSockets } from './socket/sockets.js';

const CLOSE_DEADLINE_MS = 3000;

export interface RunningServer {
  readonly port: number;
  dispose(): Promise<void>;
}

export async function startServer(
  centre: Centre,
  settings: Settings,
  logger: Logger,
): Promise<RunningServer> {
  const services = makeServices(centre, settings, logger);
  const apollo = await startApollo(services);
  const sockets = serveSockets(services);
  const streams = new Streams(services);
  // Longer than a proxy keeps an idle connection, so that it never reuses one that we are closing.
  const http = createServer(
    { IncomingMessage: HttpRequest, keepAliveTimeout: 125_000, ...BUILT_IN_TIMEOUTS },
    routes(services, { apollo, streams, formatError: services.formatError }),
  );
  http.prependListener('request', limitArrival);
  http.on('upgrade', (request, _socket, head) => sockets.upgrade(request, head));

  async function dispose(): Promise<void> {
    const closed = new Promise((resolve) => http.close(resolve));
    // A kept-alive connection is idle only once its answer is out.
    const sweep = setInterval(() => http.closeIdleConnections(), 20);
    // A stalled screen never answers the closing handshake.
    const deadline = setTimeout(() => {
      sockets.terminate();
      http.closeAllConnections();
    }, CLOSE_DEADLINE_MS);
    streams.close();
    await Promise.all([sockets.close(), closed]);
    clearInterval(sweep);
    clearTimeout(deadline);
    await apollo.stop();
  }

  try {
    await listen(http, settings);
  } catch (error) {
    await dispose();
    throw error;
  }
  return { port: (http.address() as AddressInfo).port, dispose };
}

export async function needFreePort(settings: Settings): Promise<void> {
  const probe = createServer();
  await listen(probe, settings);
  await once(probe.close(), 'close');
}

async function listen(http: Server, { port, host }: Settings): Promise<void> {
  try {
    // Room for every screen to come back at once after a restart.
    await once(http.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (cause) {
    throw new Error(`Can’t listen on port ${port}`, { cause });
  }
}
