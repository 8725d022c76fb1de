import { isBakerSide } from '../../game/baker.js';
import { isAbsent } from '../../game/game.js';
import type { BowlerFragment, Role } from '../client/generated.js';
import { isolated } from '../ui/text.js';
import { crownedIn, type Board, type Side } from './outcome.js';
import { withHandicap } from './words.js';

export const ROLE_NOTES: Record<Role, string> = {
  BOWLER: '',
  PACER: 'pacer',
  BLIND: 'blind',
  VACANT: 'vacancy',
};

/** What goes by a name on the sheet, such as "winner · 7-pin no-tap · 146 + hcp 10". */
export function notesOn(side: Side, board: Board): string {
  const notes = [
    placeOf(side, board),
    ...('frames' in side ? bowlersNotes(side, board) : [board.match && !side.canWin && 'forfeit']),
    side.handicap !== 0 && withHandicap(side),
  ];
  return notes.filter(Boolean).join(' · ');
}

function placeOf(side: Side, board: Board): string | false {
  const crowned = crownedIn(board);
  if (!crowned.includes(side)) return false;
  if (board.matchResult) return crowned.length > 1 ? 'match tied' : 'won the match';
  return board.status !== 'FINISHED' ? 'led' : crowned.length > 1 ? 'tied' : 'winner';
}

function bowlersNotes(
  { number, role, scoreGiven, withdrawn, away, noTap, baker }: BowlerFragment,
  { rules, lanes, turns }: Board,
): (string | false | undefined)[] {
  const turn = turns.find(({ bowler }) => bowler.number === number);
  return [
    lanes.length > 1 && turn && `on\u00A0lane\u00A0${turn.lane}`,
    withdrawn && 'withdrawn',
    ROLE_NOTES[role],
    isBakerSide({ baker }) && `Baker: ${baker.map(isolated).join(', ')}`,
    scoreGiven && !isAbsent({ role }) && 'total given',
    away && 'skipped for now',
    noTap !== rules.noTap && (noTap ? `${noTap}-pin no-tap` : 'no-tap off'),
  ];
}
