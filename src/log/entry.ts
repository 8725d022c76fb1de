import type { GameEvent, GameStarted, LaneCleared, Scope, Stamped } from '../game/events.js';
import type { LeagueCreated, LeagueEvent } from '../league/events.js';

/** Ends a scope's keys: one made in an earlier generation no longer works. */
export interface KeysRevoked {
  readonly type: 'KeysRevoked';
  /** An import ends them all. */
  readonly of: Scope | 'all';
  readonly generation: number;
}

/** The new generation is taken from the clock, so that it is also later than any that a restore has lost. */
export function keysRevoked(
  of: KeysRevoked['of'],
  lastGeneration: number,
  now: number,
): KeysRevoked {
  return { type: 'KeysRevoked', of, generation: Math.max(now, lastGeneration + 1) };
}

/** Does nothing but use up its entry's request id. */
export interface RequestCancelled {
  readonly type: 'RequestCancelled';
}

export interface Renaming {
  readonly name: string;
  readonly newName: string;
}

/** Ends one call of `renameBowler`, whose changes are the entries just before it. */
export interface BowlerRenamed extends Renaming {
  readonly type: 'BowlerRenamed';
  /** Some games or leagues were left for another call. */
  readonly more: boolean;
}

/** All that the log can hold. */
export type Event =
  | GameStarted
  | GameEvent
  | LeagueCreated
  | LeagueEvent
  | LaneCleared
  | KeysRevoked
  | RequestCancelled
  | BowlerRenamed;

/** An event and the stream that it belongs to. A stream is one game's or league's events, in order. */
export interface Fact {
  /** The game's or league's id. Null for an event that stands alone, such as a lane being cleared. */
  readonly streamId: string | null;
  readonly event: Event;
}

/** One row of the log: something that an accepted request did. */
export interface Entry extends Fact, Stamped<Event> {
  /** Its place in the log: from 1 with no gaps, in order of commit. */
  readonly position: number;
  /** Its place in its stream: from 1 with no gaps. */
  readonly version: number | null;
  readonly requestId: string | null;
  readonly requestHash: string | null;
}
