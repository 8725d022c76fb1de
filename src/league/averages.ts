import { isAbsent } from '../game/game.js';
import { handicapUnder } from '../game/roster.js';
import type { Bowled } from './bowled.js';
import type { LeagueRules, Pinfall, Slot } from './events.js';
import type { Entered, League, Member } from './league.js';
import { memberIn, type MemberSlot } from './slots.js';

/** What each member has bowled in the league's matches, by their key. */
export type Book = ReadonlyMap<string, Pinfall>;

/** The book before a night, and with that night's games in it. */
export interface Books {
  readonly before: Book;
  readonly through: Book;
}

/** What the league gives one slot. */
export interface Figures {
  readonly average: number | null;
  readonly handicap: number;
  readonly handicapGiven: boolean;
  /** The member has neither an established nor an entering average, so this night's games change their figures. */
  readonly provisional: boolean;
  /** What the slot scores as a blind or vacancy. */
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

export function addedUp(a: Pinfall | undefined, b: Pinfall | undefined): Pinfall | undefined {
  return a && b ? { games: a.games + b.games, pins: a.pins + b.pins } : (a ?? b);
}

/** A member's games and pins: those in the book, and any carried in from another program. */
export function pinfallOf({ key, carried }: Member, book: Book): Pinfall | undefined {
  return addedUp(carried, book.get(key));
}

export function averageOf(pinfall: Pinfall | undefined): number | null {
  return pinfall ? Math.floor(pinfall.pins / pinfall.games) : null;
}

/**
 * The average that a handicap comes from: the member's own once it is established, or else their
 * entering one, or else whatever they have bowled so far.
 */
export function averageFor(
  member: Member,
  { before, through }: Books,
  rules: LeagueRules,
): number | null {
  return settledAverage(member, before, rules) ?? averageOf(pinfallOf(member, through));
}

function settledAverage(member: Member, before: Book, rules: LeagueRules): number | null {
  const earlier = pinfallOf(member, before);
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
  handicaps: Entered['handicaps'],
): Figures {
  const { rules } = league;
  const own = averageFor(member, books, rules);
  const isVacancy = isAbsent(slot) && own === null;
  const average = isVacancy ? rules.vacancyScore : own;
  const byHand = handicaps.findLast(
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
