import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Entry } from '../game/events.js';
import { fold } from '../game/evolve.js';
import type { Game } from '../game/game.js';
import { evolveLanes, type Lanes } from '../game/lanes.js';
import { takeStep, type Step } from '../game/step.js';
import { unavailable } from '../store/database.js';
import type { Log } from '../store/log.js';
import { MAX_WAITING } from './watcher.js';

/** This node's view of the log. All that it holds is the fold of the log up to `position`. */
export class Follower {
  #position = 0;
  readonly #lanes = new Map<string, Game>();
  readonly #recent = new LRUCache<string, Game>({
    max: 500,
    maxSize: 100_000,
    sizeCalculation: (game) => game.version,
  });

  constructor(private readonly onStep: (step: Step) => void) {}

  get position(): number {
    return this.#position;
  }

  get lanes(): Lanes {
    return this.#lanes;
  }

  /** Starts from the games now on lanes, however long the log is. */
  async start(log: Log): Promise<void> {
    const { position, onLanes } = await log.head();
    this.#position = position;
    for (const id of onLanes) {
      const game = await this.game(id, log);
      if (game?.lane) this.#lanes.set(game.lane, game);
    }
  }

  /** The game as of the position at the time of the call. */
  async game(id: string, log: Log): Promise<Game | null> {
    const known = this.#recent.get(id);
    if (known) return known;
    const position = this.#position;
    const game = fold(await log.ofGame(id, position));
    // If the log moved on meanwhile, this may be out of date, and must not be kept.
    if (game && position === this.#position) this.#recent.set(id, game);
    return game;
  }

  /** Applies what others have written. Any number of these may run at once. */
  async readOn(log: Log): Promise<void> {
    for (;;) {
      // Asking again for the last entry seen shows up a store that was restored under us.
      const known = this.#position;
      const entries = await log.after(known - 1, MAX_WAITING);
      if (known > 0 && entries.length === 0) {
        throw unavailable(
          new Error(`the log no longer reaches position ${known}; restart Pinfall`),
        );
      }
      for (const entry of entries) {
        if (entry.position > this.#position) await this.#read(entry, log);
      }
      if (entries.length < MAX_WAITING) return;
      // Lets watchers send this page before the next one makes them skip.
      await setImmediate();
    }
  }

  /** Applies a step that this node has committed, unless reading on got there first. */
  adopt(step: Step): void {
    if (step.entry.position <= this.#position) return;
    evolveLanes(this.#lanes, step.entry.event, step.game);
    this.#advance(step);
  }

  async #read(entry: Entry, log: Log): Promise<void> {
    const { gameId, version, position } = entry;
    const before = gameId === null || version === 1 ? null : await this.game(gameId, log);
    if (position > this.#position) this.#advance(takeStep(entry, before, this.#lanes));
  }

  #advance(step: Step): void {
    this.#position = step.entry.position;
    if (step.game) this.#recent.set(step.game.id, step.game);
    this.onStep(step);
  }
}
