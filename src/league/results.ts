// The one pass over a season, week by week. Every average, handicap, point and place comes from it.
import type { MatchRef } from '../game/events.js';
import { remembered } from '../rules/remembered.js';
import { withMatches, type Books } from './averages.js';
import { bowledIn } from './bowled.js';
import type { Pairing } from './events.js';
import { teamIn, weekIn, type League, type Week } from './league.js';
import { recapOf, type Recap } from './recap.js';
import { byPosition } from './schedule.js';
import type { Season } from './season.js';
import { standingsOver } from './standings.js';

export interface WeekResults {
  readonly week: Week;
  readonly pairings: readonly Pairing[];
  readonly matches: readonly Recap[];
  readonly books: Books;
}

/** The weeks in which anything has been entered or forfeited, up to one. The others add nothing. */
export function resultsThrough(season: Season, lastWeek = Infinity): WeekResults[] {
  const results: WeekResults[] = [];
  for (const week of weeksThatCount(season, lastWeek))
    results.push(cachedWeekResults(season, week, results));
  return results;
}

/** The weeks that `resultsThrough` would have to work out, from the first that has changed. */
export function weeksToWorkOut(season: Season): Week[] {
  const weeks = weeksThatCount(season, Infinity);
  let before: WeekResults | undefined;
  const first = weeks.findIndex((week) => !(before = stillTrue(season, week, before)));
  return first < 0 ? [] : weeks.slice(first);
}

function weeksThatCount({ league }: Season, lastWeek: number): Week[] {
  return league.weeks
    .slice(0, Math.max(0, lastWeek))
    .filter(({ entered, forfeits }) => entered.length + forfeits.length > 0);
}

export function resultsFor(season: Season, week: Week): WeekResults {
  return cachedWeekResults(season, week, resultsThrough(season, week.number - 1));
}

export function pairingsFor(season: Season, week: Week): readonly Pairing[] {
  return week.pairings ?? resultsFor(season, week).pairings;
}

/** The week and match that a team is in. */
export function matchOf(
  season: Season,
  week: number,
  team: number,
): WeekResults & { match: Recap } {
  const results = resultsFor(season, weekIn(season.league, week));
  const { number } = teamIn(season.league, team);
  const match = results.matches.find(({ teams }) => teams.includes(number));
  if (!match) throw new Error(`Week ${week} lacks team ${team}.`);
  return { ...results, match };
}

/** The latest week in which a match has begun. */
export function latestWeekOf(season: Season): number | undefined {
  return resultsThrough(season).findLast(({ matches }) => matches.some(hasBegun))?.week.number;
}

/** The match that a game on the lanes was started for, or whichever its first team has now. */
export function matchAt(season: Season, { week, teams: [team = 0] }: MatchRef): Recap {
  return matchOf(season, week, team).match;
}

/** Where the season has got to. A match that was bowled ahead doesn't move it. */
export function currentWeekOf(season: Season): number | undefined {
  const results = resultsThrough(season);
  const mostly = results.findLast(({ matches }) => {
    // Many leagues never bowl their byes.
    const waiting = matches.filter((match) => !hasBegun(match) && match.teams.length > 1);
    return matches.filter(hasBegun).length > waiting.length;
  });
  if (!mostly) return latestWeekOf(season);
  const next = results.find(({ week }) => week.number === mostly.week.number + 1);
  return (next?.matches.some(({ status }) => status === 'BEGUN') ? next : mostly).week.number;
}

function hasBegun({ status }: Recap): boolean {
  return status !== 'SCHEDULED';
}

export function weekResultsOf(
  season: Season,
  week: Week,
  earlier: readonly WeekResults[],
): WeekResults {
  const { league } = season;
  const pairings =
    week.pairings ??
    byPosition(
      standingsOver(league, earlier).map(({ team }) => team),
      league.lanes,
    );
  const bowled = pairings.map((pairing) => bowledIn(season, week, pairing));
  const before = earlier.at(-1)?.books.through ?? new Map();
  const books = { before, through: withMatches(before, bowled) };
  return {
    week,
    pairings,
    books,
    matches: bowled.map((match) => recapOf(match, league, week, books)),
  };
}

interface Worked {
  readonly from: readonly unknown[];
  members: League['members'];
  readonly results: WeekResults;
}

const lastWorked = remembered(() => new Map<Week['number'], Worked>());

/** Tonight's result changes no earlier week, so those aren't worked out again. */
function cachedWeekResults(
  season: Season,
  week: Week,
  earlier: readonly WeekResults[],
): WeekResults {
  const known = stillTrue(season, week, earlier.at(-1));
  if (known) return known;
  const results = weekResultsOf(season, week, earlier);
  const from = sourcesOf(season, week, earlier.at(-1));
  lastWorked(season.cacheKey).set(week.number, { from, members: season.league.members, results });
  return results;
}

function stillTrue(season: Season, week: Week, before?: WeekResults): WeekResults | undefined {
  const last = lastWorked(season.cacheKey).get(week.number);
  if (!last || sourcesOf(season, week, before).some((part, at) => part !== last.from[at])) return;
  const { members } = season.league;
  if (members === last.members) return last.results;
  // A newcomer's entering average changes no week that they weren't in.
  const lines = last.results.matches.flatMap(({ sides }) => sides.flatMap((side) => side.lines));
  if (lines.some(({ key }) => members.get(key) !== last.members.get(key))) return;
  last.members = members;
  return last.results;
}

function sourcesOf({ league, games }: Season, week: Week, before?: WeekResults): unknown[] {
  return [week, league.rules, league.teams, league.renames, games.get(week.number), before];
}
