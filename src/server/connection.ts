// What a socket, and each operation on it, must pass to be let in.
import { ApolloServerErrorCode } from '@apollo/server/errors';
import { getOperationAST, GraphQLError, OperationTypeNode, type ExecutionArgs } from 'graphql';
import type { Context as ProtocolContext, SubscribePayload } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { afford } from '../api/cost.js';
import { schema } from '../api/schema.js';
import { Refusal } from '../rules/refusal.js';
import type { Execution } from './compiled.js';
import { coded, readDocument } from './documents.js';
import type { Gate, Visitor } from './gate.js';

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

export type Params = Record<string, unknown> | undefined;

/** graphql-ws hands back whatever `prepare` gave it. */
export type Prepared = ExecutionArgs & Execution;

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
export async function prepare(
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

  for (const other of subscribed.keys()) {
    if (other === id || !(other in subscriptions)) subscribed.delete(other);
  }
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

export function isSubscription({ operation }: Execution): boolean {
  return operation.operation === OperationTypeNode.SUBSCRIPTION;
}
