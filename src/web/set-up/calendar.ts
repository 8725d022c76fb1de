export type Kind = 'usual' | 'position' | 'skip';

export interface Night {
  readonly date: string;
  readonly kind: Kind;
  /** For a date that is skipped, the week that it would have been. */
  readonly week: number;
}

export const MAX_WEEKS = 60;
const DAY_MS = 86_400_000;

/** Every date from the first to the last week, with those that are skipped. None while a field is half typed. */
export function nightsOf(
  { firstDate, weeks, everyDays }: { firstDate: string; weeks: number; everyDays: number },
  kinds: Readonly<Record<string, Kind>>,
): Night[] {
  const nights: Night[] = [];
  let time = Date.parse(firstDate);
  if (Number.isNaN(time) || weeks > MAX_WEEKS || everyDays < 1 || everyDays > 366) return nights;
  for (let week = 1; week <= weeks; time += everyDays * DAY_MS) {
    const date = new Date(time).toISOString().slice(0, 10);
    const kind = kinds[date] ?? 'usual';
    nights.push({ date, kind, week });
    if (kind !== 'skip') week++;
  }
  return nights;
}
