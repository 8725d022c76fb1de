// Who is offered what in a league's game. The server has the last word.
import type { BoardFragment } from '../client/generated.js';
import type { Access } from '../client/use-access.js';
import type { LeagueMatch } from './use-match.js';

/** The desk, or the key of this game's league. */
export function isOfficial(access: Access | undefined, board?: BoardFragment | null): boolean {
  if (!access?.canChange) return false;
  return access.actor === 'DESK' || access.leagueId === board?.match?.leagueId;
}

/** Whether a guest may undo and correct: in a match that is complete, only its last game. */
export function guestMayCorrect(board: BoardFragment, match: LeagueMatch | undefined): boolean {
  if (!board.match || board.status === 'IN_PROGRESS') return true;
  if (!match) return false;
  return !match.complete || match.gameIds[match.gameIds.length - 1] === board.gameId;
}
