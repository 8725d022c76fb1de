// What every view knows of its league: the rules, and the names of its teams and weeks.
import { lastWeekNight } from '../../league/tonight.js';
import type { LeagueOutlineFragment } from '../client/generated.js';

export type League = LeagueOutlineFragment;
export type Rules = League['rules'];
export type Night = League['nights'][number];

export function teamName({ teams }: Pick<League, 'teams'>, team: number): string {
  return teams[team - 1]?.name ?? `Team ${team}`;
}

/** The week that the figures are as of. It is 0 before the first night. */
export function weekReached({ nights }: League, through: number | null, today: string): number {
  return through ?? lastWeekNight(nights, today)?.week ?? 0;
}

export function bowlersWinPoints({ points }: Rules): boolean {
  return points.bowlerGame + points.bowlerSeries > 0;
}
