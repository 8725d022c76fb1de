import { handicapUnder } from '../game/roster.js';
import { remembered } from '../rules/remembered.js';
import { sum } from '../rules/scoring.js';
import { averageFor, averageOf, type Book, type Pinfall } from './averages.js';
import { memberOf, type League, type Member } from './league.js';
import { tidy } from './points.js';
import type { Line, Recap } from './recap.js';
import type { WeekResults } from './results.js';
import { highestOf } from './standings.js';

export interface MemberFigures extends Member, Pinfall {
  readonly team: number | null;
  readonly average: number | null;
  /** For their next match, as is `handicap`. */
  readonly handicapAverage: number | null;
  readonly handicap: number | null;
  readonly highGame: number | null;
  readonly highSeries: number | null;
  readonly highGameWithHandicap: number | null;
  readonly highSeriesWithHandicap: number | null;
  readonly points: number;
}

const byName = new Intl.Collator('en');

/** What one member's lines add up to, beside their pins and games. */
interface Feats {
  /** As last spelt. */
  name: string;
  points: number;
  readonly games: number[];
  readonly gamesWithHandicap: number[];
  readonly series: number[];
  readonly seriesWithHandicap: number[];
}

/** Everyone on a roster, by team and in order, then substitutes by name. */
export function membersOver(league: League, weeks: readonly WeekResults[]): MemberFigures[] {
  const feats = featsIn(weeks, league.rules.gamesPerMatch);
  const book: Book = weeks.at(-1)?.books.through ?? new Map();
  const figures = (name: string, team: number | null): MemberFigures => {
    const member = memberOf(league, name);
    return figuresFor(member, team, feats.get(member.key) ?? noFeats(name), book, league);
  };
  const rostered = league.teams.flatMap(({ number, roster }) =>
    roster.map((name) => figures(name, number)),
  );
  for (const { key } of rostered) feats.delete(key);
  const substitutes = [...feats.values()].map(({ name }) => figures(name, null));
  return [...rostered, ...substitutes.sort((a, b) => byName.compare(a.name, b.name))];
}

function featsIn(weeks: readonly WeekResults[], gamesPerMatch: number): Map<string, Feats> {
  const all = new Map<string, Feats>();
  for (const { matches } of weeks) {
    for (const night of matches.flatMap(nightsIn)) {
      const { key, name, games, handicap } = night;
      const feats = all.get(key) ?? noFeats(name);
      all.set(key, feats);
      feats.name = name;
      feats.points += night.points;
      if (games.length === 0) continue;
      feats.games.push(Math.max(...games));
      feats.gamesWithHandicap.push(Math.max(...games) + handicap);
      if (games.length !== gamesPerMatch) continue;
      feats.series.push(sum(games));
      feats.seriesWithHandicap.push(sum(games) + gamesPerMatch * handicap);
    }
  }
  return all;
}

/** What each name did in one match, over all of its lines. */
const nightsIn = remembered(({ sides, entered }: Recap) => {
  const nights = new Map<
    string,
    Pick<Line, 'key' | 'name' | 'handicap' | 'points'> & { games: number[] }
  >();
  for (const { key, name, role, handicap, own, points } of entered
    ? sides.flatMap(({ lines }) => lines)
    : []) {
    if (role === 'VACANT') continue;
    const night = nights.get(key) ?? { key, name, handicap, points: 0, games: [] };
    nights.set(key, night);
    night.games.push(...own);
    if (role === 'BOWLER') night.points += points;
  }
  return [...nights.values()];
});

function noFeats(name: string): Feats {
  return { name, points: 0, games: [], gamesWithHandicap: [], series: [], seriesWithHandicap: [] };
}

function figuresFor(
  member: Member,
  team: number | null,
  feats: Feats,
  book: Book,
  { rules }: League,
): MemberFigures {
  const { key, name, enteringAverage } = member;
  const handicapAverage = averageFor(member, { before: book, through: book }, rules);
  const { games = 0, pins = 0 } = book.get(key) ?? {};
  return {
    key,
    name,
    enteringAverage,
    team,
    games,
    pins,
    average: averageOf(book.get(key)),
    handicapAverage,
    handicap: handicapAverage === null ? null : handicapUnder(rules, handicapAverage),
    highGame: highestOf(feats.games),
    highSeries: highestOf(feats.series),
    highGameWithHandicap: highestOf(feats.gamesWithHandicap),
    highSeriesWithHandicap: highestOf(feats.seriesWithHandicap),
    points: tidy(feats.points),
  };
}
