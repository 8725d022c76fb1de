import type { Game } from '../../game/game.js';
import type { Entry } from '../../log/entry.js';
import { gameIdOf } from '../../log/exported-entry.js';
import type { Logged } from '../../log/logged.js';
import { asGame, foldEntry } from '../../log/step.js';
import { PAGE } from '../../store/log.js';
import type { LookUps } from '../look-ups.js';
import { hasRunOut, type Bookmarks } from './bookmarks.js';

/** How many earlier entries a page may need, to learn how its games stood. It ends before it needs more. */
const MOST_TO_LOOK_BACK = 2500;
/** Finding a game is as much work as reading so many of its entries. */
const ENTRIES_IN_A_LOOK_UP = 25;

/** Where a reader is in the log. */
export interface Place {
  readonly position: number;
  /** For a reader of one game, a version that it has passed. That saves searching the game from its start. */
  readonly version: number;
}

export interface Page {
  readonly events: Logged[];
  readonly hasMore: boolean;
  /** The position that the log was searched to. */
  readonly until: number;
}

export interface Wanted {
  readonly gameId?: string;
  readonly after: Place;
  /** The last position that it may hold. */
  readonly until: number;
  readonly count: number;
}

/** The entries after a place, each with its game. It may be short, but has one if there is any. */
export async function readPage(
  { gameId, after, until, count }: Wanted,
  lookUps: LookUps,
  bookmarks: Bookmarks,
): Promise<Page> {
  // One more than was asked for tells whether a game has more.
  const entries =
    gameId !== undefined
      ? await lookUps.log.ofStream(gameId, after, until, count + 1)
      : await lookUps.log.page(after.position, until, count);
  const { affordable, games, missing } = cutShort(entries.slice(0, count), bookmarks);
  for (const game of await gamesBefore(missing, after.position, lookUps)) games.set(game.id, game);

  const events: Logged[] = [];
  for (const entry of affordable) events.push(await withItsGame(entry, games, lookUps));
  for (const game of games.values()) bookmarks.keep(game);
  const reached = affordable.at(-1)?.position ?? after.position;
  return {
    events,
    until,
    hasMore: gameId !== undefined ? entries.length > events.length : reached < until,
  };
}

interface Cut {
  readonly affordable: readonly Entry[];
  /** The games of those entries that had a bookmark. */
  readonly games: Map<string, Game>;
  /** The other games that began before this page, each with its version then. */
  readonly missing: ReadonlyMap<string, number>;
}

/** Ends a page before the games that it must read from the store pass `MOST_TO_LOOK_BACK`. */
function cutShort(entries: readonly Entry[], bookmarks: Bookmarks): Cut {
  const games = new Map<string, Game>();
  const missing = new Map<string, number>();
  const met = new Set<string>();
  let work = 0;
  for (const [at, entry] of entries.entries()) {
    const gameId = gameIdOf(entry);
    const version = (entry.version ?? 0) - 1;
    if (gameId === null || met.has(gameId)) continue;
    met.add(gameId);
    const game = bookmarks.take(gameId, version);
    if (game) games.set(gameId, game);
    if (game || version === 0) continue;
    work += version + ENTRIES_IN_A_LOOK_UP;
    if (work > MOST_TO_LOOK_BACK && missing.size > 0) {
      return { affordable: entries.slice(0, at), games, missing };
    }
    missing.set(gameId, version);
  }
  return { affordable: entries, games, missing };
}

/** Short games are read together, since a page of interleaved games may need one for each entry. */
async function gamesBefore(
  versions: ReadonlyMap<string, number>,
  position: number,
  lookUps: LookUps,
): Promise<Game[]> {
  const games = new Map<string | null, Game | null>();
  const short: string[] = [];
  for (const [gameId, version] of versions) {
    if (version <= PAGE) short.push(gameId);
    else games.set(gameId, await lookUps.gameAt(gameId, version));
  }
  for (const entry of await lookUps.log.ofStreams(short, position)) {
    games.set(entry.streamId, asGame(foldEntry(games.get(entry.streamId) ?? null, entry)));
  }
  return [...games.values()].filter((game) => game !== null);
}

/** Moves the entry's game on, in `games`. */
async function withItsGame(
  entry: Entry,
  games: Map<string, Game>,
  lookUps: LookUps,
): Promise<Logged> {
  const gameId = gameIdOf(entry);
  if (gameId === null) return { entry };
  const before = games.get(gameId) ?? null;
  let after = asGame(foldEntry(before, entry));
  if (after && hasRunOut(after)) after = await lookUps.gameAt(gameId, after.version);
  if (!after) throw new Error(`Event ${entry.position} has no game.`);
  games.set(gameId, after);
  return { entry, before, after };
}
