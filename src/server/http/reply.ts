import type { IncomingMessage, ServerResponse } from 'node:http';
import type { GraphQLFormattedError } from 'graphql';
import Negotiator from 'negotiator';
import type { RefusalCode } from '../../rules/refusal.js';
import type { Holder } from '../rations/holdings.js';
import { Ticket } from '../rations/ticket.js';
import type { Visitor } from '../rations/visitor.js';

const JSON_TYPES = ['application/json', 'application/graphql-response+json'].map(
  (type) => `${type}; charset=utf-8`,
);

const STATUSES: Partial<Record<string, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  LIMIT_EXCEEDED: 413,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
  INTERNAL_SERVER_ERROR: 500,
} satisfies Partial<Record<RefusalCode | 'INTERNAL_SERVER_ERROR', number>>;

/** Which of GraphQL's two media types the client takes, if either. */
export function jsonTypeFor(request: IncomingMessage): string | undefined {
  if (!request.headers.accept) return 'application/json';
  return new Negotiator(request).mediaType(JSON_TYPES)?.split(';')[0];
}

export function httpStatusFor([error]: readonly GraphQLFormattedError[]): number {
  return STATUSES[String(error?.extensions?.code)] ?? 400;
}

/** Turns a request down with a GraphQL body, so that a client has one kind of error to read. */
export function replyErrors(
  response: ServerResponse,
  errors: readonly GraphQLFormattedError[],
  status = httpStatusFor(errors),
): void {
  if (status === 429) response.setHeader('retry-after', 1);
  if (status === 401) response.setHeader('www-authenticate', 'Bearer');
  const type = jsonTypeFor(response.req) ?? 'application/json';
  reply(response, status, type, JSON.stringify({ errors }));
}

export function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response.statusCode = status;
  response.setHeader('content-type', `${type}; charset=utf-8`);
  response.end(body);
}

export function holderOf({ req: { socket } }: ServerResponse): Holder {
  return { drop: () => socket.destroy() };
}

export function ticketFor(response: ServerResponse, visitor: Visitor, bytes: number): Ticket {
  return new Ticket(visitor, holderOf(response), bytes, () => response.req.socket.destroyed);
}

/** Calls back once the answer is out, or its client has gone, or the function that this returns is called. */
export function whenDone(response: ServerResponse, cleanUp: () => void): () => void {
  // An answer that is queued behind another on its connection never hears that the client has gone.
  const { socket } = response.req;
  const done = (): void => {
    socket.off('close', done);
    response.off('finish', done);
    cleanUp();
  };
  socket.setMaxListeners(0).on('close', done);
  response.on('finish', done);
  if (socket.destroyed) done();
  return done;
}
