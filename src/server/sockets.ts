import { ServerResponse, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { CloseCode, handleProtocols } from 'graphql-ws';
import { WebSocketServer, type WebSocket } from 'ws';
import { badInput } from '../rules/refusal.js';
import { COME_BACK, greet, type Connection } from './connection.js';
import { MAX_MESSAGE_BYTES } from './graphql-http.js';
import { makeProtocol } from './graphql-ws.js';
import { addressOf, checkOrigin } from './origin.js';
import { replyError } from './reply.js';
import { splitUrl } from './request.js';
import type { Services } from './services.js';

const PING_MS = 15_000;
const GREETING_MS = 1000;
/** Subscriptions wait for a slow reader. This stops one that keeps asking and never reads. */
const MAX_UNSENT_BYTES = 16_000_000;

export interface Sockets {
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  /** Answers what is in flight, then asks every client to come back later. */
  close(): Promise<void>;
  terminate(): void;
}

export function serveSockets(services: Services): Sockets {
  const { centre, settings, gate, metrics, logger, formatError } = services;
  const server = new WebSocketServer({
    noServer: true,
    handleProtocols,
    maxPayload: MAX_MESSAGE_BYTES,
  });
  const inFlight = new Set<unknown>();
  const protocol = makeProtocol(services, inFlight);
  const stopPinging = dropSilentPeers(server, settings.pingMs ?? PING_MS);
  let closing = false;

  centre.on('lost', () => server.clients.forEach((socket) => socket.close(...COME_BACK.storeLost)));

  function open(socket: WebSocket, request: IncomingMessage): void {
    // ws has closed the socket by now, with the right code.
    socket.on('error', (error) => logger.debug({ err: error }, 'socket fault'));
    if (centre.lost) return socket.close(...COME_BACK.storeLost);
    const connection: Connection = {
      socket,
      address: addressOf(request, settings),
      subscribed: new Map(),
    };
    // One that says nothing is counted too.
    const silence = setTimeout(
      () => void (connection.visitor ?? greet(connection, null, gate)),
      GREETING_MS,
    );
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (data) => send(socket, data),
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) =>
          socket.on('message', (data: Buffer) => {
            if (closing || socket.readyState !== socket.OPEN) return;
            handle(data.toString()).catch(() =>
              socket.close(CloseCode.BadRequest, 'Unexpected message'),
            );
          }),
      },
      connection,
    );
    metrics.sockets.inc();
    socket.once('close', () => {
      metrics.sockets.dec();
      void closed();
      clearTimeout(silence);
    });
  }

  return {
    upgrade(request, stream, head) {
      try {
        checkOrigin(request, settings);
        if (splitUrl(request)[0] !== '/graphql') throw badInput('The socket is at /graphql.');
        server.handleUpgrade(request, stream, head, open);
      } catch (error) {
        replyError(responseTo(request), formatError({ message: '' }, error));
      }
    },

    async close() {
      closing = true;
      stopPinging();
      server.close();
      await Promise.allSettled(inFlight);
      // Their answers are sent a few steps after they are known.
      await setImmediate();
      server.clients.forEach((socket) => socket.close(...COME_BACK.shutdown));
    },

    terminate: () => server.clients.forEach((socket) => socket.terminate()),
  };
}

function send(socket: WebSocket, data: string): Promise<void> {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
  return new Promise((resolve) => socket.send(data, () => resolve()));
}

function dropSilentPeers(server: WebSocketServer, pingMs: number): () => void {
  const unanswered = new WeakSet<WebSocket>();
  const timer = setInterval(() => {
    for (const socket of server.clients) {
      if (unanswered.has(socket)) socket.terminate();
      unanswered.add(socket);
      socket.once('pong', () => unanswered.delete(socket)).ping();
    }
  }, pingMs);
  return () => clearInterval(timer);
}

/** Node gives an upgrade no response of its own to be refused with. */
function responseTo(request: IncomingMessage): ServerResponse {
  const { socket } = request;
  const response = new ServerResponse(request);
  response.shouldKeepAlive = false;
  response.assignSocket(socket.on('error', () => socket.destroy()));
  return response.on('finish', () => socket.destroySoon());
}
