import { readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema } from 'graphql';
import { gql } from 'graphql-tag';
import type { Resolvers } from './generated.js';
import { guarded } from './guard.js';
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

export const schema: GraphQLSchema = guarded(makeExecutableSchema({ typeDefs, resolvers }));
