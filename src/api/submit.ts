import type { Author, Command, Outcome } from '../centre/request.js';
import { readLane } from '../game/lanes.js';
import { badInput } from '../rules/refusal.js';
import { ifGiven, readId, readRequestId } from './arguments.js';
import type { Context } from './context.js';

export interface Safeguards {
  readonly gameId?: string | null;
  readonly requestId?: string | null;
  readonly expectedVersion?: number | null;
  readonly fromLane?: string | null;
  readonly replacing?: readonly string[] | null;
}

/** Hands a command to the writer, and resolves once it is on disk. */
export function submit(
  command: Command,
  args: Safeguards,
  context: Context,
  author: Author,
): Promise<Outcome> {
  if (args.expectedVersion != null && args.gameId == null && !('leagueId' in command)) {
    throw badInput('expectedVersion needs gameId, since a lane may have a new game by now.');
  }
  const requestId = ifGiven(args.requestId, readRequestId) ?? null;
  const expected = {
    version: args.expectedVersion ?? undefined,
    gameId: ifGiven(args.gameId, readId),
    lane: ifGiven(args.fromLane, readLane),
    replacing: args.replacing?.map(readId),
  };
  return context.submit({ command, requestId, expected, author });
}
