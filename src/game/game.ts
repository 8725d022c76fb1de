import { nextBall, type Card } from '../rules/card.js';
import { remembered } from '../rules/remembered.js';
import { Sheet } from '../rules/sheet.js';
import type { Variant } from '../rules/variant.js';
import type { Entrant, GameEvent, GameStarted, MatchRef, Role, Rules, Scope } from './events.js';

/** A game at one version. It never changes, so watchers and caches can share it. */
export interface Game {
  readonly kind: 'game';
  readonly id: string;
  readonly version: number;
  /** How many of its versions the desk made. */
  readonly deskVersions: number;
  readonly seriesId: string;
  readonly gameNumber: number;
  readonly startedAt: string;
  /** When its last scoring ball was rolled, or else when it started. */
  readonly lastBallAt: string;
  /** When it was last finished, if it is now. */
  readonly finishedAt: string | null;
  readonly date: string;
  readonly tags: readonly string[];
  readonly voided: boolean;
  /** Where its first entry stands in the log, which orders games. */
  readonly startPosition: number;
  /** The lane that it is on, or was last on. */
  readonly lane: string | null;
  /** Its partner, on a pair. */
  readonly secondLane: string | null;
  /** Every lane that it has been moved from, or that its series left in order to bowl it. */
  readonly formerLanes: readonly string[];
  readonly earlierTeams: readonly string[];
  readonly warmUp: boolean;
  readonly match: MatchRef | null;
  readonly rules: Rules;
  readonly bowlers: readonly Bowler[];
  /** The bowlers one version ago. */
  readonly bowlersBefore: readonly Bowler[];
  readonly lastNumber: number;
  readonly abandoned: boolean;
  readonly lastChange: Change;
  readonly undoable: Undoable | null;
}

/** A bowler carries the variant that they bowl under, since no-tap can differ between them. */
export interface Bowler extends Omit<Entrant, 'card'>, Variant, Progress {
  readonly role: Role;
  readonly withdrawn: boolean;
  readonly away: boolean;
  /**
   * In a league's game, their name before they were renamed everywhere. The league goes on reading this one,
   * through its own renames, since the new name may have meant someone else when the game began.
   */
  readonly enteredAs?: string;
  /** They began a league's game with a total, which they will have again if the game is bowled again. */
  readonly preBowled?: true;
}

/** The part of a bowler that an undo restores. */
export interface Progress {
  readonly card: Card;
  /** The version of their latest ball. */
  readonly bowledAt: number;
}

export interface Change {
  readonly version: number;
  readonly at: string;
  readonly scope: Scope;
  readonly event: GameStarted | GameEvent;
  /** For a roll or a correction: where the bowler stood before it. */
  readonly before?: Progress & Variant;
  /** For a move: the lanes that it was on. */
  readonly lanesBefore?: readonly string[];
  /** For a change of name. */
  readonly renamed?: { readonly from: string; readonly to: string };
  /** For an undo: what it took back. */
  readonly undone?: Change;
}

/** The changes that still stand, latest on top. */
export interface Undoable {
  readonly change: Change;
  readonly below: Undoable | null;
}

export type Status = 'IN_PROGRESS' | 'FINISHED' | 'ABANDONED';

export function statusOf(game: Game): Status {
  if (game.abandoned) return 'ABANDONED';
  const playing = game.bowlers.some((bowler) => !bowler.withdrawn && nextBallOf(bowler));
  return playing ? 'IN_PROGRESS' : 'FINISHED';
}

export function inProgress(game: Game): boolean {
  return statusOf(game) === 'IN_PROGRESS';
}

/** Whether a ball that was rolled still stands. */
export function hasScoringBall({ bowlers }: Game): boolean {
  return bowlers.some(({ card, bowledAt }) => bowledAt > 0 && card.length > 0);
}

// A ball changes one bowler, so these aren't worked out again for the others.
export const sheetOf = remembered((bowler: Bowler) => new Sheet(bowler.card, bowler));
export const nextBallOf = remembered((bowler: Bowler) =>
  bowler.score === undefined ? nextBall(bowler.card, bowler) : null,
);

/** A given total stands in place of the frames. */
export function scoreOf(bowler: Bowler): number {
  return bowler.score ?? sheetOf(bowler).score;
}

export function scoreWithHandicapOf(bowler: Bowler): number {
  return scoreOf(bowler) + bowler.handicap;
}

/** The score if every ball that they can still bowl clears the deck. */
export function maxScoreOf(bowler: Bowler, game: Game): number {
  return isDone(bowler, game) ? scoreOf(bowler) : sheetOf(bowler).maxScore;
}

/** They have no more balls to bowl in this game. */
export function isDone(bowler: Bowler, game: Game): boolean {
  return game.abandoned || bowler.withdrawn || hasFinished(bowler);
}

/** A blind or a vacancy: a score with no one behind it. */
export function isAbsent({ role }: { readonly role?: Role }): boolean {
  return role === 'BLIND' || role === 'VACANT';
}

export function hasFinished(bowler: Bowler): boolean {
  return nextBallOf(bowler) === null;
}

/** Whether they bowled the whole of a game that is over and stands. A total bowled beforehand counts once. */
export function hasFinalScore(bowler: Bowler, game: Game): boolean {
  const goesToNextGame = game.abandoned && bowler.preBowled && bowler.score !== undefined;
  const stands = !game.voided && !inProgress(game) && !goesToNextGame;
  return stands && !isAbsent(bowler) && hasFinished(bowler);
}
