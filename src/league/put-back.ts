// The dates that a secretary is offered for a longer season.
const DAY_MS = 86_400_000;

interface Dated {
  readonly date: string;
}

/** The night after the season's last. The middle gap between two weeks passes over holidays. */
export function nightAfter(weeks: readonly Dated[]): string {
  const times = weeks.map(({ date }) => Date.parse(date));
  const gaps = times.slice(1).map((time, at) => time - (times[at] ?? 0));
  const usual = gaps.filter((gap) => gap > 0).sort((a, b) => a - b);
  const gap = usual[Math.floor((usual.length - 1) / 2)] ?? 7 * DAY_MS;
  return new Date(Math.max(...times) + gap).toISOString().slice(0, 10);
}

/** Each week takes the night of the one after, so holidays stay clear, and the last takes a new night. */
export function putBack<Week extends Dated>(weeks: readonly Week[], lastDate: string): Week[] {
  return weeks.map((week, at) => ({ ...week, date: weeks[at + 1]?.date ?? lastDate }));
}
