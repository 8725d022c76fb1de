import { handicapUnder } from '../game/roster.js';
import { remembered } from '../rules/remembered.js';
import { sum } from '../rules/scoring.js';
import { averageFor, averageOf, pinfallOf, type Book } from './averages.js';
import type { Pinfall } from './events.js';
import { memberOf, type League, type Member } from './league.js';
import { roundPoints } from './points.js';
import type { Line, Recap } from './recap.js';
import type { CountedWeek } from './results.js';
import { highestOf } from './standings.js';
import { isVacancy } from './vacancy.js';

export interface MemberFigures extends Member, Pinfall {
  readonly team: number | null;
  readonly average: number | null;
  /** The average that gives `handicap`. Both are for their next match. */
  readonly handicapAverage: number | null;
  readonly handicap: number | null;
  readonly highGame: number | null;
  readonly highSeries: number | null;
  readonly highGameWithHandicap: number | null;
  readonly highSeriesWithHandicap: number | null;
  readonly points: number;
}

const byName = new Intl.Collator('en');

/** What one member's lines add up to. */
interface Totals {
  /** As last spelt. */
  name: string;
  games: number;
  pins: number;
  points: number;
  /** The best of each match. */
  readonly highs: number[];
  readonly highsWithHandicap: number[];
  readonly series: number[];
  readonly seriesWithHandicap: number[];
}

/** Everyone on a roster, by team and in order, then substitutes by name. */
export function membersOver(
  league: League,
  weeks: readonly CountedWeek[],
  former = false,
): MemberFigures[] {
  const totals = totalsByMember(weeks, league.rules.gamesPerMatch);

  const figures = (name: string, team: number | null): MemberFigures => {
    const member = memberOf(league, name);
    return figuresFor(member, team, totals.get(member.key) ?? noTotals(name), league);
  };
  const rostered = league.teams.flatMap(({ number, roster }) =>
    roster.filter((name) => !isVacancy(name)).map((name) => figures(name, number)),
  );
  for (const { key, name, carried, listed, enteringAverage } of league.members.values()) {
    const isFormer = former && enteringAverage !== null && !isVacancy(name);
    if ((carried || listed || isFormer) && !totals.has(key)) totals.set(key, noTotals(name));
  }
  for (const { key } of rostered) totals.delete(key);
  const substitutes = [...totals.values()].map(({ name }) => figures(name, null));
  return [...rostered, ...substitutes.sort((a, b) => byName.compare(a.name, b.name))];
}

function totalsByMember(weeks: readonly CountedWeek[], gamesPerMatch: number): Map<string, Totals> {
  const all = new Map<string, Totals>();
  for (const { matches } of weeks) {
    for (const outing of matches.flatMap(outingsIn)) {
      const { key, name, games, handicap } = outing;
      const totals = all.get(key) ?? noTotals(name);
      all.set(key, totals);
      totals.name = name;
      totals.points += outing.points;
      if (games.length === 0) continue;
      totals.games += games.length;
      totals.pins += sum(games);
      totals.highs.push(Math.max(...games));
      totals.highsWithHandicap.push(Math.max(...games) + handicap);
      if (games.length !== gamesPerMatch) continue;
      totals.series.push(sum(games));
      totals.seriesWithHandicap.push(sum(games) + gamesPerMatch * handicap);
    }
  }
  return all;
}

/** What each name did in one match, over all of its lines. */
const outingsIn = remembered(({ sides, entered }: Recap) => {
  const outings = new Map<
    string,
    Pick<Line, 'key' | 'name' | 'handicap' | 'points'> & { games: number[] }
  >();
  const lines = entered ? sides.flatMap((side) => side.lines) : [];
  for (const { key, name, role, handicap, ownGames, points } of lines) {
    // An old log may have a roster's Vacant as a blind.
    if (role === 'VACANT' || (role === 'BLIND' && isVacancy(name))) continue;
    const outing = outings.get(key) ?? { key, name, handicap, points: 0, games: [] };
    outings.set(key, outing);
    outing.games.push(...ownGames);
    if (role === 'BOWLER') outing.points += points;
  }
  return [...outings.values()];
});

function noTotals(name: string): Totals {
  return {
    name,
    games: 0,
    pins: 0,
    points: 0,
    highs: [],
    highsWithHandicap: [],
    series: [],
    seriesWithHandicap: [],
  };
}

function figuresFor(
  member: Member,
  team: number | null,
  totals: Totals,
  { rules }: League,
): MemberFigures {
  const book: Book = new Map(totals.games > 0 ? [[member.key, totals]] : []);
  const pinfall = pinfallOf(member, book);
  const handicapAverage = averageFor(member, { before: book, through: book }, rules);
  // Spreading the member would triple the time that a large league's list takes.
  const { key, name, enteringAverage, division, carried } = member;
  return {
    key,
    name,
    enteringAverage,
    division,
    carried,
    team,
    games: pinfall?.games ?? 0,
    pins: pinfall?.pins ?? 0,
    average: averageOf(pinfall),
    handicapAverage,
    handicap: handicapAverage === null ? null : handicapUnder(rules, handicapAverage),
    highGame: highestOf(totals.highs),
    highSeries: highestOf(totals.series),
    highGameWithHandicap: highestOf(totals.highsWithHandicap),
    highSeriesWithHandicap: highestOf(totals.seriesWithHandicap),
    points: roundPoints(totals.points),
  };
}
