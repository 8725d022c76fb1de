// Who is offered what in a league's game. The server has the last word.
import type { BoardFragment } from '../client/generated.js';
import type { Access } from '../client/use-access.js';

/** The desk, or the key of this game's league. */
export function isOfficial(access: Access | undefined, board?: BoardFragment | null): boolean {
  if (!access?.canChange) return false;
  return access.actor === 'DESK' || access.leagueId === board?.match?.leagueId;
}
