// Who has a position in a game.
import type { Slot } from './events.js';
import { memberOf, newMember, teamIn, type League, type Member } from './league.js';
import { isVacancy, VACANT } from './vacancy.js';

/** A slot, with the member whom its name means now. */
export interface MemberSlot {
  readonly slot: Slot;
  readonly member: Member;
}

/** The top of the roster, with vacancies to fill it. */
export function usualLineUp(
  league: { teams: readonly { roster: readonly string[] }[]; rules: { teamSize: number } },
  team: number,
): Slot[] {
  const { roster } = teamIn(league, team);
  return Array.from({ length: league.rules.teamSize }, (_, at) => {
    const name = roster[at] ?? VACANT;
    const place = { team, position: at + 1 };
    return isVacancy(name)
      ? { ...place, name: VACANT, role: 'VACANT' }
      : { ...place, name, role: 'BOWLER' };
  });
}

/** A vacancy is no one, whatever it is called, and each is apart from the others. */
export function memberIn(
  league: League,
  { team, position, name, role }: Slot,
  at?: number,
): Member {
  if (role !== 'VACANT') return memberOf(league, name, at);
  return newMember(`vacant ${team} ${position}`, VACANT);
}
