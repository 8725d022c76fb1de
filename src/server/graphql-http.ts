import type { IncomingMessage, ServerResponse } from 'node:http';
import { HeaderMap, type ApolloServer } from '@apollo/server';
import { ApolloServerErrorCode } from '@apollo/server/errors';
import getRawBody from 'raw-body';
import type { Context } from '../api/context.js';
import { Refusal } from '../rules/refusal.js';
import { refusingWithStatus } from './apollo.js';
import { screenDocument } from './documents.js';
import { replyError } from './reply.js';

export const MAX_MESSAGE_BYTES = 100_000;

/** Hands one request to Apollo Server, and its answer back. */
export async function serveGraphql(
  apollo: ApolloServer<Context>,
  context: Context,
  search: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  let body: unknown;
  try {
    body = await readJson(request);
  } catch (error) {
    // The rest of the body is thrown away, so that a client still sending it can read the answer.
    request.resume();
    if (error instanceof Error && 'status' in error && error.status === 413) {
      throw new Refusal(
        'LIMIT_EXCEEDED',
        `A request can be at most ${MAX_MESSAGE_BYTES / 1000} kB.`,
      );
    }
    const extensions = { code: ApolloServerErrorCode.BAD_REQUEST };
    return replyError(response, { message: 'The body isn’t valid JSON.', extensions });
  }

  const headers = new HeaderMap();
  for (const [name, value] of Object.entries(request.headers)) headers.set(name, String(value));
  const answer = await apollo.executeHTTPGraphQLRequest({
    httpGraphQLRequest: { method: request.method ?? 'GET', headers, search, body },
    async context() {
      const source = body
        ? (body as { query?: unknown }).query
        : new URLSearchParams(search).get('query');
      if (typeof source === 'string') {
        await refusingWithStatus(() => screenDocument(source, context));
      }
      return context;
    },
  });
  if (answer.body.kind !== 'complete') throw new Error('The schema has no @defer or @stream.');

  response.statusCode = answer.status ?? 200;
  for (const [name, value] of answer.headers) response.setHeader(name, value);
  response.setHeader('cache-control', 'no-store');
  response.end(answer.body.string);
}

/** Apollo explains a missing body or a wrong content type itself. */
async function readJson(request: IncomingMessage): Promise<unknown> {
  if (request.method !== 'POST') return undefined;
  const length = request.headers['content-length'];
  const text = await getRawBody(request, { length, limit: MAX_MESSAGE_BYTES, encoding: 'utf-8' });
  return /^application\/json\b/i.test(request.headers['content-type'] ?? '')
    ? JSON.parse(text)
    : undefined;
}
