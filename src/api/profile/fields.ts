import { MAX_TAGS, readName } from '../../game/names.js';
import { inRange } from '../../rules/refusal.js';
import type { ResultFilter, ResultPlace } from '../../store/find-results.js';
import { ifGiven, readDays, readSearch } from '../arguments.js';
import type { Queries } from '../fields.js';
import type { QueryProfileArgs, Resolvers } from '../generated.js';
import { badCursor, pageOf } from '../page.js';
import type { Prices } from '../prices.js';

const MAX_NAMES = 100;
const MAX_DAYS = 2000;
const MAX_LEAVES = 200;
const MAX_TAGS_IN_ALL = 100;
const MAX_RESULTS = 100;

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
    resolve: (args, { lookUps }) => lookUps.profile(readResultFilter(args)),
  },

  results: {
    readers: 'the desk',
    weight: 2500,
    count: { argument: 'first', most: MAX_RESULTS },
    async resolve(args, { lookUps }) {
      const filter = readResultFilter(args);
      const count = inRange('first', args.first, 0, MAX_RESULTS);
      const after = ifGiven(args.after, readCursor) ?? null;
      return pageOf(await lookUps.results(filter, after, count + 1), count, cursorOf);
    },
  },
} satisfies Partial<Queries>;

function readResultFilter(args: QueryProfileArgs): ResultFilter {
  return { name: readName(args.name), tag: args.tag ?? undefined, ...readDays(args) };
}

function cursorOf({ date, position, bowler }: ResultPlace): string {
  return `${date}.${position}.${bowler}`;
}

function readCursor(cursor: string): ResultPlace {
  const [, date, position, bowler] =
    /^(\d{4}-\d\d-\d\d)\.(\d{1,15})\.(\d{1,9})$/.exec(cursor) ?? [];
  if (date) return { date, position: Number(position), bowler: Number(bowler) };
  throw badCursor();
}

export const profilePrices: Prices = {
  Profile: {
    days: { count: { argument: 'last', most: MAX_DAYS } },
    leaves: { count: { argument: 'first', most: MAX_LEAVES } },
    tags: { size: MAX_TAGS_IN_ALL },
  },
  // A day could hold any number of games, but all the days together hold each game once.
  Day: { scores: { size: 16 } },
  Leave: { pins: { size: 10 } },
  // The field that gives the page counts its items.
  ResultConnection: { nodes: { size: 1 } },
  Result: { tags: { size: MAX_TAGS } },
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
    tags: ({ tags }) => tags.slice(0, MAX_TAGS_IN_ALL),
    days: ({ days }, { last }) =>
      days.slice(Math.max(0, days.length - inRange('last', last, 0, MAX_DAYS))),
    leaves: ({ leaves }, { first }) => leaves.slice(0, inRange('first', first, 0, MAX_LEAVES)),
  },
};
