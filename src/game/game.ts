import { nextBall, type Card, type NextBall } from '../rules/card.js';
import { Sheet } from '../rules/sheet.js';
import type { Variant } from '../rules/variant.js';
import type { Entrant, GameEvent, GameStarted, Rules, Scope } from './events.js';

/** A game at one version. It never changes, so watchers and caches can share it. */
export interface Game {
  readonly id: string;
  readonly version: number;
  readonly seriesId: string;
  readonly gameNumber: number;
  readonly startedAt: string;
  /** Where its first entry stands in the log, which orders games. */
  readonly startPosition: number;
  /** The lane that it is on, or was last on. */
  readonly lane: string | null;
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
export interface Bowler extends Entrant, Variant, Progress {
  readonly withdrawn: boolean;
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
  const playing = game.bowlers.some((bowler) => !bowler.withdrawn && nextBall(bowler.card, bowler));
  return playing ? 'IN_PROGRESS' : 'FINISHED';
}

export function inProgress(game: Game): boolean {
  return statusOf(game) === 'IN_PROGRESS';
}

export interface Turn extends NextBall {
  readonly bowler: Bowler;
}

/** Who is up: whoever was last in the middle of a frame, or else the first of those furthest behind. */
export function turnOf(game: Game): Turn | null {
  if (game.abandoned) return null;
  let up: Turn | null = null;
  for (const bowler of game.bowlers) {
    const next = bowler.withdrawn ? null : nextBall(bowler.card, bowler);
    const turn = next && { bowler, ...next };
    if (turn && (!up || claimOf(turn) > claimOf(up))) up = turn;
  }
  return up;
}

function claimOf(turn: Turn): number {
  return turn.ball > 1 ? turn.bowler.bowledAt : -turn.frame;
}

const sheets = new WeakMap<Bowler, Sheet>();

/** A ball changes one bowler, so the others' sheets are not scored again. */
export function sheetOf(bowler: Bowler): Sheet {
  const sheet = sheets.get(bowler) ?? new Sheet(bowler.card, bowler);
  sheets.set(bowler, sheet);
  return sheet;
}
