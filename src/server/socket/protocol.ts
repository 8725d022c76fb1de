// What graphql-ws does with an operation: admit it, run it, and send its result or its errors.
import {
  createSourceEventStream,
  execute,
  GraphQLError,
  locatedError,
  OperationTypeNode,
  type ExecutionResult,
} from 'graphql';
import { makeServer, type Server } from 'graphql-ws';
import { formatErrors, formatResult, type FormatError } from '../../api/errors.js';
import { Watcher } from '../../centre/watcher.js';
import type { Watched } from '../../centre/watchers.js';
import { Refusal } from '../../rules/refusal.js';
import { isUnavailable } from '../../store/database.js';
import { admit, type Admitted } from '../operation/admit.js';
import { runCompiled } from '../operation/compiled.js';
import { SKIPPED_ROOT } from '../operation/documents.js';
import { payloadsOf } from '../operation/payloads.js';
import { COME_BACK, type Connection } from './connection.js';
import { pushDirectly } from './direct-push.js';

const MAX_SUBSCRIPTIONS = 200;

/** A hook that throws would close the socket, so each returns its errors. */
export function makeProtocol(formatError: FormatError): Server<Connection> {
  return makeServer<undefined, Connection>({
    async onSubscribe({ extra: connection }, id, payload) {
      const running = connection.running(id);
      const admitted = await admit(payload, running.ticket);
      // graphql-ws keeps the payload while a subscription lives, with any variables that it doesn't declare.
      Object.assign(payload, { query: '', variables: null });
      if (Array.isArray(admitted)) return admitted;
      if (admitted.operation.operation !== OperationTypeNode.SUBSCRIPTION) return admitted;
      running.isSubscription = connection.subscriptionCount < MAX_SUBSCRIPTIONS;
      if (running.isSubscription) return admitted;
      const message = `A socket can have at most ${MAX_SUBSCRIPTIONS} subscriptions.`;
      return [locatedError(new Refusal('LIMIT_EXCEEDED', message), undefined)];
    },

    execute: (args) => runCompiled(args as Admitted) ?? execute(args),

    // The watcher itself. graphql-js's `subscribe` would run the operation again for each screen.
    subscribe: (args) =>
      createSourceEventStream(args).catch(() => ({
        errors: [new GraphQLError(SKIPPED_ROOT)],
      })) as Promise<ExecutionResult>,

    onOperation({ extra: connection }, id, _payload, args, result) {
      const { ticket, isSubscription, isStopped } = connection.running(id);
      if (result instanceof Watcher) {
        ticket.keep(result as Watcher<Watched>, args as Admitted, id);
        const payloadFor = payloadsOf(args as Admitted, formatError);
        return pushDirectly(id, result, payloadFor, ticket.shareForPushes, connection.outbox);
      }
      // An error would end the subscription for good, though the store may be back in a moment.
      const cause = (result as ExecutionResult).errors?.[0]?.originalError;
      if (isSubscription && !isStopped && isUnavailable(cause)) {
        connection.close(...COME_BACK.storeLost);
      }
    },

    onNext: (_context, _id, _payload, _args, result) => formatResult(result, formatError),
    onError: (_context, _id, _payload, errors) => formatErrors(errors, formatError),
  });
}
