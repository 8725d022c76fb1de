import { listLanes, type Lane, type Lanes } from '../game/lanes.js';
import { badInput } from '../rules/refusal.js';
import type { Command } from './request.js';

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

  needAll(ids: readonly (string | undefined)[]): void {
    for (const id of ids) if (id !== undefined) this.need(id);
  }

  /** Refuses a command that names a lane which the centre doesn't have. */
  needFor(command: Command, lanes: Lanes): void {
    const address = 'address' in command ? command.address : command;
    if ('lane' in address && address.lane !== null) {
      this.need(address.lane, command.type === 'startGame' ? undefined : lanes);
    }
    if (command.type === 'startGame') this.needAll([command.secondLane]);
    if (command.type === 'moveGame' || command.type === 'nextGame') {
      this.needAll([command.to, command.toSecond]);
    }
  }

  list(lanes: Lanes): Lane[] {
    return listLanes(lanes, this.#own);
  }
}
