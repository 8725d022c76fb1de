// What every view knows of its league: the rules, and the names of its teams and weeks.
import type { LeagueOutlineFragment } from '../client/generated.js';
import { dayIn } from '../ui/text.js';

export type League = LeagueOutlineFragment;
export type Rules = League['rules'];

export function teamName({ teams }: Pick<League, 'teams'>, team: number): string {
  return teams[team - 1]?.name ?? `Team ${team}`;
}

/** Such as "Week 3 · Jan 20, 2026". */
export function describeWeek({ weeks }: League, number: number): string {
  const week = weeks[number - 1];
  return week ? `Week ${number} · ${dayIn(week.date)}` : `Week ${number}`;
}

export function bowlersWinPoints({ points }: Rules): boolean {
  return points.bowlerGame + points.bowlerSeries > 0;
}
