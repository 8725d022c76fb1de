import { LRUCache } from 'lru-cache';
import { inProgress, type Game, type Undoable } from '../../game/game.js';
import { PAGE } from '../../store/log.js';

const UNDOS_KEPT = 20;
/** The events that can end a game. One that is recorded afterwards ends with its GameStarted. */
const ENDINGS = ['BallRolled', 'GameAbandoned', 'GameStarted'];

/** Stands for the older changes that a bookmark leaves out. */
const LEFT_OUT = {} as Undoable;

/**
 * Games as a page of the log left them, so that the next page needn't read each again from its start.
 * They belong to no reader, and any may be lost.
 */
export class Bookmarks {
  readonly #games = new LRUCache<string, Game>({ max: 2000, ttl: 20_000, ttlAutopurge: true });

  keep(game: Game): void {
    // Most games never change again once they end, and a short one is quick to read if it does.
    const hasJustEnded = !inProgress(game) && ENDINGS.includes(game.lastChange.event.type);
    if (hasJustEnded && game.version <= PAGE) return;
    const undoable = latestUndos(game.undoable, UNDOS_KEPT);
    this.#games.set(`${game.id}@${game.version}`, { ...game, undoable });
  }

  take(gameId: string, version: number): Game | undefined {
    const key = `${gameId}@${version}`;
    const game = this.#games.get(key);
    this.#games.delete(key);
    return game;
  }
}

/** Whether a game that came from a bookmark has undone all that was kept of it, and must be read again. */
export function hasRunOut({ undoable }: Game): boolean {
  return undoable === LEFT_OUT;
}

/** A game may have thousands of changes to undo, and a bookmark must be small. */
function latestUndos(undoable: Undoable | null, count: number): Undoable | null {
  if (!undoable || undoable === LEFT_OUT) return undoable;
  if (count === 0) return LEFT_OUT;
  return { change: undoable.change, below: latestUndos(undoable.below, count - 1) };
}
