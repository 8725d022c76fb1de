// A season's nights, as its schedule lists them.
import type { ScheduledWeekFragment as Week } from '../client/generated.js';
import { teamName, type League } from './league.js';
import { notesOnJoiningAndLeaving, notesOnMovedMatches, notesOnWeek } from './season-notes.js';

/** A week on its own date, or those of its matches that were given another. */
interface ScheduledNight {
  readonly week: number;
  readonly date: string;
  readonly makeUp: boolean;
  readonly matches: readonly { readonly lanes: readonly string[]; readonly sides: string[] }[];
  readonly notes: readonly string[];
}

/** In order of date. With `team`, only what concerns that team. */
export function scheduledNights(
  league: League,
  weeks: readonly Week[],
  team: number | null,
): ScheduledNight[] {
  const { firstWeek = 1, lastWeek } = league.teams.find(({ number }) => number === team) ?? {};
  return weeks
    .slice(firstWeek - 1, lastWeek ?? undefined)
    .flatMap((week) => nightsOfWeek(league, week, team))
    .sort((a, b) => a.date.localeCompare(b.date) || Number(a.makeUp) - Number(b.makeUp));
}

function nightsOfWeek(league: League, week: Week, team: number | null): ScheduledNight[] {
  const { number, followsStandings } = week;
  // A position week's pairings will change with the standings, so it is shown by places and not by teams.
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
    ...notesOnMovedMatches(league, week.date, own),
    ...notesOnJoiningAndLeaving(league, number, team),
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
