// The dates that a secretary is offered for a longer season.
import { DAY_MS } from '../game/date.js';

interface Dated {
  readonly date: string;
}

/** The night after the season's last. It goes by the median gap between weeks, so holidays don't count. */
export function nightAfter(weeks: readonly Dated[]): string {
  const times = weeks.map(({ date }) => Date.parse(date));
  const gaps = times.slice(1).map((time, at) => time - (times[at] ?? 0));
  const usual = gaps.filter((gap) => gap > 0).sort((a, b) => a - b);
  const gap = usual[Math.floor((usual.length - 1) / 2)] ?? 7 * DAY_MS;
  return new Date(Math.max(...times) + gap).toISOString().slice(0, 10);
}

/** From the night that is lost, each week takes the next night, so holidays stay clear. The last takes a new one. */
export function putBack(weeks: readonly Dated[], lost: string, lastDate: string): string[] {
  const nights = weeks.map(({ date }) => date).sort();
  return weeks.map(({ date }) =>
    date < lost ? date : (nights.find((night) => night > date) ?? lastDate),
  );
}

/** A week that has been put off until after a later one. */
export function isOutOfTurn(weeks: readonly Dated[], at: number): boolean {
  return weeks.slice(at + 1).some(({ date }) => date <= (weeks[at]?.date ?? ''));
}
