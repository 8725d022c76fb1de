// The stored format. Old logs must keep opening, so add to these types but change nothing in them.
import type { Call } from '../rules/call.js';
import type { Card } from '../rules/card.js';
import type { HandicapRule } from '../rules/handicap.js';
import type { Delivery } from '../rules/rack.js';
import type { Variant } from '../rules/variant.js';

export interface Rules extends Variant {
  readonly handicap: HandicapRule | null;
}

export type Role = 'BOWLER' | 'PACER' | 'BLIND' | 'VACANT';

/** A bowler as they join a game. */
export interface Entrant extends InAMatch {
  readonly number: number;
  readonly name: string;
  readonly handicap: number;
  readonly average: number | null;
  readonly noTap: number | null;
  /** The handicap was given by hand, so it doesn't follow the rules. */
  readonly ownHandicap?: boolean;
  /** The same, for no-tap. */
  readonly ownNoTap?: boolean;
  /** A whole game, bowled beforehand. */
  readonly card?: Card;
  /** A total, given in place of balls. */
  readonly score?: number;
  readonly team?: string;
  /** Absent for an ordinary bowler. */
  readonly role?: Role;
  /** For a Baker side: who take its frames, in turn. */
  readonly baker?: readonly string[];
}

/** What a league keeps on a bowler in one of its games. Open play has neither. */
interface InAMatch {
  /** Their team's number and their position in it. */
  readonly slot?: { readonly team: number; readonly position: number };
  /** `score` is what the league gave a blind or vacancy, and so may change with the league's figures. */
  readonly leagueScore?: true;
}

/** The match that a league's game belongs to. */
export interface MatchRef {
  readonly leagueId: string;
  readonly week: number;
  readonly teams: readonly number[];
  /** Its number in the match, shared with any game that it replaces. Format 2 didn't keep it. */
  readonly game?: number;
}

export interface GameStarted {
  readonly type: 'GameStarted';
  readonly lane: string | null;
  /** Makes a pair with `lane`. */
  readonly secondLane?: string;
  /** For a series that has moved along: the lanes that its last game still held. */
  readonly fromLanes?: readonly string[];
  readonly warmUp?: true;
  /** The teams of the series' earlier games, in the order that they first bowled. */
  readonly earlierTeams?: readonly string[];
  readonly rules: Rules;
  readonly bowlers: readonly Entrant[];
  /** The id of the series' first game. */
  readonly seriesId: string;
  readonly gameNumber: number;
  /** The highest bowler's number that the series has given out. */
  readonly lastNumber: number;
  /** Absent only in a store that is still in format 1. */
  readonly date?: string;
  readonly tags?: readonly string[];
  readonly match?: MatchRef;
}

export interface BowlerChanges {
  readonly name?: string;
  /** In a league's game, it makes `name` the same person's and not a substitute's. See `Bowler`. */
  readonly enteredAs?: string;
  readonly handicap?: number;
  readonly withdrawn?: boolean;
  readonly away?: boolean;
  readonly average?: number | null;
  readonly noTap?: number | null;
  readonly score?: number;
  readonly leagueScore?: true;
  /** Without `score`, it drops a given total. */
  readonly role?: Role;
  /** False for a handicap that was worked out from `average`. */
  readonly ownHandicap?: false;
  /** Empty for a side that is one bowler again. */
  readonly baker?: readonly string[];
}

export interface GameChanges {
  readonly date?: string;
  readonly tags?: readonly string[];
  readonly voided?: boolean;
  readonly warmUp?: boolean;
}

export interface GameMoved {
  readonly type: 'GameMoved';
  readonly from: string | null;
  readonly to: string;
  readonly toSecond?: string;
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
  /** The ball as it was reported, and on a pair its lane. Format 2 kept neither. */
  | { readonly type: 'WarmUpBall'; readonly call?: Call; readonly lane?: string }
  | { readonly type: 'Undone'; readonly version: number }
  | { readonly type: 'BowlerAdded'; readonly entrant: Entrant }
  | { readonly type: 'BowlerUpdated'; readonly bowler: number; readonly changes: BowlerChanges }
  | GameMoved
  | { readonly type: 'GameUpdated'; readonly changes: GameChanges }
  | { readonly type: 'GameAbandoned' };

export interface LaneCleared {
  readonly type: 'LaneCleared';
  readonly lane: string;
}

/** Who asked: the desk, or a key for one lane, series or league. The centre's keys only read. */
export type Scope = 'desk' | 'centre' | `${'lane' | 'series' | 'league'}:${string}`;

/** An event, with when it happened and who asked for it. */
export interface Stamped<Event> {
  readonly at: string;
  readonly scope: Scope;
  readonly event: Event;
}
