import type { ServerResponse } from 'node:http';
import type { RefusalCode } from '../rules/refusal.js';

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
export function replyError(response: ServerResponse, error: Failure): void {
  const status = STATUSES[String(error.extensions?.code)] ?? 400;
  if (status === 429) response.setHeader('retry-after', 1);
  if (status === 401) response.setHeader('www-authenticate', 'Bearer');
  reply(response, status, 'application/json', JSON.stringify({ errors: [error] }));
}

export function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response.statusCode = status;
  response.setHeader('content-type', `${type}; charset=utf-8`);
  response.end(body);
}
