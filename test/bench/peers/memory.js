// What the peers serve: our schema, rules and field resolvers, with games kept in memory.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { scoreboardResolvers } from '../../../dist/api/scoreboard.js';
import { boardOf } from '../../../dist/api/views.js';
import { decide, startGame } from '../../../dist/game/decide.js';
import { evolve } from '../../../dist/game/evolve.js';
import { readCall } from '../../../dist/rules/call.js';
import { STANDARD } from '../../../dist/rules/variant.js';

export const typeDefs = readFileSync(new URL('../../../schema.graphql', import.meta.url), 'utf8');

/** `publish` and `subscribe` are the peer's own. Its watchers get no first board. */
export function resolversWith({ publish, subscribe }) {
  const lanes = new Map();

  function record(before, gameId, event, context) {
    const version = (before?.version ?? 0) + 1;
    const game = evolve(before, {
      gameId,
      version,
      event,
      at: new Date().toISOString(),
      scope: 'desk',
    });
    const scoreboard = boardOf(game);
    lanes.set(game.lane, game);
    publish(game.lane, { scoreboardUpdated: scoreboard }, context);
    return { scoreboard, change: game.lastChange, replayed: false };
  }

  return {
    ...scoreboardResolvers,
    Mutation: {
      startGame(_, { lane, bowlers }, context) {
        const id = randomUUID();
        return record(null, id, startGame(id, { lane, bowlers, rules: STANDARD }, lanes), context);
      },
      roll(_, args, context) {
        const game = lanes.get(args.lane);
        return record(
          game,
          game.id,
          decide(game, { type: 'roll', call: readCall(args) }, lanes),
          context,
        );
      },
    },
    Subscription: {
      scoreboardUpdated: { subscribe: (_, { lane }, context) => subscribe(lane, context) },
    },
  };
}

export const announce = (server) =>
  console.log(`ready at http://127.0.0.1:${server.address().port}`);
