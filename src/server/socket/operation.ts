import { ApolloServerErrorCode } from '@apollo/server/errors';
import {
  createSourceEventStream,
  execute,
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { schema } from '../../api/schema.js';
import { Watcher } from '../../centre/watcher.js';
import { Refusal } from '../../rules/refusal.js';
import { isUnavailable } from '../../store/database.js';
import { runCompiled, type Execution } from '../operation/compiled.js';
import { coded, knownDocument, readDocument, SKIPPED_ROOT } from '../operation/documents.js';
import type { Ticket } from '../operation/visitor.js';
import { COME_BACK } from './close.js';
import type { Connection } from './connection.js';
import { Subscription } from './subscription.js';

const MAX_SUBSCRIPTIONS = 200;

/** An operation's one result. */
export interface Answer {
  readonly document: DocumentNode;
  readonly operationName: string | null | undefined;
  readonly result: ExecutionResult;
}

/** What graphql-ws is left with once the client has stopped listening. It sends nothing of it. */
const STOPPED = [new GraphQLError('The operation was stopped.')];

/** One query, change or subscription on a socket, from its checks to its end. */
export class SocketOperation {
  isSubscription = false;
  #stopped = false;
  #onStop: (() => void) | null = null;
  #subscription: Subscription | null = null;

  constructor(
    private readonly id: string,
    private readonly bytes: number,
    private readonly connection: Connection,
  ) {}

  /** Settles when the operation ends, or at once if it is stopped. A change that has begun is still made. */
  run(payload: SubscribePayload): Promise<Answer | GraphQLError[]> {
    return new Promise((resolve, reject) => {
      this.#onStop = () => resolve(STOPPED);
      const { visitor } = this.connection;
      const ticket = visitor.begin(this.connection, this.bytes, () => this.#stopped);
      this.#start(payload, ticket, reject)
        .then((answer) => answer && resolve(answer), reject)
        .finally(ticket.end);
      // graphql-ws keeps the payload while a subscription lives, and only what was declared is needed.
      Object.assign(payload, { query: '', variables: null });
      if (this.#stopped) this.stop();
    });
  }

  stop(): void {
    this.#stopped = true;
    this.#subscription?.end();
    this.#onStop?.();
  }

  /** The checks that are made over HTTP, in the same order. Null for a subscription that is now live. */
  async #start(
    { query, operationName, variables }: SubscribePayload,
    ticket: Ticket,
    onRefusal: (refusal: unknown) => void,
  ): Promise<Answer | GraphQLError[] | null> {
    const { rate } = this.connection.visitor;
    const known = knownDocument(query);
    const knownType = known && getOperationAST(known, operationName)?.operation;
    rate.admit(knownType === OperationTypeNode.SUBSCRIPTION ? 'new subscriptions' : 'operations');

    const document = known ?? readDocument(query, rate);
    if (Array.isArray(document)) return document;
    const operation = getOperationAST(document, operationName);
    if (!operation) {
      const error = new GraphQLError('Say which operation to run, with operationName.');
      return [coded(error, ApolloServerErrorCode.OPERATION_RESOLUTION_FAILURE)];
    }
    const execution = { document, operation, variableValues: variables, contextValue: ticket };
    await ticket.pay(execution);

    const args = { ...execution, schema, operationName, cost: ticket.cost() };
    const result = await (operation.operation === OperationTypeNode.SUBSCRIPTION
      ? this.#subscribe(args, onRefusal)
      : (runCompiled(execution) ?? execute(args)));
    return result && { document, operationName, result };
  }

  async #subscribe(
    args: Execution & ExecutionArgs & { cost: number },
    onRefusal: (refusal: unknown) => void,
  ): Promise<ExecutionResult | null> {
    const { connection } = this;
    if (connection.subscriptionCount >= MAX_SUBSCRIPTIONS) {
      const message = `A socket can have at most ${MAX_SUBSCRIPTIONS} subscriptions.`;
      throw new Refusal('LIMIT_EXCEEDED', message);
    }
    this.isSubscription = true;
    const started = await createSourceEventStream(args).catch(() => ({
      errors: [new GraphQLError(SKIPPED_ROOT)],
    }));
    if (started instanceof Watcher) {
      this.#subscription = new Subscription(this.id, started, args, connection, onRefusal);
      if (this.#stopped) this.#subscription.end();
      return null;
    }
    const result = started as ExecutionResult;
    // An error would end the subscription for good, though the store may be back in a moment.
    if (!this.#stopped && isUnavailable(result.errors?.[0]?.originalError)) {
      connection.close(...COME_BACK.storeLost);
    }
    return result;
  }
}
