import type { ServerResponse } from 'node:http';

/** Turns a request down with a GraphQL body, so that a client has one kind of error to read. */
export function replyError(
  response: ServerResponse,
  status: number,
  code: string,
  message: string,
): void {
  reply(
    response,
    status,
    'application/json',
    JSON.stringify({ errors: [{ message, extensions: { code } }] }),
  );
}

export function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response.statusCode = status;
  response.setHeader('content-type', `${type}; charset=utf-8`);
  response.end(body);
}
