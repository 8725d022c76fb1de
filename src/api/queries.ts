import { readLane } from '../game/lanes.js';
import { scoreNotation } from '../index.js';
import { badInput, inRange } from '../rules/refusal.js';
import { currentCaller } from './access.js';
import { ifGiven, readAddress, readGameId, readRules } from './arguments.js';
import type { QueryResolvers } from './generated.js';
import { actorOf } from './scoreboard.js';
import { boardOf, laneView, pastBoardOf, sheetView } from './views.js';

export const queries: Required<QueryResolvers> = {
  async scoreboard(_, args, { centre }) {
    const game = await centre.game(readAddress(args));
    return game && boardOf(game);
  },

  async scoreboardAt(_, { gameId, version }, { centre }) {
    const game = await centre.gameAt(readGameId(gameId), version);
    return game && pastBoardOf(game);
  },

  async series(_, args, { centre }) {
    const game = await centre.game(readAddress(args));
    return game && centre.series(game);
  },

  lane(_, { id }, { centre }) {
    const lane = centre.lane(readLane(id));
    return lane && laneView(lane.id, lane.game);
  },

  lanes: (_, _args, { centre }) => centre.lanes().map(({ id, game }) => laneView(id, game)),

  async games(_, { lane, bowlerName, status, first, after }, { centre }) {
    const filter = { lane: ifGiven(lane, readLane), bowlerName, status };
    const count = inRange('first', first, 0, 100);
    // One more than was asked for tells whether there is a next page.
    const games = await centre.games(filter, ifGiven(after, readCursor) ?? null, count + 1);
    const page = games.slice(0, count);
    const endCursor = page.at(-1)?.startPosition.toString() ?? null;
    return { nodes: page.map(boardOf), pageInfo: { hasNextPage: games.length > count, endCursor } };
  },

  history(_, { gameId, afterVersion, first }, { centre }) {
    if (afterVersion < 0) throw badInput('afterVersion can’t be negative.');
    return centre.history(readGameId(gameId), afterVersion, inRange('first', first, 0, 500));
  },

  scoreNotation: (_, { notation, rules }) => sheetView(scoreNotation(notation, readRules(rules))),

  async access(_, _args, context) {
    const caller = currentCaller(context);
    return {
      actor: caller && actorOf(caller.scope),
      canChange: caller?.readOnly === false,
      lane: caller && (await context.centre.laneOf(caller.scope)),
      hasToken: context.keys !== null,
      private: context.isPrivate,
    };
  },
};

function readCursor(cursor: string): number {
  if (/^\d{1,15}$/.test(cursor)) return Number(cursor);
  throw badInput('after must be the endCursor of an earlier page.');
}
