// What the peers serve: our schema, rules and field resolvers, with games kept in memory.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { scoreboardResolvers } from '../../dist/api/game/scoreboard.js';
import { boardOf } from '../../dist/game/views.js';
import { decide, startGame } from '../../dist/game/decide.js';
import { begin, evolve } from '../../dist/game/evolve.js';
import { readCall } from '../../dist/rules/call.js';
import { STANDARD } from '../../dist/rules/variant.js';

export const typeDefs = readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8');

/** `publish`, `subscribe` and any `store` are the peer's own. Its watchers get no first board. */
export function resolversWith({ publish, subscribe, store }) {
  const lanes = new Map();

  const stamped = (event) => ({ event, at: new Date().toISOString(), scope: 'desk' });

  function record(game, context) {
    const scoreboard = boardOf(game);
    store?.(game);
    lanes.set(game.lane, game);
    publish(game.lane, { scoreboardUpdated: scoreboard }, context);
    return { scoreboard, change: game.lastChange, replayed: false };
  }

  return {
    ...scoreboardResolvers,
    Mutation: {
      startGame(_, { lane, bowlers }, context) {
        const id = randomUUID();
        const event = startGame(id, { lane, bowlers, rules: STANDARD }, lanes, '2026-01-01');
        return record(begin(id, 0, stamped(event)), context);
      },
      roll(_, args, context) {
        const game = lanes.get(args.lane);
        const command = { type: 'roll', address: { lane: args.lane }, call: readCall(args) };
        return record(evolve(game, stamped(decide(game, command, lanes))), context);
      },
    },
    Subscription: {
      scoreboardUpdated: { subscribe: (_, { lane }, context) => subscribe(lane, context) },
    },
  };
}

export const announce = (server) =>
  console.log(`ready at http://127.0.0.1:${server.address().port}`);
