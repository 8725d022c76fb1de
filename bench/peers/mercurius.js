import Fastify from 'fastify';
import mercurius from 'mercurius';
import { announce, resolversWith, typeDefs } from './memory.js';

const resolvers = resolversWith({
  publish: (topic, payload, { pubsub }) => pubsub.publish({ topic, payload }),
  subscribe: (topic, { pubsub }) => pubsub.subscribe(topic),
});
const app = Fastify().register(mercurius, {
  schema: typeDefs,
  resolvers,
  jit: 1,
  subscription: true,
});
await app.listen({ port: 0, host: '127.0.0.1' });
announce(app.server);
