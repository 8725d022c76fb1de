import type { Game } from '../../game/game.js';
import { mayRead } from '../access.js';
import { readAddress } from '../arguments.js';
import type { SubscriptionOf } from '../fields.js';
import { updatedBoard } from './views.js';

const scoreboardUpdated: SubscriptionOf<'scoreboardUpdated', Game | null> = {
  readers: { keysOf: readAddress },
  subscribe(args, { centre, lookUps }) {
    const address = readAddress(args);
    return 'lane' in address
      ? centre.watchLane(address.lane)
      : centre.watchGame(address.gameId, lookUps);
  },
  stillReads: ({ key, now: game }, args, context) =>
    !game ||
    (args.lane != null && mayRead({ lane: key }, context)) ||
    mayRead({ game, lanes: context.centre.occupied }, context),
  resolve: updatedBoard,
};

const laneUpdated: SubscriptionOf<'laneUpdated', Game | null> = {
  readers: 'the desk',
  subscribe: (_args, { centre }) => centre.watchLanes(),
  resolve: (update) => ({ id: update.key, scoreboard: updatedBoard(update) }),
};

const seriesUpdated: SubscriptionOf<'seriesUpdated', readonly Game[]> = {
  readers: { keysOf: readAddress },
  subscribe: async (args, { centre, lookUps }) =>
    centre.watchSeries(await lookUps.needGame(readAddress(args)), lookUps),
  stillReads: ({ now: games }, _args, context) =>
    games.some((game) => mayRead({ game, lanes: context.centre.occupied }, context)),
  resolve: ({ now }) => now,
};

export const gameSubscriptions = { scoreboardUpdated, laneUpdated, seriesUpdated };
