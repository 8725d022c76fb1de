// How a root field is written: who may use it and what it costs stand beside what it does.
import type { Author } from '../centre/request.js';
import type { Rights, Snapshot, Subscriber, Update } from '../centre/subscriber.js';
import type { Changers, ReadRule } from './access.js';
import type { Context } from './context.js';

import type {
  MutationResolvers,
  QueryResolvers,
  Resolver,
  SubscriptionResolver,
  SubscriptionResolvers,
} from './generated.js';
import type { Price } from './prices.js';

type Eventually<T> = T | Promise<T>;

export interface QueryField<Args, Result> extends Price, ReadRule<Args> {
  resolve(args: Args, context: Context): Eventually<Result>;
}

export interface MutationField<Args, Result> extends Price {
  readonly changers: Changers;
  resolve(args: Args, context: Context, author: Author): Eventually<Result>;
}

export interface SubscriptionField<Args, Result, Value = never> extends Price, ReadRule<Args> {
  subscribe(args: Args, context: Context, rights: Rights<Value>): Eventually<Subscriber<Value>>;
  /** Whether the key that subscribed may have this update, since a game can change hands. */
  stillReads?(next: Snapshot<Value>, args: Args, context: Context): boolean;
  /** Everyone who asked alike shares the result, so it can't wait or depend on who asks. */
  resolve(update: Update<Value>): Result;
}

// The types of each field's arguments and result come from the schema.

type Parts<Field> =
  NonNullable<Field> extends Resolver<infer Result, never, Context, infer Args>
    ? { args: Args; result: Result }
    : never;

type Query = QueryResolvers<Context, never>;
type Mutation = MutationResolvers<Context, never>;
type Subscription = SubscriptionResolvers<Context, never>;

export type Queries = {
  [Name in keyof Query]-?: QueryField<Parts<Query[Name]>['args'], Parts<Query[Name]>['result']>;
};

export type Mutations = {
  [Name in keyof Mutation]-?: MutationField<
    Parts<Mutation[Name]>['args'],
    Parts<Mutation[Name]>['result']
  >;
};

export type SubscriptionOf<Name extends keyof Subscription, Value> =
  NonNullable<Subscription[Name]> extends SubscriptionResolver<
    infer Result,
    Name,
    never,
    Context,
    infer Args
  >
    ? SubscriptionField<Args, Result, Value>
    : never;

export type Subscriptions = Record<keyof Subscription, unknown>;
