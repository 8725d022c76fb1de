import { badInput, Refusal } from '../rules/refusal.js';
import type { GameMoved, GameStarted } from './events.js';
import { inProgress, type Game } from './game.js';
import { naturalOrder } from './natural-order.js';

/** The game on each lane that has one. A game on a pair has both its lanes, or neither. */
export type Lanes = ReadonlyMap<string, Game>;

/** A lane, and what is on it. */
export interface Lane {
  readonly id: string;
  readonly game: Game | null;
}

export function readLane(text: string): string {
  const name = text.trim();
  if (!/^[\w-]{1,32}$/.test(name)) {
    throw badInput('A lane’s name is 1 to 32 letters (a-z), digits, - or _, such as 7 or left.');
  }
  return laneNamed(name);
}

/** A lane as it is spelt once it has been read: "07" is "7". */
export function laneNamed(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/^0+(?=\d+$)/, '');
}

/** The centre's own lanes and any other with a game on it, 2 before 10. */
export function listLanes(lanes: Lanes, own: Iterable<string>): Lane[] {
  const ids = [...new Set([...own, ...lanes.keys()])].sort(naturalOrder);
  return ids.map((id) => ({ id, game: lanes.get(id) ?? null }));
}

/** The lanes that a game is on, or was last on. */
export function lanesOf({ lane, secondLane }: Game): string[] {
  if (lane === null) return [];
  return secondLane === null ? [lane] : [lane, secondLane];
}

/** Such as "lane 7" or "lanes 7 and 8". */
export function describeLanes(lane = '', second?: string): string {
  return second === undefined ? `lane ${lane}` : `lanes ${lane} and ${second}`;
}

/** Refuses a lane that has a game in progress, unless that game is `own`. */
export function needFreeLanes(
  wanted: readonly (string | null | undefined)[],
  lanes: Lanes,
  own?: Game,
): void {
  for (const id of wanted) {
    const game = id && lanes.get(id);
    if (game && game.id !== own?.id && inProgress(game)) {
      const message = `Lane ${id} has a game in progress. Finish or abandon it first.`;
      throw new Refusal('LANE_BUSY', message);
    }
  }
}

export function laneNowOf(game: Game, lanes: Lanes): string | null {
  return game.lane !== null && lanes.get(game.lane)?.id === game.id ? game.lane : null;
}

/** The latest game to have been moved from a lane that is free, for as long as it is on other lanes. */
export function movedFrom(lane: string, lanes: Lanes): Game | undefined {
  if (lanes.has(lane)) return undefined;
  return [...lanes.values()]
    .filter(({ formerLanes }) => formerLanes.includes(lane))
    .sort((a, b) => b.startPosition - a.startPosition)[0];
}

export function hasLeftItsLane(game: Game, lanes: Lanes): boolean {
  return game.lane !== laneNowOf(game, lanes);
}

/** The lanes that a game's latest change touched, given the lanes before it. */
export function lanesChangedBy(game: Game, lanes: Lanes): Lane[] {
  const { event } = game.lastChange;
  const arrives = event.type === 'GameStarted' || event.type === 'GameMoved';
  if (!arrives && hasLeftItsLane(game, lanes)) return [];
  const own = lanesOf(game);
  const taken = own.map((id) => ({ id, game }));
  if (!arrives) return taken;
  const emptied = freed([...lanesLeftBy(event), ...own], lanes);
  return [...emptied.filter(({ id }) => !own.includes(id)), ...taken];
}

function lanesLeftBy(event: GameStarted | GameMoved): readonly string[] {
  if (event.type === 'GameStarted') return event.fromLanes ?? [];
  return event.from === null ? [] : [event.from];
}

/** The lanes that are emptied along with these, since a pair is freed as one. */
export function freed(ids: readonly string[], lanes: Lanes): Lane[] {
  const games = ids.flatMap((id) => lanes.get(id) ?? []);
  return [...new Set(games.flatMap(lanesOf))].map((id) => ({ id, game: null }));
}

export function updateLanes(lanes: Map<string, Game>, changed: readonly Lane[]): void {
  for (const { id, game } of changed) {
    if (game) lanes.set(id, game);
    else lanes.delete(id);
  }
}
