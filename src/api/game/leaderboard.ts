import {
  MAX_PLACINGS,
  SCORES_SHOWN,
  type Leaderboard,
  type Ranking,
} from '../../game/leaderboard.js';
import { readName } from '../../game/names.js';
import { badInput, inRange } from '../../rules/refusal.js';
import type { Contest } from '../../store/indexes/ranked-games.js';
import type { ReadRule } from '../access.js';
import { ifGiven, readDays } from '../arguments.js';
import type { Queries, SubscriptionOf } from '../fields.js';
import type { QueryLeaderboardArgs } from '../generated.js';
import type { Price, Prices } from '../prices.js';

const rightsAndPrice: ReadRule<QueryLeaderboardArgs> & Price = {
  readers: 'the desk',
  // Without a tag it lists everyone who has bowled.
  listsPeople: ({ tag }) => (tag == null ? 'the desk' : null),
  weight: 10_000,
  count: { argument: 'first', most: MAX_PLACINGS },
};

export const leaderboard: Queries['leaderboard'] = {
  ...rightsAndPrice,
  resolve: (args, { lookUps }) => lookUps.leaderboard(readAsked(args)),
};

export const leaderboardUpdated: SubscriptionOf<'leaderboardUpdated', Leaderboard> = {
  ...rightsAndPrice,
  subscribe: (args, { centre, lookUps }, rights) =>
    centre.leaderboards.watch(readAsked(args), lookUps, rights),
  resolve: ({ now }) => now,
};

export const leaderboardPrices: Prices = { Placing: { scores: { size: SCORES_SHOWN } } };

function readAsked(args: QueryLeaderboardArgs & Ranking): Contest & Ranking {
  const { tag, from, by, handicap, first } = args;
  if (tag == null && from == null) throw badInput('Say which games to rank, with tag or from.');
  return {
    tag: ifGiven(tag, (text) => readName(text, 'tag')),
    ...readDays(args),
    by,
    handicap,
    first: inRange('first', first, 0, MAX_PLACINGS),
  };
}
