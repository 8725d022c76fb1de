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
  return hash('sha256', stringify(meaningOf(command)), 'base64url').slice(0, 22);
}

function meaningOf(command: Command): object {
  if (command.type === 'correctFrame') {
    return { ...command, notation: ballsOrText(command.notation, command.frame) };
  }
  const allTen = command.type === 'roll' && 'pins' in command.call && command.call.pins === 10;
  return allTen ? { ...command, call: { mark: 'X' } } : command;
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

export function requestIdReused(): Refusal {
  const message = 'This requestId was used for another request. Give each its own, such as a UUID.';
  return new Refusal('REQUEST_ID_REUSED', message);
}
