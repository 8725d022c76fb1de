import { ApolloServerErrorCode } from '@apollo/server/errors';
import {
  execute,
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  subscribe,
  type ExecutionArgs,
  type GraphQLFormattedError,
} from 'graphql';
import {
  makeServer,
  type Context as Session,
  type Server,
  type SubscribePayload,
} from 'graphql-ws';
import type { WebSocket } from 'ws';
import { afford } from '../api/cost.js';
import { schema } from '../api/schema.js';
import { Refusal } from '../rules/refusal.js';
import { coded, readDocument } from './documents.js';
import type { Visitor } from './gate.js';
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
  /** The ids of its subscriptions, some of which may have ended. */
  readonly subscribed: Set<string>;
  visitor?: Visitor;
}

/** The graphql-ws protocol. Whatever goes wrong in an operation ends it alone, never the socket. */
export function makeProtocol(
  { gate, formatError }: Services,
  inFlight: Set<unknown>,
): Server<Connection> {
  const format = (errors: readonly GraphQLError[]): GraphQLFormattedError[] =>
    errors.map((error) => formatError(error.toJSON(), error));

  return makeServer<Record<string, unknown> | undefined, Connection>({
    // Bad credentials don't close the socket: each operation is judged by itself.
    async onConnect({ extra: connection, connectionParams: params }) {
      connection.visitor = await gate.visitor(
        params?.authorization ?? params?.Authorization,
        connection.address,
      );
      await connection.visitor
        .admit('new sockets')
        .catch(() => connection.socket.close(...COME_BACK.tooMany));
    },
    onSubscribe: (session, id, payload) =>
      prepare(session, id, payload).catch((error: Error) => [
        new GraphQLError(error.message, { originalError: error }),
      ]),
    async execute(args) {
      const result = execute(args);
      inFlight.add(result);
      try {
        return await result;
      } finally {
        inFlight.delete(result);
      }
    },
    subscribe,
    onOperation({ extra: { socket, subscribed } }, id, _payload, _args, result) {
      const cause = 'errors' in result && result.errors?.[0]?.originalError;
      // An error would end the subscription for good, though the store may be back in a moment.
      if (subscribed.has(id) && cause instanceof Refusal && cause.code === 'UNAVAILABLE') {
        socket.close(...COME_BACK.storeLost);
      }
    },
    onNext: (_session, _id, _payload, _args, { data, errors }) => ({
      data,
      errors: errors && format(errors),
    }),
    onError: (_session, _id, _payload, errors) => format(errors),
  });
}

/** The checks that Apollo Server makes over HTTP, in the same order. */
async function prepare(
  {
    extra: { visitor, subscribed },
    subscriptions: running,
  }: Session<Record<string, unknown> | undefined, Connection>,
  id: string,
  { query, operationName, variables }: SubscribePayload,
): Promise<ExecutionArgs | GraphQLError[]> {
  if (!visitor) throw new Error('graphql-ws let an operation through before onConnect.');
  await visitor.admit('operations');
  const document = readDocument(query, visitor.context);
  if (Array.isArray(document)) return document;
  const operation = getOperationAST(document, operationName);
  if (!operation) {
    const error = new GraphQLError('Say which operation to run, with operationName.');
    return [coded(error, ApolloServerErrorCode.OPERATION_RESOLUTION_FAILURE)];
  }
  visitor.context.charge(afford(document, operation, variables));

  for (const other of subscribed) if (other === id || !(other in running)) subscribed.delete(other);
  if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
    if (subscribed.size >= MAX_SUBSCRIPTIONS) {
      throw new Refusal(
        'LIMIT_EXCEEDED',
        `A socket can have at most ${MAX_SUBSCRIPTIONS} subscriptions.`,
      );
    }
    subscribed.add(id);
  }
  return {
    schema,
    document,
    operationName,
    variableValues: variables,
    contextValue: visitor.context,
  };
}
