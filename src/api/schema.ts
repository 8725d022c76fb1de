import { readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema } from 'graphql';
import { gql } from 'graphql-tag';
import type { Mutations, Queries, Subscriptions } from './fields.js';
import { leaderboard, leaderboardPrices, leaderboardUpdated } from './game/leaderboard.js';
import { gameMutations } from './game/mutations.js';
import { gameQueries } from './game/queries.js';
import { scoreboardPrices, scoreboardResolvers } from './game/scoreboard.js';
import { gameSubscriptions } from './game/subscriptions.js';
import { guardMutation, guardQuery, guardSubscription } from './guard.js';
import { keyMutations, keyQueries } from './keys/fields.js';
import { leaguePrices, leagueResolvers } from './league/league.js';
import { leagueMutations } from './league/mutations.js';
import { leagueQueries, leagueUpdated } from './league/queries.js';
import { eventAdded, logPrices, logQueries, logResolvers } from './log/fields.js';
import { applyPrices, INTROSPECTION_PRICES, type Prices } from './prices.js';
import { profilePrices, profileQueries, profileResolvers } from './profile/fields.js';
import { renameBowler, renamePreview, renamePrices } from './profile/rename.js';

const typeDefs = gql(readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8'));

// The compiler refuses a root field that is in the schema and not here.
const Query: Queries = {
  ...gameQueries,
  leaderboard,
  ...profileQueries,
  renamePreview,
  ...leagueQueries,
  ...logQueries,
  ...keyQueries,
};
const Mutation: Mutations = { ...gameMutations, ...leagueMutations, ...keyMutations, renameBowler };
const Subscription = {
  ...gameSubscriptions,
  leaderboardUpdated,
  leagueUpdated,
  eventAdded,
} satisfies Subscriptions;

export const prices: Prices = {
  Query,
  Mutation,
  Subscription,
  ...scoreboardPrices,
  ...leaderboardPrices,
  ...profilePrices,
  ...renamePrices,
  ...leaguePrices,
  ...logPrices,
  ...INTROSPECTION_PRICES,
};

const resolvers = {
  Query: each(Query, guardQuery),
  Mutation: each(Mutation, guardMutation),
  Subscription: each(Subscription, guardSubscription),
  ...scoreboardResolvers,
  ...profileResolvers,
  ...leagueResolvers,
  ...logResolvers,
};

export const schema: GraphQLSchema = applyPrices(
  makeExecutableSchema({ typeDefs, resolvers }),
  prices,
);

function each<Guarded>(fields: object, guard: (field: never) => Guarded): Record<string, Guarded> {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, guard(field as never)]),
  );
}
