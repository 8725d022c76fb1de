// The ceiling: no GraphQL and no scoring while it serves, only bytes that were made beforehand.
import { createServer } from 'node:http';
import { makeExecutableSchema } from '@graphql-tools/schema';
import { graphqlSync } from 'graphql';
import { WebSocketServer } from 'ws';
import { BOARD, operationFor, STEPS } from '../work.js';
import { announce, resolversWith, typeDefs } from './memory.js';

const schema = makeExecutableSchema({ typeDefs, resolvers: resolversWith({ publish() {} }) });
const ready = Array.from({ length: STEPS }, (_, step) => {
  const { query, variables } = operationFor('1', step, BOARD);
  const { data } = graphqlSync({ schema, source: query, variableValues: variables });
  const payload = { data: { scoreboardUpdated: data.answer.scoreboard } };
  return {
    answer: Buffer.from(JSON.stringify({ data })),
    push: Buffer.from(JSON.stringify({ id: '1', type: 'next', payload })),
  };
});

const lanes = new Map();
const laneOf = (id) => lanes.get(id) ?? lanes.set(id, { step: 0, sockets: [] }).get(id);

const server = createServer((request, response) => {
  let body = '';
  request.on('data', (chunk) => (body += chunk));
  request.on('end', () => {
    const lane = laneOf(JSON.parse(body).variables.lane);
    const { answer, push } = ready[lane.step++ % STEPS];
    for (const socket of lane.sockets) socket.send(push, { binary: false });
    response.end(lane.sockets.length > 0 ? '{"data":{}}' : answer);
  });
});

new WebSocketServer({ server }).on('connection', (socket) => {
  socket.on('message', (data) => {
    const { type, payload } = JSON.parse(data);
    if (type === 'subscribe') laneOf(payload.variables.lane).sockets.push(socket);
    else socket.send(JSON.stringify({ type: type === 'ping' ? 'pong' : 'connection_ack' }));
  });
});
server.listen(0, '127.0.0.1', () => announce(server));
