// What graphql-ws does with an operation: admit it, run it, and send its result or its errors.
import {
  execute,
  getOperationAST,
  OperationTypeNode,
  type ExecutionResult,
  type GraphQLError,
} from 'graphql';
import { makeServer, type Server } from 'graphql-ws';
import { asErrors, formatErrors, formatResult, type FormatError } from '../../api/errors.js';
import { Subscriber } from '../../centre/subscriber.js';
import { Refusal } from '../../rules/refusal.js';
import { admit, type Admitted, type Asked } from '../operation/admit.js';
import { runCompiled } from '../operation/compiled.js';
import { knownDocument } from '../operation/documents.js';
import { payloadsOf } from '../operation/payloads.js';
import { isStoreAway, subscribe } from '../operation/subscribe.js';
import { COME_BACK, type Connection } from './connection.js';
import { pushDirectly } from './direct-push.js';

const MAX_SUBSCRIPTIONS = 200;
const { SUBSCRIPTION } = OperationTypeNode;

/** A hook that throws would close the socket, so each returns its errors. */
export function makeProtocol(formatError: FormatError): Server<Connection> {
  return makeServer<undefined, Connection>({
    onSubscribe: ({ extra }, id, payload) => admitOn(extra, id, payload).catch(asErrors),

    execute: (args) => runCompiled(args as Admitted) ?? execute(args),

    subscribe: (args) => subscribe(args as Admitted) as Promise<ExecutionResult>,

    onOperation({ extra: connection }, id, _payload, args, result) {
      const { ticket } = connection.running(id);
      if (result instanceof Subscriber) {
        ticket.keep(result, args as Admitted, id);
        const payloadFor = payloadsOf(args as Admitted, formatError);
        return pushDirectly(id, result, payloadFor, ticket.shareForPushes, connection.outbox);
      }
      closeIfStoreIsAway(connection, id, (result as ExecutionResult).errors);
    },

    onNext: (_context, _id, _payload, _args, result) => formatResult(result, formatError),
    onError({ extra: connection }, id, _payload, errors) {
      closeIfStoreIsAway(connection, id, errors);
      return formatErrors(errors, formatError);
    },
  });
}

function closeIfStoreIsAway(
  connection: Connection,
  id: string,
  errors?: readonly GraphQLError[],
): void {
  const { isSubscription, isStopped } = connection.running(id);
  if (isSubscription && !isStopped && isStoreAway(errors)) connection.close(...COME_BACK.storeLost);
}

async function admitOn(connection: Connection, id: string, asked: Asked): ReturnType<typeof admit> {
  const running = connection.running(id);
  const known = knownDocument(asked.query);
  const type = known && getOperationAST(known, asked.operationName)?.operation;
  running.ticket.visitor.rate.count(type === SUBSCRIPTION ? 'new subscriptions' : 'operations');
  const admitted = await admit(asked, running.ticket);
  // graphql-ws keeps the message while a subscription lives, with any variables that it doesn't declare.
  Object.assign(asked, { query: '', variables: null });
  if (Array.isArray(admitted) || admitted.operation.operation !== SUBSCRIPTION) return admitted;
  if (connection.subscriptionCount >= MAX_SUBSCRIPTIONS) {
    const message = `A socket can have at most ${MAX_SUBSCRIPTIONS} subscriptions.`;
    throw new Refusal('LIMIT_EXCEEDED', message);
  }
  running.isSubscription = true;
  return admitted;
}
