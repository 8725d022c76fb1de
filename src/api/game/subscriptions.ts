import type { Game } from '../../game/game.js';
import { mayRead } from '../access.js';
import { readAddress } from '../arguments.js';
import type { SubscriptionOf } from '../fields.js';
import { updatedBoard } from './views.js';

const scoreboardUpdated: SubscriptionOf<'scoreboardUpdated', Game | null> = {
  readers: { keysOf: readAddress },
  subscribe(args, { centre, lookUps }, rights) {
    const address = readAddress(args);
    return 'lane' in address
      ? centre.watchers.watchLane(address.lane, rights)
      : centre.watchers.watchGame(address.gameId, lookUps, rights);
  },
  stillReads: ({ id, now: game }, args, context) =>
    !game ||
    (args.lane != null && mayRead({ lane: id }, context)) ||
    mayRead({ game, lanes: context.centre.occupied }, context),
  resolve: updatedBoard,
};

const laneUpdated: SubscriptionOf<'laneUpdated', Game | null> = {
  readers: 'the desk',
  subscribe: (_args, { centre }, rights) => centre.watchers.watchLanes(rights),
  resolve: (update) => ({ id: update.id, scoreboard: updatedBoard(update) }),
};

const seriesUpdated: SubscriptionOf<'seriesUpdated', readonly Game[]> = {
  readers: { keysOf: readAddress },
  async subscribe(args, { centre, lookUps }, rights) {
    const { seriesId } = await lookUps.needGame(readAddress(args));
    return centre.watchers.watchSeries(seriesId, lookUps, rights);
  },
  stillReads: ({ now: games }, _args, context) =>
    games.some((game) => mayRead({ game, lanes: context.centre.occupied }, context)),
  resolve: ({ now }) => now,
};

export const gameSubscriptions = { scoreboardUpdated, laneUpdated, seriesUpdated };
