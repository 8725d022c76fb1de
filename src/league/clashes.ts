// Double bookings. They are allowed, since some leagues bowl in shifts, but are more often a slip.
interface DatedMatch {
  readonly date: string;
  readonly teams: readonly number[];
  readonly lanes: readonly string[];
}

export type Clash = { readonly date: string } & (
  { readonly team: number } | { readonly lane: string }
);

/** Each team, and each lane, that has two matches on one date. */
export function clashesIn(matches: readonly DatedMatch[]): Clash[] {
  const seen = new Set<string>();
  const clashes = new Map<string, Clash>();
  for (const { date, teams, lanes } of matches) {
    for (const use of [
      ...teams.map((team) => ({ date, team })),
      ...lanes.map((lane) => ({ date, lane })),
    ]) {
      const key = JSON.stringify(use);
      if (seen.has(key)) clashes.set(key, use);
      seen.add(key);
    }
  }
  return Array.from(clashes.values());
}
