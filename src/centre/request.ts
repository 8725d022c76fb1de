import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { Address, Command } from '../game/commands.js';
import type { Scope } from '../game/events.js';
import type { Change, Game } from '../game/game.js';
import type { Lanes } from '../game/lanes.js';
import { readFrame } from '../rules/notation.js';
import { Refusal } from '../rules/refusal.js';
import { STANDARD } from '../rules/variant.js';

export interface Request {
  readonly command: Command;
  readonly requestId: string | null;
  readonly expectedVersion: number | null;
  readonly author: Author;
}

export interface Author {
  readonly scope: Scope;
  /** Throws unless the author may do this. It is asked under the lock, once the game is known. */
  permit(game: Game | null, lanes: Lanes): void;
  /** Throws unless the author may be answered for a request that `scope` made. */
  permitReplay(scope: Scope): void;
}

export interface Outcome {
  readonly replayed: boolean;
  /** Just after the change, or as it is now on a replay. For `clearLane`, what is on the lane. */
  readonly game: Game | null;
  readonly change: Change | null;
}

/**
 * Tells a retry from a reused id. Hashes are stored, so a field added to a command later
 * must be undefined when it is at its default.
 */
export function hashOf(command: Command): string {
  const meaning =
    command.type === 'correctFrame'
      ? { ...command, notation: ballsOrText(command.notation, command.frame) }
      : command;
  return hash('sha256', stringify(meaning), 'base64url').slice(0, 22);
}

/** "7/" and "7 3" mean the same. Marks that only no-tap can read are compared as typed. */
function ballsOrText(notation: string, frame: number): unknown {
  try {
    return readFrame(notation, frame, STANDARD);
  } catch {
    return notation;
  }
}

export function gameNotFound(address: Address): Refusal {
  const message =
    'lane' in address
      ? `Lane ${address.lane} has no game. Start one first.`
      : 'There is no game with that id.';
  return new Refusal('GAME_NOT_FOUND', message);
}
