import type { Update } from '../centre/watcher.js';
import { readAddress } from './arguments.js';
import type { SubscriptionResolvers } from './generated.js';
import { updatedLane } from './views.js';

export const subscriptions: Required<SubscriptionResolvers> = {
  scoreboardUpdated: {
    subscribe(_, args, { centre }) {
      const address = readAddress(args);
      return 'lane' in address ? centre.watchLane(address.lane) : centre.watchGame(address.gameId);
    },
    resolve: (update: Update) => updatedLane(update).scoreboard,
  },

  laneUpdated: {
    subscribe: (_, _args, { centre }) => centre.watchLanes(),
    resolve: (update: Update) => updatedLane(update),
  },
};
