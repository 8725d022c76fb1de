import type { ServerResponse } from 'node:http';
import type { RefusalCode } from '../../rules/refusal.js';
import type { Holder } from '../operation/holdings.js';

const STATUSES: Partial<Record<string, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  LIMIT_EXCEEDED: 413,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
  INTERNAL_SERVER_ERROR: 500,
} satisfies Partial<Record<RefusalCode | 'INTERNAL_SERVER_ERROR', number>>;

export interface Failure {
  readonly message: string;
  readonly extensions?: { readonly code?: unknown };
}

/** Turns a request down with a GraphQL body, so that a client has one kind of error to read. */
export function replyError(
  response: ServerResponse,
  error: Failure,
  status = STATUSES[String(error.extensions?.code)] ?? 400,
): void {
  if (status === 429) response.setHeader('retry-after', 1);
  if (status === 401) response.setHeader('www-authenticate', 'Bearer');
  reply(response, status, 'application/json', JSON.stringify({ errors: [error] }));
}

export function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response.statusCode = status;
  response.setHeader('content-type', `${type}; charset=utf-8`);
  response.end(body);
}

export function holderOf({ req: { socket } }: ServerResponse): Holder {
  return { drop: () => socket.destroy() };
}

/** Calls back once the answer is out, or its client has gone. */
export function whenDone(response: ServerResponse, cleanUp: () => void): void {
  // An answer that is queued behind another on its connection never hears that the client has gone.
  const { socket } = response.req;
  if (socket.destroyed) return cleanUp();
  const done = (): void => {
    socket.off('close', done);
    cleanUp();
  };
  socket.setMaxListeners(0).on('close', done);
  response.once('finish', done);
}
