import { DAY_MS } from '../../game/date.js';
import type { Schedule } from '../../league/schedule.js';

/** The league's night that is nearest to a holiday, so that its week stays free when the first date moves. */
export function nightNearest(
  holiday: string,
  { firstDate, everyDays }: Pick<Schedule, 'firstDate' | 'everyDays'>,
): string {
  const [first, step] = [Date.parse(firstDate), everyDays * DAY_MS];
  const steps = Math.round((Date.parse(holiday) - first) / step);
  return new Date(first + steps * step).toISOString().slice(0, 10);
}
