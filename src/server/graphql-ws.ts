import { ApolloServerErrorCode } from '@apollo/server/errors';
import {
  createSourceEventStream,
  execute,
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import {
  makeServer,
  type Context as ProtocolContext,
  type Server,
  type SubscribePayload,
} from 'graphql-ws';
import type { WebSocket } from 'ws';
import { afford } from '../api/cost.js';
import { formatErrors, formatResult } from '../api/errors.js';
import { schema } from '../api/schema.js';
import { Refusal } from '../rules/refusal.js';
import { runCompiled, type Execution } from './compiled.js';
import { coded, readDocument, SKIPPED_ROOT } from './documents.js';
import { abandon, feed, type Updates } from './feed.js';
import type { Gate, Visitor } from './gate.js';
import type { Services } from './services.js';

const MAX_SUBSCRIPTIONS = 200;

/** A stock client subscribes again after these, but not after a `complete` or an `error`. */
export const COME_BACK = {
  shutdown: [1001, 'Shutting down'],
  storeLost: [1012, 'The store can’t be reached'],
  tooMany: [1013, 'Too many new sockets'],
} as const;

/** What is known of one socket. */
export interface Connection {
  readonly socket: WebSocket;
  readonly address: string;
  /** Its subscriptions by id, some of which may have ended. */
  readonly subscribed: Map<string, Execution>;
  visitor?: Visitor;
}

type Params = Record<string, unknown> | undefined;

/** graphql-ws hands back whatever `prepare` gave it. */
type Prepared = ExecutionArgs & Execution;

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
      if (subscribed.get(id) !== execution) {
        if (Symbol.asyncIterator in result) void result.return?.();
        return abandon();
      }
      if (Symbol.asyncIterator in result) return feed(result, { socket, id, execution, format });
      const cause = result.errors?.[0]?.originalError;
      // An error would end the subscription for good, though the store may be back in a moment.
      if (cause instanceof Refusal && cause.code === 'UNAVAILABLE')
        socket.close(...COME_BACK.storeLost);
      return result;
    },
    onNext: (_context, _id, _payload, _args, result) => format(result),
    onError: (_context, _id, _payload, errors) => formatErrors(errors, formatError),
  });
}

/** A socket is counted once its credentials are known, since the desk's are exempt. */
export async function greet(
  connection: Connection,
  authorization: unknown,
  gate: Gate,
): Promise<void> {
  connection.visitor = await gate.visitor(authorization, connection.address);
  await connection.visitor
    .admit('new sockets')
    .catch(() => connection.socket.close(...COME_BACK.tooMany));
}

/** The checks that are made over HTTP, in the same order. */
async function prepare(
  { extra: { visitor, subscribed }, subscriptions }: ProtocolContext<Params, Connection>,
  id: string,
  { query, operationName, variables }: SubscribePayload,
): Promise<Prepared | GraphQLError[]> {
  if (!visitor) throw new Error('graphql-ws let an operation through before onConnect.');
  await visitor.admit('operations');
  const { context } = visitor;
  const document = readDocument(query, context);
  if (Array.isArray(document)) return document;
  const operation = getOperationAST(document, operationName);
  if (!operation) {
    const error = new GraphQLError('Say which operation to run, with operationName.');
    return [coded(error, ApolloServerErrorCode.OPERATION_RESOLUTION_FAILURE)];
  }

  const prepared = {
    schema,
    document,
    operation,
    operationName,
    variableValues: variables,
    contextValue: context,
  };
  await context.charge(afford(prepared));

  for (const other of subscribed.keys())
    if (other === id || !(other in subscriptions)) subscribed.delete(other);
  if (!isSubscription(prepared)) return prepared;
  if (subscribed.size >= MAX_SUBSCRIPTIONS) {
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `A socket can have at most ${MAX_SUBSCRIPTIONS} subscriptions.`,
    );
  }
  subscribed.set(id, prepared);
  return prepared;
}

function isSubscription({ operation }: Execution): boolean {
  return operation.operation === OperationTypeNode.SUBSCRIPTION;
}
