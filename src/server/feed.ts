// A subscription's messages. Watchers who asked alike and have seen alike share one result's bytes.
import {
  executeSync,
  type ExecutionResult,
  type FormattedExecutionResult,
  type OperationDefinitionNode,
} from 'graphql';
import type { WebSocket } from 'ws';
import { schema } from '../api/schema.js';
import type { Update, Updates } from '../centre/watcher.js';
import { runCompiled, type Execution } from './compiled.js';

export interface Subscriber {
  readonly socket: WebSocket;
  readonly id: string;
  readonly execution: Execution;
  readonly format: (result: ExecutionResult) => FormattedExecutionResult;
}

/** Watchers that keep up all get a ball in one turn of the event loop, so nothing is kept for longer. */
const shared = new Map<OperationDefinitionNode, Map<string, Buffer>>();

/**
 * Writes each update to the socket itself, since graphql-ws would serialise it again for each watcher.
 * graphql-ws is given an iterator that yields nothing, but that it can still end, and report the failure of.
 */
export function feed(updates: Updates, subscriber: Subscriber): AsyncIterableIterator<never> {
  return {
    next: () => pour(updates, subscriber).then(abandon),
    async return() {
      await updates.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/**
 * Leaves graphql-ws waiting, for the garbage collector, on a subscription that its client has ended.
 * It has forgotten that one already, and its clean-up would end a new one that has the same id.
 */
export function abandon(): Promise<never> {
  return new Promise(() => undefined);
}

async function pour(updates: Updates, subscriber: Subscriber): Promise<void> {
  const { socket, id, execution } = subscriber;
  const head = Buffer.from(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
  // Only those that are declared: any others can't change the result, and could be of any size.
  const declared = execution.operation.variableDefinitions ?? [];
  const variables = JSON.stringify(
    declared.map(({ variable }) => String(execution.variableValues?.[variable.name.value])),
  );
  for await (const update of updates) {
    const message = Buffer.concat([head, tailFor(update, variables, subscriber)]);
    if (socket.bufferedAmount === 0) socket.send(message, { binary: false });
    // While this waits for a slow reader, its watcher skips versions rather than pile them up.
    else await new Promise((resolve) => socket.send(message, { binary: false }, resolve));
  }
}

/** Rights are judged for each watcher before this, and no field's value depends on who asks. */
function tailFor(update: Update, variables: string, { execution, format }: Subscriber): Buffer {
  if (shared.size === 0) setImmediate(() => shared.clear());
  const tails = shared.get(execution.operation) ?? new Map<string, Buffer>();
  shared.set(execution.operation, tails);

  const key = `${update.id} ${update.game?.id} ${update.game?.version} ${update.seen?.version} ${variables}`;
  let tail = tails.get(key);
  if (!tail) {
    tail = Buffer.from(`${JSON.stringify(format(resultOf(update, execution)))}}`);
    tails.set(key, tail);
  }
  return tail;
}

/** Nothing below a subscription's root field waits. */
function resultOf(rootValue: Update, execution: Execution): ExecutionResult {
  const args = { ...execution, schema, rootValue, operationName: execution.operation.name?.value };
  return (runCompiled(args) as ExecutionResult | null) ?? executeSync(args);
}
