import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import { usualRules, withChanges } from '../league/rules.js';
import type { Entry } from '../log/entry.js';
import { readCard, readFrame } from '../rules/notation.js';
import { STANDARD } from '../rules/variant.js';
import type { Command } from './request.js';

/**
 * Tells a retry from a reused id. Hashes are stored, so a field added to a command later
 * must be undefined when it is at its default.
 */
export function hashOf(command: Command): string {
  return hash('sha256', stringify(meaningOf(command)), 'base64url').slice(0, 22);
}

export function isRetryOf({ requestHash }: Entry, command: Command): boolean {
  if (requestHash === hashOf(command)) return true;
  // Format 2 stored this command's hash with the usual rules filled in.
  if (command.type !== 'updateLeague' || command.rules?.teamSize === undefined) return false;
  const rules = withChanges(usualRules(command.rules.teamSize), command.rules);
  return requestHash === hashOf({ ...command, rules });
}

function meaningOf(command: Command): object {
  switch (command.type) {
    case 'roll': {
      const allTen = 'pins' in command.call && command.call.pins === 10;
      return { ...command, call: allTen ? { mark: 'X' } : command.call, expected: undefined };
    }
    case 'correctFrame':
      return withBalls(command, (notation) => readFrame(notation, command.frame, STANDARD));
    case 'startGame':
    case 'recordGame':
      return { ...command, bowlers: command.bowlers.map((bowler) => withBalls(bowler)) };
    case 'addBowler':
      return { ...command, newcomer: withBalls(command.newcomer) };
    case 'startMatch':
    case 'recordMatch':
      // Stored hashes call them rows.
      return { ...command, lines: undefined, rows: command.lines };
    default:
      return command;
  }
}

/** "7/" and "7 3" mean the same. Marks that only no-tap can read are compared as typed. */
function withBalls(
  typed: object,
  read: (notation: string) => unknown = (notation) => readCard(notation, STANDARD),
): object {
  if (!('notation' in typed) || typeof typed.notation !== 'string') return typed;
  try {
    return { ...typed, notation: read(typed.notation) };
  } catch {
    return typed;
  }
}
