import type { Entry } from './events.js';
import { evolve } from './evolve.js';
import type { Game } from './game.js';
import { evolveLanes, type Lane } from './lanes.js';

/** An entry with all that it changed. */
export interface Step {
  readonly entry: Entry;
  readonly before: Game | null;
  readonly game: Game | null;
  readonly lanes: readonly Lane[];
}

/** Applies an entry to its game and, in place, to the lanes. */
export function takeStep(entry: Entry, before: Game | null, lanes: Map<string, Game>): Step {
  const game = entry.gameId === null ? null : evolve(before, entry);
  return { entry, before, game, lanes: evolveLanes(lanes, entry.event, game) };
}
