// The one pass over a season, a night at a time: each night's averages come from the nights before it.
import { remembered } from '../rules/remembered.js';
import { withMatches, type Book, type Books } from './averages.js';
import { bowledIn } from './bowled.js';
import type { Pairing } from './events.js';
import { isUnderWay, type League, type Week } from './league.js';
import { nightsOf, type Night } from './nights.js';
import { fixedPairingsOf, ownDateOf } from './pairings.js';
import { recapOf, type Recap } from './recap.js';
import type { Season } from './season.js';

interface NightResults {
  readonly books: Books;
  /** None while nothing in its week has been entered or forfeited. */
  readonly recaps: ReadonlyMap<Pairing, Recap>;
}

const NO_GAMES: Book = new Map();

/** A season's results in the order of its nights, as far as anyone has asked for them. */
const workedOut = remembered<Season, NightResults[]>(() => []);

export function nightResultsFor(season: Season, week: Week, ownDate?: string): NightResults {
  const at = nightsOf(season.league.weeks).findIndex(
    (night) => night.week === week && night.ownDate === ownDate,
  );
  while (workedOut(season).length <= at) workOutANight(season);
  return workedOut(season)[at] as NightResults;
}

export function workOutANight(season: Season): void {
  const worked = workedOut(season);
  const night = nightsOf(season.league.weeks)[worked.length];
  if (!night || takeFromCache(season, night)) return;
  const results = nightResultsOf(season, night, bookSoFar(season));
  const { members } = season.league;
  caches(season.cacheKey)[worked.length] = { from: sourcesOf(season, night), members, results };
  worked.push(results);
}

/** The nights that have scores and aren't worked out yet. On the way, it takes all that it can from the cache. */
export function nightsToWorkOut(season: Season): Night[] {
  const [worked, nights] = [workedOut(season), nightsOf(season.league.weeks)];
  for (const night of nights.slice(worked.length)) {
    if (!isUnderWay(night.week)) workOutANight(season);
    else if (!takeFromCache(season, night)) break;
  }
  return nights.slice(worked.length).filter(({ week }) => isUnderWay(week));
}

export function nightResultsOf(
  season: Season,
  { week, ownDate }: Night,
  before: Book,
): NightResults {
  const pairings = isUnderWay(week) ? fixedPairingsOf(season, week) : null;
  const bowled = (pairings ?? [])
    .filter((pairing) => ownDateOf(week, pairing) === ownDate)
    .map((pairing) => ({ pairing, match: bowledIn(season, week, pairing) }));
  const through = withMatches(
    before,
    bowled.map(({ match }) => match),
  );
  const books = { before, through };
  const recaps = new Map(
    bowled.map(({ pairing, match }) => [pairing, recapOf(match, season.league, week, books)]),
  );
  return { books, recaps };
}

function bookSoFar(season: Season): Book {
  return workedOut(season).at(-1)?.books.through ?? NO_GAMES;
}

interface Cached {
  readonly from: readonly unknown[];
  members: League['members'];
  readonly results: NightResults;
}

/** Tonight's result changes no earlier night, so those are kept from one version of a season to the next. */
const caches = remembered((): Cached[] => []);

/** Takes the next night's results from the cache, if they still hold. */
function takeFromCache(season: Season, night: Night): boolean {
  const cached = caches(season.cacheKey)[workedOut(season).length];
  if (!cached || sourcesOf(season, night).some((part, at) => part !== cached.from[at])) {
    return false;
  }
  const { members } = season.league;
  if (members !== cached.members) {
    // A newcomer's entering average changes no night that they weren't in.
    const sides = [...cached.results.recaps.values()].flatMap((recap) => recap.sides);
    const lines = sides.flatMap((side) => side.lines);
    if (lines.some(({ key }) => members.get(key) !== cached.members.get(key))) return false;
    cached.members = members;
  }
  workedOut(season).push(cached.results);
  return true;
}

/** All that a night's results follow from, but for the members. Each part is compared by identity. */
function sourcesOf(season: Season, { week, ownDate }: Night): unknown[] {
  const { rules, teams, renames } = season.league;
  return [week, ownDate, rules, teams, renames, season.games.get(week.number), bookSoFar(season)];
}

/** The same season with a cache of its own, for trying a change that may never be made. */
export function withOwnCache(season: Season): Season {
  const cacheKey = {};
  caches(cacheKey).push(...caches(season.cacheKey).map((cached) => ({ ...cached })));
  return { ...season, cacheKey };
}
