import type { FeedQuery } from '../../centre/feed/feed.js';
import type { Rights } from '../../centre/subscriber.js';
import { cursorOf, START } from '../../log/cursor.js';
import { gameIdOf } from '../../log/exported-entry.js';
import { changesResult, type Logged } from '../../log/logged.js';
import { inRange } from '../../rules/refusal.js';
import { mayRead, notYours, type ReadRule } from '../access.js';
import { ifGiven, readAddress, readId } from '../arguments.js';
import type { Context } from '../context.js';
import type { Queries, SubscriptionOf } from '../fields.js';
import { pastBoardOf } from '../game/views.js';
import type { QueryEventsArgs, Resolvers } from '../generated.js';
import { actorOf } from '../keys/actor.js';
import type { Prices } from '../prices.js';

const MAX_EVENTS = 500;

type FeedArgs = Pick<QueryEventsArgs, 'after' | 'gameId'>;

/** The whole log names everyone. One game's part is as open as that game. */
const feedRule: ReadRule<FeedArgs> = {
  readers: { keysOf: readAddress },
  listsPeople: ({ gameId }) => (gameId == null ? 'the desk' : null),
};

export const logQueries = {
  events: {
    ...feedRule,
    weight: 2500,
    count: { argument: 'first', most: MAX_EVENTS },
    paced: true,
    async resolve(args, { centre, lookUps }) {
      const count = inRange('first', args.first, 0, MAX_EVENTS);
      const { events, hasMore } = await centre.feed.page(readFeedQuery(args), count, lookUps);
      const endCursor = ifGiven(events.at(-1)?.entry, cursorOf) ?? args.after ?? null;
      return { nodes: events, pageInfo: { hasNextPage: hasMore, endCursor } };
    },
  },

  lastEvent: {
    readers: 'the desk',
    listsPeople: () => 'the desk',
    weight: 2500,
    resolve: (_args, { centre, lookUps }) => centre.feed.last(lookUps),
  },
} satisfies Partial<Queries>;

export const eventAdded: SubscriptionOf<'eventAdded', Logged> = {
  ...feedRule,
  async subscribe(args, context, rights) {
    const after = context.lastEventId ?? args.after ?? (args.fromStart ? START : undefined);
    const asked = readFeedQuery({ ...args, after });
    const limited = await whileItMayRead(asked, rights, context);
    return context.centre.feed.follow(asked, context.lookUps, limited);
  },
  resolve: ({ now }) => now,
};

export const logPrices: Prices = {
  // The field that gives the page counts its items.
  EventConnection: { nodes: { size: 1, paced: true } },
  Event: { data: { weight: 50 }, changesResult: { weight: 5 } },
};

export const logResolvers: Resolvers = {
  Event: {
    cursor: ({ entry }) => cursorOf(entry),
    position: ({ entry }) => entry.position,
    at: ({ entry }) => entry.at,
    by: ({ entry }) => actorOf(entry.scope),
    type: ({ entry }) => entry.event.type,
    data: ({ entry }) => entry.event,
    requestId: ({ entry }) => entry.requestId,
    gameId: ({ entry }) => gameIdOf(entry),
    // A stream that isn't a game's is a league's.
    leagueId: ({ entry, after }) => (after ? (after.match?.leagueId ?? null) : entry.streamId),
    scoreboard: ({ after }) => ifGiven(after, pastBoardOf) ?? null,
    changesResult,
  },
};

function readFeedQuery({ after, gameId }: FeedArgs): FeedQuery {
  return { after: after ?? undefined, gameId: ifGiven(gameId, readId) };
}

/** A game can leave a key's lane with no event of its own, so this is checked even when nothing is next. */
async function whileItMayRead(
  { gameId }: FeedQuery,
  rights: Rights<Logged>,
  context: Context,
): Promise<Rights<Logged>> {
  const game = rights && gameId !== undefined && (await context.lookUps.game({ gameId }));
  if (!game) return rights;
  return {
    expiresAt: rights.expiresAt,
    check() {
      if (!mayRead({ game, lanes: context.centre.occupied }, context)) throw notYours();
    },
  };
}
