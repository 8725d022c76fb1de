import { isAbsent } from '../game/game.js';
import { handicapUnder } from '../game/roster.js';
import { memberIn, type Bowled, type MemberSlot } from './bowled.js';
import type { LeagueRules, Slot } from './events.js';
import type { Entered, League, Member } from './league.js';

export interface Pinfall {
  readonly games: number;
  readonly pins: number;
}

/** What each member has bowled, by their key. */
export type Book = ReadonlyMap<string, Pinfall>;

/** The book before a week, and with that week's games in it. */
export interface Books {
  readonly before: Book;
  readonly through: Book;
}

/** What the league gives one slot. */
export interface Figures {
  readonly average: number | null;
  readonly handicap: number;
  readonly handicapGiven: boolean;
  /** They have neither an established nor an entering average, so this week's games change it. */
  readonly provisional: boolean;
  /** What it scores as a blind or vacancy. */
  readonly absentScore: number;
}

/** The score, if the game counts as the member's own. */
export function ownScoreOf({ role, score, unfinished }: Slot): number | undefined {
  return role === 'BOWLER' && !unfinished ? score : undefined;
}

export function withMatches(before: Book, matches: readonly Bowled[]): Book {
  const games = matches.flatMap(({ finished }) => finished);
  if (games.length === 0) return before;
  const book = new Map(before);
  for (const game of games) {
    for (const { slot, member } of game) {
      const score = ownScoreOf(slot);
      const { games = 0, pins = 0 } = book.get(member.key) ?? {};
      if (score !== undefined) book.set(member.key, { games: games + 1, pins: pins + score });
    }
  }
  return book;
}

export function averageOf(pinfall: Pinfall | undefined): number | null {
  return pinfall ? Math.floor(pinfall.pins / pinfall.games) : null;
}

/** Their own once it is established, or else their entering one, or else whatever they have bowled so far. */
export function averageFor(
  member: Member,
  { before, through }: Books,
  rules: LeagueRules,
): number | null {
  return settledAverage(member, before, rules) ?? averageOf(through.get(member.key));
}

function settledAverage(member: Member, before: Book, rules: LeagueRules): number | null {
  const earlier = before.get(member.key);
  return isEstablished(earlier?.games ?? 0, rules) ? averageOf(earlier) : member.enteringAverage;
}

export function isEstablished(
  games: number,
  rules: Pick<LeagueRules, 'gamesToEstablish'>,
): boolean {
  return games > 0 && games >= rules.gamesToEstablish;
}

export function figuresOf(
  { slot, member }: MemberSlot,
  league: League,
  books: Books,
  entered: Entered | undefined,
): Figures {
  const { rules } = league;
  const own = averageFor(member, books, rules);
  const isVacancy = isAbsent(slot) && own === null;
  const average = isVacancy ? rules.vacancyScore : own;
  const byHand = entered?.handicaps.findLast(
    (given) => memberIn(league, given, given.at).key === member.key,
  );
  return {
    average,
    handicap: byHand?.handicap ?? handicapUnder(rules, average),
    handicapGiven: byHand?.handicap != null,
    provisional: slot.role !== 'VACANT' && settledAverage(member, books.before, rules) === null,
    absentScore: own === null ? rules.vacancyScore : Math.max(0, own - rules.blindPenalty),
  };
}
