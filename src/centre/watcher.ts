import type { Game } from '../game/game.js';
import type { Lane } from '../game/lanes.js';

/** How many versions may wait for a watcher before it skips to the latest. */
export const MAX_WAITING = 64;

/** What is now on a lane or, for a watcher of one game, that game under its own id. */
export interface Update extends Lane {
  /** What this watcher was last given of the same game there. */
  readonly seen: Game | null;
}

export type Updates = AsyncIterableIterator<Update>;

/** Written by hand: an idle `async function*` would not notice `return()`, and so would leak. */
export class Watcher implements Updates {
  #waiting: Lane[] = [];
  #wake: (() => void) | null = null;
  #ended = false;
  readonly #seen = new Map<string, Game>();

  constructor(private readonly onEnd: () => void) {}

  /** Puts how things stood when the watch began ahead of whatever has changed since. */
  start(lanes: readonly Lane[]): void {
    this.#waiting = [...lanes, ...this.#waiting];
  }

  push(lane: Lane): void {
    this.#waiting.push(lane);
    if (this.#waiting.length > MAX_WAITING) this.#waiting = latestOfEach(this.#waiting);
    this.#wake?.();
  }

  async next(): Promise<IteratorResult<Update, undefined>> {
    while (!this.#ended) {
      const lane = this.#waiting.shift();
      if (lane) return { done: false, value: this.#updateFor(lane) };
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    return { done: true, value: undefined };
  }

  async return(): Promise<IteratorResult<Update, undefined>> {
    if (!this.#ended) this.onEnd();
    this.#ended = true;
    this.#wake?.();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #updateFor({ id, game }: Lane): Update {
    const last = this.#seen.get(id);
    if (game) this.#seen.set(id, game);
    else this.#seen.delete(id);
    return { id, game, seen: last && last.id === game?.id ? last : null };
  }
}

/** Keeps the order, so that a game that changed lanes is never seen going backwards. */
function latestOfEach(waiting: readonly Lane[]): Lane[] {
  const latest = new Map(waiting.map((lane) => [lane.id, lane]));
  return waiting.filter((lane) => latest.get(lane.id) === lane);
}
