import { isAbsent } from '../../game/game.js';
import type { BoardFragment, BowlerFragment, Role } from '../client/generated.js';
import type { Side } from './outcome.js';

export const ROLE_NOTES: Record<Role, string> = {
  BOWLER: '',
  PACER: 'pacer',
  BLIND: 'blind',
  VACANT: 'vacancy',
};

/** What goes by a name on the sheet, such as "winner · 7-pin no-tap · 146 + hcp 10". */
export function notesOn(side: Side, board: BoardFragment, crowned: readonly Side[]): string {
  if ('withdrawn' in side && side.withdrawn) return 'withdrawn';
  const { score, handicap } = side;
  const place = board.status !== 'FINISHED' ? 'led' : crowned.length > 1 ? 'tied' : 'winner';
  const notes = [
    crowned.includes(side) && place,
    ...('number' in side ? bowlersNotes(side, board) : []),
    handicap !== 0 && [score, handicap < 0 ? '−' : '+', 'hcp', Math.abs(handicap)].join('\u00A0'),
  ];
  return notes.filter(Boolean).join(' · ');
}

function bowlersNotes(
  { number, role, scoreGiven, away, noTap }: BowlerFragment,
  { rules, lanes, turns }: BoardFragment,
): (string | false | undefined)[] {
  const turn = turns.find(({ bowler }) => bowler.number === number);
  return [
    lanes.length > 1 && turn && `on\u00A0lane\u00A0${turn.lane}`,
    ROLE_NOTES[role],
    scoreGiven && !isAbsent({ role }) && 'total given',
    away && 'skipped for now',
    noTap !== rules.noTap && (noTap ? `${noTap}-pin no-tap` : 'no-tap off'),
  ];
}
