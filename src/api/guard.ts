import type { GraphQLField, GraphQLFieldResolver, GraphQLObjectType, GraphQLSchema } from 'graphql';
import type { Update, Updates } from '../centre/watcher.js';
import {
  limitingKey,
  needCaller,
  permitRead,
  permitUpdate,
  READERS,
  type Readers,
} from './access.js';
import type { AddressArgs } from './arguments.js';
import type { Caller } from './caller.js';
import type { Context } from './context.js';

type Resolver = GraphQLFieldResolver<unknown, Context, AddressArgs>;

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Puts the access rules in front of every root field, so that no transport can go round them. */
export function guarded(schema: GraphQLSchema): GraphQLSchema {
  for (const field of fieldsOf(schema.getQueryType())) {
    field.resolve &&= reading(field.name, field.resolve);
  }
  for (const field of fieldsOf(schema.getSubscriptionType())) {
    field.subscribe &&= reading(field.name, watching(field.subscribe));
  }
  for (const field of fieldsOf(schema.getMutationType())) {
    field.resolve &&= changing(field.resolve);
  }
  return schema;
}

function fieldsOf(
  type: GraphQLObjectType<unknown, Context> | null | undefined,
): GraphQLField<unknown, Context>[] {
  return Object.values(type?.getFields() ?? {});
}

function reading(name: string, resolve: Resolver): Resolver {
  const readers: Readers = READERS[name as keyof typeof READERS];
  return async (root, args, context, info) => {
    const key = limitingKey(readers, context);
    // So that one reads one's own writes through any node.
    await context.centre.catchUp();
    if (key) await permitRead(key, args, context);
    return resolve(root, args, context, info);
  };
}

function watching(subscribe: Resolver): Resolver {
  return async (root, args, context, info) => {
    const key = limitingKey('its key', context);
    const updates = (await subscribe(root, args, context, info)) as Updates;
    return key ? whilePermitted(updates, key, context) : updates;
  };
}

/** The rest is judged under the write lock, where a lane's game can't change. */
function changing(resolve: Resolver): Resolver {
  return (root, args, context, info) => {
    needCaller(context);
    return resolve(root, args, context, info);
  };
}

function whilePermitted(updates: Updates, key: Caller, context: Context): Updates {
  // Ending the updates wakes `next`, which then finds that the key has expired.
  const left = key.expiresAt - Date.now() + 10;
  const expiry =
    left < LONGEST_TIMER_MS ? setTimeout(() => void updates.return?.(), left) : undefined;

  async function end(): Promise<IteratorResult<Update>> {
    clearTimeout(expiry);
    await updates.return?.();
    return { done: true, value: undefined };
  }

  return {
    async next() {
      const result = await updates.next();
      try {
        needCaller(context);
        if (!result.done) permitUpdate(key, result.value, context);
        return result;
      } catch (refusal) {
        await end();
        throw refusal;
      }
    },
    return: end,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
