import { lanesOf, movedFrom, readLane } from '../../game/lanes.js';
import { boardOf } from '../../game/views.js';
import { scoreNotation } from '../../index.js';
import { badInput, inRange } from '../../rules/refusal.js';
import type { GameFilter, ListPlace } from '../../store/find-games.js';
import type { ReadRule } from '../access.js';
import { ifGiven, readAddress, readDays, readId, readSearch } from '../arguments.js';
import type { Queries } from '../fields.js';
import type { QueryGamesArgs } from '../generated.js';
import { badCursor, pageOf } from '../page.js';
import { readRules } from './arguments.js';
import { laneView, pastBoardOf, sheetView } from './views.js';

const MAX_GAMES = 100;
const MAX_CHANGES = 500;

/** Who may list games, here and in the CSV. One bowler's games are as open as their record. */
export const gamesRule: ReadRule<Pick<GameFilter, 'bowlerName'>> = {
  readers: 'the desk',
  listsPeople: ({ bowlerName }) => (bowlerName == null ? 'the desk' : null),
};

export const gameQueries = {
  scoreboard: {
    readers: { keysOf: readAddress },
    async resolve(args, { lookUps }) {
      const game = await lookUps.game(readAddress(args));
      return game && boardOf(game);
    },
  },

  scoreboardAt: {
    readers: { keysOf: readAddress },
    weight: 2500,
    async resolve({ gameId, version }, { lookUps }) {
      const game = await lookUps.gameAt(readId(gameId), version);
      return game && pastBoardOf(game);
    },
  },

  series: {
    readers: { keysOf: readAddress },
    weight: 10_000,
    async resolve(args, { lookUps }) {
      const game = await lookUps.game(readAddress(args));
      return game && lookUps.series(game.seriesId);
    },
  },

  lane: {
    readers: { keysOf: ({ id }) => ({ lane: readLane(id) }) },
    resolve(args, { centre: { ownLanes, occupied } }) {
      const id = readLane(args.id);
      return ownLanes.has(id, occupied) ? laneView(id, occupied.get(id) ?? null) : null;
    },
  },

  movedTo: {
    readers: { keysOf: readAddress },
    size: 2,
    resolve({ lane }, { centre }) {
      const game = movedFrom(readLane(lane), centre.occupied);
      return game ? lanesOf(game) : [];
    },
  },

  lanes: {
    readers: 'the desk',
    size: 128,
    paced: true,
    resolve: (_args, { centre: { ownLanes, occupied } }) =>
      ownLanes.list(occupied).map(({ id, game }) => laneView(id, game)),
  },

  games: {
    ...gamesRule,
    count: { argument: 'first', most: MAX_GAMES, weight: 100 },
    paced: true,
    async resolve(args, { lookUps }) {
      const filter = readGameFilter(args);
      const count = inRange('first', args.first, 0, MAX_GAMES);
      const after = ifGiven(args.after, readCursor) ?? null;
      const games = await lookUps.games(filter, after, count + 1);
      const { nodes, pageInfo } = pageOf(games, count, cursorOf);
      return { nodes: nodes.map(boardOf), pageInfo };
    },
  },

  history: {
    readers: { keysOf: readAddress },
    weight: 2500,
    count: { argument: 'first', most: MAX_CHANGES },
    resolve({ gameId, afterVersion, first }, { lookUps }) {
      if (afterVersion < 0) throw badInput('afterVersion can’t be negative.');
      return lookUps.history(readId(gameId), afterVersion, inRange('first', first, 0, MAX_CHANGES));
    },
  },

  scoreNotation: {
    readers: 'any key',
    resolve: ({ notation, rules }) => sheetView(scoreNotation(notation, readRules(rules))),
  },
} satisfies Partial<Queries>;

export function readGameFilter(args: Omit<QueryGamesArgs, 'first' | 'after'>): GameFilter {
  const { lane, bowlerName, status, search, tag } = args;
  return {
    lane: ifGiven(lane, readLane),
    bowlerName,
    status,
    search: readSearch(search),
    tag: tag ?? undefined,
    ...readDays(args),
  };
}

function cursorOf({ date, startPosition }: ListPlace): string {
  return `${date}.${startPosition}`;
}

function readCursor(cursor: string): ListPlace {
  const [, date, position] = /^(\d{4}-\d\d-\d\d)\.(\d{1,15})$/.exec(cursor) ?? [];
  if (date) return { date, startPosition: Number(position) };
  throw badCursor();
}
