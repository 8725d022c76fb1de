import { readName } from '../../game/names.js';
import { inRange } from '../../rules/refusal.js';
import { readDays, readSearch } from '../arguments.js';
import type { Queries } from '../fields.js';
import type { Resolvers } from '../generated.js';
import type { Prices } from '../prices.js';

const MAX_NAMES = 100;
const MAX_DAYS = 2000;
const MAX_LEAVES = 200;
const MAX_TAGS = 100;

export const profileQueries = {
  bowlerNames: {
    readers: 'the desk',
    listsPeople: () => 'those who keep score',
    weight: 10_000,
    count: { argument: 'first', most: MAX_NAMES },
    resolve: ({ search, first }, { lookUps }) =>
      lookUps.bowlerNames(readSearch(search) ?? '', inRange('first', first, 0, MAX_NAMES)),
  },

  profile: {
    readers: 'the desk',
    weight: 10_000,
    resolve: (args, { lookUps }) =>
      lookUps.profile(readName(args.name), args.tag ?? undefined, readDays(args)),
  },
} satisfies Partial<Queries>;

export const profilePrices: Prices = {
  Profile: {
    days: { count: { argument: 'last', most: MAX_DAYS } },
    leaves: { count: { argument: 'first', most: MAX_LEAVES } },
    tags: { size: MAX_TAGS },
  },
  // A day could hold any number of games, but all the days together hold each game once.
  Day: { scores: { size: 16 } },
  Leave: { pins: { size: 10 } },
};

export const profileResolvers: Resolvers = {
  Profile: {
    games: ({ scores }) => scores.tried,
    average: ({ scores }) => scores.value,
    strikeRate: ({ strikes }) => strikes.value,
    spareRate: ({ spares }) => spares.value,
    singlePinSpareRate: ({ singlePinSpares }) => singlePinSpares.value,
    splitRate: ({ splits }) => splits.value,
    splitSpareRate: ({ splitSpares }) => splitSpares.value,
    firstBallAverage: ({ firstBalls }) => firstBalls.value,
    tags: ({ tags }) => tags.slice(0, MAX_TAGS),
    days: ({ days }, { last }) =>
      days.slice(Math.max(0, days.length - inRange('last', last, 0, MAX_DAYS))),
    leaves: ({ leaves }, { first }) => leaves.slice(0, inRange('first', first, 0, MAX_LEAVES)),
  },
};
