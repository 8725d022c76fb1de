// The stored format. Old logs must keep opening, so add to these types but change nothing in them.
import type { HandicapRule } from '../rules/handicap.js';
import type { Delivery } from '../rules/rack.js';
import type { Variant } from '../rules/variant.js';

export interface Rules extends Variant {
  readonly handicap: HandicapRule | null;
}

/** A bowler as they join a game. */
export interface Entrant {
  readonly number: number;
  readonly name: string;
  readonly handicap: number;
  readonly average: number | null;
  readonly noTap: number | null;
}

export interface GameStarted {
  readonly type: 'GameStarted';
  readonly lane: string | null;
  readonly rules: Rules;
  readonly bowlers: readonly Entrant[];
  /** The id of the series' first game. */
  readonly seriesId: string;
  readonly gameNumber: number;
  /** The highest bowler's number that the series has given out. */
  readonly lastNumber: number;
}

export interface BowlerChanges {
  readonly name?: string;
  readonly handicap?: number;
  readonly withdrawn?: boolean;
}

/** What can happen to a game once it has started. */
export type GameEvent =
  | {
      readonly type: 'BallRolled';
      readonly bowler: number;
      readonly frame: number;
      readonly ball: Delivery;
    }
  | {
      readonly type: 'FrameCorrected';
      readonly bowler: number;
      readonly frame: number;
      readonly balls: readonly Delivery[];
    }
  | { readonly type: 'Undone'; readonly version: number }
  | { readonly type: 'BowlerAdded'; readonly entrant: Entrant }
  | { readonly type: 'BowlerUpdated'; readonly bowler: number; readonly changes: BowlerChanges }
  | { readonly type: 'GameMoved'; readonly from: string | null; readonly to: string }
  | { readonly type: 'GameAbandoned' };

export interface LaneCleared {
  readonly type: 'LaneCleared';
  readonly lane: string;
}

export type Event = GameStarted | GameEvent | LaneCleared;

/** Who asked: the desk, or a key for one lane or one series. */
export type Scope = 'desk' | `lane:${string}` | `series:${string}`;

/** One line of the log: an accepted request and what it did. */
export interface Entry {
  /** From 1 with no gaps, in order of commit. */
  readonly position: number;
  /** Null, as is `version`, when the event is about a lane alone. */
  readonly gameId: string | null;
  readonly version: number | null;
  readonly at: string;
  readonly scope: Scope;
  readonly requestId: string | null;
  readonly requestHash: string | null;
  readonly event: Event;
}
