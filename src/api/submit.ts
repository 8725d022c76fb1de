import type { Author, Command, Outcome } from '../centre/request.js';
import { badInput } from '../rules/refusal.js';
import { ifGiven, readRequestId } from './arguments.js';
import type { Context } from './context.js';

export interface Safeguards {
  readonly gameId?: string | null;
  readonly requestId?: string | null;
  readonly expectedVersion?: number | null;
}

/** Hands a command to the writer, and resolves once it is on disk. */
export function submit(
  command: Command,
  args: Safeguards,
  context: Context,
  author: Author,
): Promise<Outcome> {
  const { gameId, expectedVersion = null } = args;
  if (expectedVersion !== null && gameId == null) {
    throw badInput('expectedVersion needs gameId, since a lane may have a new game by now.');
  }
  const requestId = ifGiven(args.requestId, readRequestId) ?? null;
  return context.submit({ command, requestId, expectedVersion, author });
}
