// Turns root fields into resolvers, with their access rules in front, so that no transport can go round them.
import type { GraphQLFieldResolver } from 'graphql';
import type { Snapshot, Update } from '../centre/subscriber.js';
import {
  authorOf,
  limitingKey,
  needCaller,
  notYours,
  permitRead,
  readsAll,
  type ReadRule,
} from './access.js';
import type { Context } from './context.js';
import type { MutationField, QueryField, SubscriptionField } from './fields.js';
import type { Caller } from './keys/keys.js';

type Resolver = GraphQLFieldResolver<unknown, Context, never>;

export function guardQuery(field: QueryField<never, unknown>): Resolver {
  return async (_root, args, context) => {
    await admitReader(field, args, context);
    return afterAPause(await field.resolve(args, context), context);
  };
}

export function guardMutation(field: MutationField<never, unknown>): Resolver {
  return async (_root, args, context) => {
    // The rest is judged under the write lock, where a lane's game can't change.
    const author = authorOf(needCaller(context), field.changers);
    return afterAPause(await field.resolve(args, context, author), context);
  };
}

export function guardSubscription(field: SubscriptionField<never, unknown>): {
  subscribe: Resolver;
  resolve: (update: Update<never>) => unknown;
} {
  return {
    async subscribe(_root, args, context) {
      const key = await admitReader(field, args, context);
      function check(next: Snapshot<never> | undefined): void {
        needCaller(context);
        if (next && field.stillReads?.(next, args, context) === false) throw notYours();
      }
      return field.subscribe(args, context, key && { expiresAt: key.expiresAt, check });
    },
    resolve: (update) => field.resolve(update),
  };
}

/** Returns the key that the caller needs to read, if they need one. */
async function admitReader(
  rule: ReadRule<never>,
  args: never,
  context: Context,
): Promise<Caller | null> {
  // Someone who may read nothing is refused before the log is read for them.
  limitingKey(rule, args, context);
  // So that one reads one's own writes through any node. It may bring news that the key is revoked.
  await context.centre.catchUp();
  const key = limitingKey(rule, args, context);
  const { readers } = rule;
  if (key && !readsAll(key) && typeof readers === 'object') {
    await permitRead(key, readers.keysOf(args), context);
  }
  // Many operations share one read of the log, and must not all go on from it at once.
  await context.pause();
  return key;
}

/** The fields below a root field run as soon as it has its value. */
async function afterAPause<T>(value: T, { pause }: Context): Promise<T> {
  await pause();
  return value;
}
