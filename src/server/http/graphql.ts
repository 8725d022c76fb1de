import type { IncomingMessage, ServerResponse } from 'node:http';
import { HeaderMap } from '@apollo/server';
import { ApolloServerErrorCode as Code } from '@apollo/server/errors';
import { OperationTypeNode, type GraphQLFormattedError } from 'graphql';
import { asErrors, formatErrors, type FormatError } from '../../api/errors.js';
import { Refusal } from '../../rules/refusal.js';
import { admit, type Asked } from '../operation/admit.js';
import { MAX_MESSAGE_BYTES } from '../operation/documents.js';
import { COST_OF_A_CHARACTER } from '../rations/rate.js';
import type { Visitor } from '../rations/visitor.js';
import type { Apollo } from './apollo.js';
import { endStream, takesEventStream } from './event-stream.js';
import { holderOf, jsonTypeFor, replyErrors, httpStatusFor, ticketFor, whenDone } from './reply.js';
import { readBody, splitUrl } from './request.js';
import type { Streams } from './streams.js';

const COST_OF_A_REQUEST = 200;

const utf8 = new TextDecoder();

const MISTAKES_IN_AN_OPERATION: unknown[] = [
  Code.GRAPHQL_PARSE_FAILED,
  Code.GRAPHQL_VALIDATION_FAILED,
  Code.OPERATION_RESOLUTION_FAILURE,
  Code.BAD_USER_INPUT,
];

export interface Endpoint {
  readonly apollo: Apollo;
  readonly streams: Streams;
  readonly formatError: FormatError;
}

/** Admits one request. A subscription becomes a stream, and Apollo Server answers anything else. */
export async function serveGraphql(
  { apollo, streams, formatError }: Endpoint,
  visitor: Visitor,
  response: ServerResponse,
): Promise<void> {
  const { req: request } = response;
  // Accept is checked first, since Apollo Server would refuse it only after making the change.
  const takesJson = jsonTypeFor(request) !== undefined;
  if (!takesJson && !takesEventStream(request)) {
    const message =
      'Accept must allow application/json, application/graphql-response+json or text/event-stream.';
    return refuseRequest(response, message, 406);
  }
  const [, search] = splitUrl(request);
  const body =
    request.method === 'POST' && (await readBody(response, visitor, MAX_MESSAGE_BYTES, tooLarge));
  // TextDecoder drops the byte-order mark that Windows tools put first.
  const text = body ? utf8.decode(body) : '';
  const bytes = text.length + search.length;
  const ticket = ticketFor(response, visitor, bytes);
  try {
    await visitor.share.wait('messages', COST_OF_A_REQUEST + COST_OF_A_CHARACTER * bytes);
    const asked = askedIn(request, text, search);
    if (asked instanceof Error) return refuseRequest(response, 'The request isn’t valid JSON.');
    const admitted =
      typeof asked?.query === 'string' ? await admit(asked, ticket).catch(asErrors) : undefined;
    if (Array.isArray(admitted)) {
      return refuseOperation(response, formatErrors(admitted, formatError));
    }
    if (admitted?.operation.operation === OperationTypeNode.SUBSCRIPTION) {
      if (takesEventStream(request)) return await streams.open(admitted, ticket, response);
      return refuseRequest(
        response,
        'To subscribe, accept text/event-stream, or open a WebSocket to this same path.',
      );
    }

    const headers = new HeaderMap();
    for (const name of ['accept', 'content-type'] as const) {
      if (request.headers[name]) headers.set(name, request.headers[name]);
    }
    if (!takesJson) headers.delete('accept');
    const answer = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method: request.method ?? 'GET', headers, search, body: asked },
      context: async () => Object.assign(ticket.context, { admitted }),
    });
    if (answer.body.kind !== 'complete') throw new Error('The schema has no @defer or @stream.');
    response.statusCode = answer.status ?? 200;
    if (!takesJson && response.statusCode === 200) return endStream(response, answer.body.string);
    for (const [name, value] of answer.headers) response.setHeader(name, value);
    response.end(answer.body.string);
  } finally {
    if (!ticket.isKept) ticket.release();
    const unsent = response.writableEnded ? response.writableLength : 0;
    if (unsent > 0) whenDone(response, visitor.holdings.hold(holderOf(response), unsent));
  }
}

/**
 * The operation in a request, of unchecked shape. Apollo Server checks that, and explains a wrong
 * method or content type.
 */
function askedIn(request: IncomingMessage, body: string, search: string): Asked | Error | null {
  try {
    if (request.method === 'POST') {
      const isJson = /^application\/json\b/i.test(request.headers['content-type'] ?? '');
      return isJson ? (JSON.parse(body) as Asked) : null;
    }
    if (request.method !== 'GET') return null;
    const { variables = '{}', ...rest } = Object.fromEntries(new URLSearchParams(search));
    return { ...rest, variables: JSON.parse(variables) as unknown } as Asked;
  } catch (error) {
    return error as Error;
  }
}

/** GraphQL over HTTP wants 200 for a mistake in an operation, where the client asks for plain JSON by name. */
function refuseOperation(response: ServerResponse, errors: GraphQLFormattedError[]): void {
  const code = errors[0]?.extensions?.code;
  // `EventSource` would show nothing of any other status's body.
  if (!jsonTypeFor(response.req) && code !== 'RATE_LIMITED') {
    return endStream(response, JSON.stringify({ errors }));
  }
  const wantsPlainJson = /^application\/json\s*(;[^,]*)?$/i.test(response.req.headers.accept ?? '');
  if (wantsPlainJson && MISTAKES_IN_AN_OPERATION.includes(code)) replyErrors(response, errors, 200);
  // Only a body's size is worth a 413.
  else replyErrors(response, errors, code === 'LIMIT_EXCEEDED' ? 400 : httpStatusFor(errors));
}

function refuseRequest(response: ServerResponse, message: string, status = 400): void {
  replyErrors(response, [{ message, extensions: { code: Code.BAD_REQUEST } }], status);
}

function tooLarge(): Refusal {
  return new Refusal('LIMIT_EXCEEDED', `A request can be at most ${MAX_MESSAGE_BYTES / 1000} kB.`);
}
