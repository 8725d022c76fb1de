import { createSourceEventStream, execute, GraphQLError, type ExecutionResult } from 'graphql';
import { makeServer, type Server } from 'graphql-ws';
import { formatErrors, formatResult } from '../api/errors.js';
import type { Updates } from '../centre/watcher.js';
import { Refusal } from '../rules/refusal.js';
import { runCompiled } from './compiled.js';
import {
  COME_BACK,
  greet,
  isSubscription,
  prepare,
  type Connection,
  type Params,
  type Prepared,
} from './connection.js';
import { SKIPPED_ROOT } from './documents.js';
import { abandon, feed } from './feed.js';
import type { Services } from './services.js';

/** The graphql-ws protocol. Whatever goes wrong in an operation ends it alone, never the socket. */
export function makeProtocol(
  { gate, formatError }: Services,
  inFlight: Set<unknown>,
): Server<Connection> {
  const format = (result: ExecutionResult): ReturnType<typeof formatResult> =>
    formatResult(result, formatError);

  return makeServer<Params, Connection>({
    // Bad credentials don't close the socket: each operation is judged by itself.
    onConnect: ({ extra, connectionParams: params }) =>
      greet(extra, params?.authorization ?? params?.Authorization, gate),
    onSubscribe: (context, id, payload) =>
      prepare(context, id, payload).catch((error: Error) => [
        new GraphQLError(error.message, { originalError: error }),
      ]),
    async execute(args) {
      const result = runCompiled(args as Prepared) ?? execute(args);
      inFlight.add(result);
      try {
        return await result;
      } finally {
        inFlight.delete(result);
      }
    },
    // The updates themselves, which `feed` turns into messages.
    subscribe: (args) =>
      createSourceEventStream(args).catch(() => ({
        errors: [new GraphQLError(SKIPPED_ROOT)],
      })) as Promise<ExecutionResult>,
    onOperation({ extra: { socket, subscribed } }, id, _payload, args, outcome) {
      const result = outcome as Updates | ExecutionResult;
      const execution = args as Prepared;
      if (!isSubscription(execution)) return outcome;
      // The client ended it, and may have used its id again, while it was starting.
      if (subscribed.get(id) !== execution) {
        if (Symbol.asyncIterator in result) void result.return?.();
        return abandon();
      }
      if (Symbol.asyncIterator in result) return feed(result, { socket, id, execution, format });
      const cause = result.errors?.[0]?.originalError;
      // An error would end the subscription for good, though the store may be back in a moment.
      if (cause instanceof Refusal && cause.code === 'UNAVAILABLE') {
        socket.close(...COME_BACK.storeLost);
      }
      return result;
    },
    onNext: (_context, _id, _payload, _args, result) => format(result),
    onError: (_context, _id, _payload, errors) => formatErrors(errors, formatError),
  });
}
