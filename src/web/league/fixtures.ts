// A season's weeks as its schedule lists them.
import type { ScheduledWeekFragment as Week } from '../client/generated.js';
import { teamName, type League } from './outline.js';
import { comingsAndGoings, movedFrom, notesOnWeek } from './season-notes.js';

/** A week on its own date, or those of its matches that were given another. */
export interface Fixture {
  readonly week: number;
  readonly date: string;
  readonly makeUp: boolean;
  readonly matches: readonly { readonly lanes: readonly string[]; readonly sides: string[] }[];
  readonly notes: readonly string[];
}

/** By date. With `team`, only what concerns that team. */
export function fixturesOf(league: League, weeks: readonly Week[], team: number | null): Fixture[] {
  const { firstWeek = 1, lastWeek } = league.teams.find(({ number }) => number === team) ?? {};
  return weeks
    .slice(firstWeek - 1, lastWeek ?? undefined)
    .flatMap((week) => fixturesIn(league, week, team))
    .sort((a, b) => a.date.localeCompare(b.date) || Number(a.makeUp) - Number(b.makeUp));
}

function fixturesIn(league: League, week: Week, team: number | null): Fixture[] {
  const { number, followsStandings } = week;
  // Its pairings are only as the standings are today, so it is told by places.
  const byPlace = week.matches.map(({ lanes, date, teams }, at) => ({
    lanes,
    date,
    sides: teams.map((_, side) => `Place ${2 * at + side + 1}`),
  }));
  const own = week.matches.filter(({ teams }) => !team || teams.includes(team));
  const byName = own.map((match) => ({
    ...match,
    sides: match.teams.map((each) => teamName(league, each)),
  }));
  const matches = followsStandings ? byPlace : byName;
  const notes = [
    ...notesOnWeek(league, number, team),
    ...movedFrom(league, week.date, own),
    ...comingsAndGoings(league, number, team),
    ...(week.matches.length === 0 ? ['No matches.'] : []),
  ];
  return [...new Set([week.date, ...matches.map(({ date }) => date)])].map((date) => ({
    week: number,
    date,
    makeUp: date !== week.date,
    matches: matches.filter((match) => match.date === date),
    notes: date === week.date ? notes : [],
  }));
}
