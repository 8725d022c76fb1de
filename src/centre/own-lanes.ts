import { listLanes, type Lane, type Lanes } from '../game/lanes.js';
import { badInput } from '../rules/refusal.js';

/** The lanes that the centre was started with. With none, any name will do. */
export class OwnLanes {
  readonly #own: ReadonlySet<string>;

  constructor(own: readonly string[]) {
    this.#own = new Set(own);
  }

  /** A game left on a lane that is no longer the centre's can still be finished, moved or cleared. */
  has(id: string, lanes: Lanes): boolean {
    return this.#own.size === 0 || this.#own.has(id) || lanes.has(id);
  }

  /** Without `lanes`, only a lane that may take a new game will do. */
  need(id: string, lanes: Lanes = new Map()): void {
    if (!this.has(id, lanes)) throw badInput(`This centre has no lane ${id}.`);
  }

  list(lanes: Lanes): Lane[] {
    return listLanes(lanes, this.#own);
  }
}
