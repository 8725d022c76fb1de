import { ServerResponse, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { GraphQLFormattedError } from 'graphql';
import { handleProtocols } from 'graphql-ws';
import { WebSocketServer, type WebSocket } from 'ws';
import { badInput } from '../../rules/refusal.js';
import { replyErrors } from '../http/reply.js';
import { splitUrl } from '../http/request.js';
import { MAX_MESSAGE_BYTES } from '../operation/documents.js';
import { addressOf, checkOrigin } from '../origin.js';
import type { Services } from '../services.js';
import { DEFAULTS } from '../settings.js';
import { COME_BACK, Connection } from './connection.js';
import { makeProtocol } from './protocol.js';

interface Sockets {
  upgrade(request: IncomingMessage, head: Buffer): void;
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
  const protocol = makeProtocol(formatError);
  const connections = new Set<Connection>();
  const stopPinging = dropSilentPeers(server, settings.pingMs ?? DEFAULTS.pingMs);

  const sendAllAway = (): void => connections.forEach((each) => each.close(...COME_BACK.storeLost));
  centre.news.on('lost', sendAllAway).on('fault', sendAllAway);

  function open(socket: WebSocket, request: IncomingMessage): void {
    // ws has closed the socket by now, with the right code.
    socket.on('error', (error) => logger.debug({ err: error }, 'socket fault'));
    if (centre.lost) return socket.close(...COME_BACK.storeLost);
    const { authorization } = request.headers;
    const handshake = { address: addressOf(request, settings), authorization };
    const connection = new Connection(socket, handshake, gate, protocol);
    connections.add(connection);
    metrics.sockets.set(connections.size);
    socket.once('close', () => {
      connections.delete(connection);
      metrics.sockets.set(connections.size);
    });
  }

  return {
    upgrade(request, head) {
      try {
        checkOrigin(request, settings);
        if (splitUrl(request)[0] !== '/graphql') throw badInput('The socket is at /graphql.');
        server.handleUpgrade(request, request.socket, head, open);
      } catch (error) {
        refuseUpgrade(request, formatError({ message: '' }, error));
      }
    },

    async close() {
      stopPinging();
      server.close();
      await Promise.all([...connections].map((connection) => connection.finish()));
      for (const connection of connections) connection.close(...COME_BACK.shutdown);
    },

    terminate: () => server.clients.forEach((socket) => socket.terminate()),
  };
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
function refuseUpgrade(request: IncomingMessage, error: GraphQLFormattedError): void {
  const socket: Socket = request.socket.on('error', () => socket.destroy());
  const response = new ServerResponse(request).on('finish', () => socket.destroySoon());
  response.shouldKeepAlive = false;
  try {
    response.assignSocket(socket);
    replyErrors(response, [error]);
  } catch {
    // The answer to an earlier request still has the socket.
    socket.destroy();
  }
}
