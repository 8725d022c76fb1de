// The stack as Apollo's own guide to subscriptions sets it up.
import { createServer } from 'node:http';
import { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import { makeExecutableSchema } from '@graphql-tools/schema';
import express from 'express';
import { PubSub } from 'graphql-subscriptions';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { announce, resolversWith, typeDefs } from './memory.js';

const pubsub = new PubSub();
const resolvers = resolversWith({
  publish: (lane, payload) => pubsub.publish(lane, payload),
  subscribe: (lane) => pubsub.asyncIterableIterator(lane),
});
const schema = makeExecutableSchema({ typeDefs, resolvers });
const apollo = new ApolloServer({ schema });
await apollo.start();

const server = createServer(express().use('/graphql', express.json(), expressMiddleware(apollo)));
useServer({ schema }, new WebSocketServer({ server, path: '/graphql' }));
server.listen(0, '127.0.0.1', () => announce(server));
