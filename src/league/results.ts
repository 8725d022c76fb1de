// A week's results: its pairings, each with the recap that its own night gives it.
import type { MatchRef } from '../game/events.js';
import { badInput } from '../rules/refusal.js';
import { remembered } from '../rules/remembered.js';
import { bowledIn } from './bowled.js';
import type { Pairing } from './events.js';
import { describeTeam, isInLeague, isUnderWay, teamIn, weekIn, type Week } from './league.js';
import { nightResultsFor } from './night-results.js';
import { fixedPairingsOf, ownDateOf, sameTeams } from './pairings.js';
import { recapOf, type Recap } from './recap.js';
import { byPosition } from './schedule.js';
import type { Season } from './season.js';
import { standingsOver } from './standings.js';

export interface WeekResults {
  readonly week: Week;
  readonly pairings: readonly Pairing[];
  readonly matches: readonly Recap[];
}

/** What a week adds to the standings and members' figures. One that isn't under way has only its adjustments. */
export type CountedWeek = Pick<WeekResults, 'week' | 'matches'>;

/** The weeks up to `lastWeek` in which anything has been entered, forfeited or adjusted. */
export function resultsThrough(season: Season, lastWeek = Infinity): CountedWeek[] {
  return season.league.weeks
    .slice(0, Math.max(0, lastWeek))
    .filter((week) => isUnderWay(week) || week.adjustments.length > 0)
    .map((week) => (isUnderWay(week) ? resultsFor(season, week) : { week, matches: [] }));
}

const knownWeeks = remembered<Season, Map<Week, WeekResults>>(() => new Map());

export function resultsFor(season: Season, week: Week): WeekResults {
  const known = knownWeeks(season).get(week);
  if (known) return known;
  const pairings = pairingsFor(season, week);
  const matches = pairings.map((pairing) => {
    const { recaps, books } = nightResultsFor(season, week, ownDateOf(week, pairing));
    return (
      recaps.get(pairing) ?? recapOf(bowledIn(season, week, pairing), season.league, week, books)
    );
  });
  const results = { week, pairings, matches };
  knownWeeks(season).set(week, results);
  return results;
}

export function pairingsFor(season: Season, week: Week): readonly Pairing[] {
  const fixed = fixedPairingsOf(season, week);
  if (fixed) return fixed;
  const ranked = rankedAfter(season, resultsThrough(season, week.number - 1));
  return byPosition(
    ranked.filter((team) => isInLeague(teamIn(season.league, team), week.number)),
    week.lanes,
  );
}

/** Teams in order of standing, by how many weeks count. All the position weeks still to come share one. */
const knownRanks = remembered<Season, number[][]>(() => []);

function rankedAfter(season: Season, results: readonly CountedWeek[]): number[] {
  return (knownRanks(season)[results.length] ??= standingsOver(season.league, results).map(
    ({ team }) => team,
  ));
}

/** Whether a week still has its stored pairings. A position week that follows the standings again may not. */
export function isPairedAsFrozen(season: Season, week: Week): boolean {
  return pairingsFor(season, week).every((now) =>
    week.pairings?.some((then) => sameTeams(now, then)),
  );
}

/** The week and match that a team is in. */
export function matchOf(
  season: Season,
  week: number,
  team: number,
): WeekResults & { match: Recap } {
  const { league } = season;
  const results = resultsFor(season, weekIn(league, week));
  const { number } = teamIn(league, team);
  const match = results.matches.find(({ teams }) => teams.includes(number));
  if (!match) throw badInput(`Week ${week} has no match for ${describeTeam(league, team)}.`);
  return { ...results, match };
}

/** The match that a game on the lanes was started for. If the game doesn't count, that may be gone from the schedule. */
export function matchAt(season: Season, ref: MatchRef): Recap | undefined {
  const week = season.league.weeks[ref.week - 1];
  return week && resultsFor(season, week).matches.find((match) => sameTeams(match, ref));
}
