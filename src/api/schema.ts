import { readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLFieldResolver, GraphQLSchema } from 'graphql';
import { gql } from 'graphql-tag';
import type { Context } from './context.js';
import type { Resolvers } from './generated.js';
import { mutations } from './mutations.js';
import { queries } from './queries.js';
import { scoreboardResolvers } from './scoreboard.js';
import { subscriptions } from './subscriptions.js';

const typeDefs = gql(readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8'));

const resolvers: Resolvers = {
  Query: queries,
  Mutation: mutations,
  Subscription: subscriptions,
  ...scoreboardResolvers,
};

export const schema: GraphQLSchema = makeExecutableSchema({ typeDefs, resolvers });

type Resolver = GraphQLFieldResolver<unknown, Context>;

/** Reading starts from all that is stored, so that one reads one's own writes through any node. */
function upToDate(resolve: Resolver): Resolver {
  return async (root, args, context, info) => {
    await context.centre.catchUp();
    return resolve(root, args, context, info);
  };
}

for (const field of Object.values(schema.getQueryType()?.getFields() ?? {})) {
  field.resolve &&= upToDate(field.resolve);
}
for (const field of Object.values(schema.getSubscriptionType()?.getFields() ?? {})) {
  field.subscribe &&= upToDate(field.subscribe);
}
