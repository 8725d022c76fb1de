import type { IncomingMessage, ServerResponse } from 'node:http';
import { HeaderMap, type ApolloServer, type HTTPGraphQLResponse } from '@apollo/server';
import { ApolloServerErrorCode } from '@apollo/server/errors';
import Negotiator from 'negotiator';
import getRawBody from 'raw-body';
import { Refusal } from '../../rules/refusal.js';
import { COST_OF_A_CHARACTER, MAX_MESSAGE_BYTES, screenDocument } from '../operation/documents.js';
import type { Holder } from '../operation/holdings.js';
import type { Ticket, Visitor } from '../operation/visitor.js';
import { refusingWithStatus } from './apollo.js';
import { holderOf, replyError, whenDone } from './reply.js';

/** What Apollo Server can answer in. */
const MEDIA_TYPES = ['application/json', 'application/graphql-response+json'];
const SPELT_OUT = MEDIA_TYPES.map((type) => `${type}; charset=utf-8`);

const COST_OF_A_REQUEST = 200;

const extensions = { code: ApolloServerErrorCode.BAD_REQUEST };

/** Hands one request to Apollo Server, and its answer back. */
export async function serveGraphql(
  apollo: ApolloServer<Ticket>,
  visitor: Visitor,
  search: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  // Apollo Server would refuse only after it had made the change.
  if (request.headers.accept && !new Negotiator(request).mediaType(SPELT_OUT)) {
    const message = `Accept must allow ${MEDIA_TYPES.join(' or ')}.`;
    return replyError(response, { message, extensions }, 406);
  }
  const holder = holderOf(response);
  const text = await readBody(request, visitor, holder);
  const bytes = text.length + search.length;
  const ticket = visitor.begin(holder, bytes, () => request.socket.destroyed);
  try {
    await visitor.share.wait('messages', COST_OF_A_REQUEST + COST_OF_A_CHARACTER * bytes);
    const body = bodyIn(text, request);
    if (body instanceof SyntaxError) {
      return replyError(response, { message: 'The body isn’t valid JSON.', extensions });
    }
    const headers = new HeaderMap();
    for (const [name, value] of Object.entries(request.headers)) headers.set(name, String(value));
    const answer = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method: request.method ?? 'GET', headers, search, body },
      async context() {
        const source = body ? body.query : new URLSearchParams(search).get('query');
        if (typeof source === 'string') {
          await refusingWithStatus(() => screenDocument(source, visitor.rate));
        }
        return ticket;
      },
    });
    if (answer.body.kind !== 'complete') throw new Error('The schema has no @defer or @stream.');

    const { string } = answer.body;
    response.statusCode = statusOf(answer, string, request);
    for (const [name, value] of answer.headers) response.setHeader(name, value);
    response.setHeader('cache-control', 'no-store');
    whenDone(response, visitor.holdings.hold(holder, string.length));
    response.end(string);
  } finally {
    ticket.end();
  }
}

async function readBody(
  request: IncomingMessage,
  visitor: Visitor,
  holder: Holder,
): Promise<string> {
  if (request.method !== 'POST') return '';
  const length = request.headers['content-length'];
  const limit = MAX_MESSAGE_BYTES;
  const release = visitor.holdings.hold(holder, Math.min(Number(length ?? limit), limit));
  try {
    return await getRawBody(request, { length, limit, encoding: 'utf-8' });
  } catch (error) {
    // The rest of the body is thrown away, so that a client still sending it can read the answer.
    request.resume();
    if (!(error instanceof Error && 'status' in error && error.status === 413)) return '';
    throw new Refusal('LIMIT_EXCEEDED', `A request can be at most ${limit / 1000} kB.`);
  } finally {
    release();
  }
}

/** Apollo Server explains a missing body or a wrong content type itself. */
function bodyIn(
  text: string,
  request: IncomingMessage,
): { query?: unknown } | SyntaxError | undefined {
  const isJson = /^application\/json\b/i.test(request.headers['content-type'] ?? '');
  if (request.method !== 'POST' || !isJson) return undefined;
  try {
    return JSON.parse(text) as { query?: unknown };
  } catch (error) {
    return error as SyntaxError;
  }
}

const MISTAKES_IN_A_DOCUMENT = /"code":"(GRAPHQL_(PARSE|VALIDATION)_FAILED|BAD_USER_INPUT)"/;

/** GraphQL over HTTP wants 200 for a mistake in a document, where the client asks for plain JSON by name. */
function statusOf(
  { status = 200 }: HTTPGraphQLResponse,
  body: string,
  request: IncomingMessage,
): number {
  if (status !== 400 || !MISTAKES_IN_A_DOCUMENT.test(body)) return status;
  return /^application\/json\s*(;[^,]*)?$/i.test(request.headers.accept ?? '') ? 200 : status;
}
