// Given a file's name, it commits each ball to SQLite there, as durably as Pinfall does.
import Sqlite from 'better-sqlite3';
import Fastify from 'fastify';
import mercurius from 'mercurius';
import { announce, resolversWith, typeDefs } from './memory.js';

function storeIn(file) {
  const database = new Sqlite(file)
    .exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    CREATE TABLE events (position INTEGER PRIMARY KEY, game_id TEXT, version INTEGER, event TEXT, UNIQUE (game_id, version))`);
  const insert = database.prepare('INSERT INTO events (game_id, version, event) VALUES (?, ?, ?)');
  return ({ id, version, lastChange }) => insert.run(id, version, JSON.stringify(lastChange.event));
}

const [file] = process.argv.slice(2);
const resolvers = resolversWith({
  store: file && storeIn(file),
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
