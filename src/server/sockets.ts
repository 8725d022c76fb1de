import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { handleProtocols } from 'graphql-ws';
import type { Logger } from 'pino';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Context } from '../api/context.js';
import type { FormatError } from '../api/errors.js';
import { MAX_MESSAGE_BYTES } from './graphql-http.js';
import { makeProtocol } from './graphql-ws.js';

// A stock client subscribes again after these, but not after a `complete` or an `error`.
const GOING_AWAY = 1001;
const STORE_LOST = 1012;

export interface Sockets {
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  /** Answers what is in flight, then asks every client to come back later. */
  close(): Promise<void>;
  terminate(): void;
}

export function serveSockets(
  context: Context,
  formatError: FormatError,
  logger: Logger,
  pingMs: number,
): Sockets {
  const { centre } = context;
  const server = new WebSocketServer({
    noServer: true,
    handleProtocols,
    maxPayload: MAX_MESSAGE_BYTES,
  });
  const inFlight = new Set<unknown>();
  const protocol = makeProtocol(context, formatError, inFlight);
  const unanswered = new WeakSet<WebSocket>();
  let closing = false;

  const heartbeat = setInterval(() => {
    for (const socket of server.clients) {
      if (unanswered.has(socket)) socket.terminate();
      unanswered.add(socket);
      socket.ping();
    }
  }, pingMs);

  centre.on('lost', () => {
    for (const socket of server.clients) socket.close(STORE_LOST, 'The store can’t be reached');
  });

  function open(socket: WebSocket): void {
    // ws has closed the socket by now, with the right code.
    socket.on('error', (error) => logger.debug({ err: error }, 'socket fault'));
    socket.on('pong', () => unanswered.delete(socket));
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (data) => new Promise((resolve) => socket.send(data, () => resolve())),
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) =>
          socket.on('message', (data: Buffer) => {
            if (closing) return;
            handle(data.toString()).catch(() => socket.close(4400, 'Unexpected message'));
          }),
      },
      undefined,
    );
    socket.once('close', () => void closed());
  }

  return {
    upgrade: (request, stream, head) => server.handleUpgrade(request, stream, head, open),

    async close() {
      closing = true;
      clearInterval(heartbeat);
      server.close();
      await Promise.allSettled(inFlight);
      // Their answers are sent a few steps after they are known.
      await setImmediate();
      for (const socket of server.clients) socket.close(GOING_AWAY, 'Shutting down');
    },

    terminate() {
      for (const socket of server.clients) socket.terminate();
    },
  };
}
