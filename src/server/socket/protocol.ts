import { GraphQLError, type ExecutionArgs, type ExecutionResult } from 'graphql';
import { makeServer, type Server } from 'graphql-ws';
import { formatErrors, formatResult, type FormatError } from '../../api/errors.js';
import { schema } from '../../api/schema.js';
import type { Connection } from './connection.js';
import type { Answer } from './operation.js';

/**
 * The graphql-ws protocol: the handshake, pings, and each operation's id, answer, errors and end.
 * Whatever goes wrong in an operation ends it alone, never the socket.
 */
export function makeProtocol(formatError: FormatError): Server<Connection> {
  const resultOf = (args: ExecutionArgs): ExecutionResult =>
    (args as ExecutionArgs & Answer).result;

  return makeServer<undefined, Connection>({
    // Only this hook can end an operation with an `error` message, so the whole operation runs in it.
    onSubscribe: ({ extra }, id, payload) =>
      extra.run(id, payload).then(
        (answer) => (Array.isArray(answer) ? answer : { schema, ...answer }),
        (error: Error) => [new GraphQLError(error.message, { originalError: error })],
      ),
    execute: resultOf,
    subscribe: resultOf,
    onNext: (_context, _id, _payload, _args, result) => formatResult(result, formatError),
    onError: (_context, _id, _payload, errors) => formatErrors(errors, formatError),
  });
}
