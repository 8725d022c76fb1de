import type { Call } from '../rules/call.js';
import type { BowlerChanges, GameChanges, Role, Rules } from './events.js';

/** A game by its id, or whichever is on a lane. */
export type Address = { readonly gameId: string } | { readonly lane: string };

/** A bowler as asked for. What is absent comes from the game's rules. */
export interface Newcomer {
  readonly name: string;
  readonly handicap?: number;
  readonly average?: number;
  readonly noTap?: number;
  readonly notation?: string;
  readonly score?: number;
  readonly team?: string;
  readonly role?: Role;
  readonly baker?: readonly string[];
}

/** Where a ball lands. */
export interface Place {
  readonly bowler: number;
  readonly frame: number;
  readonly ball: number;
}

/** A frame's balls, as marks or as the pins that each left. */
export type Correction =
  { readonly notation: string } | { readonly standing: readonly (readonly number[])[] };

export interface Roll {
  readonly type: 'roll';
  readonly address: Address;
  readonly call: Call;
  readonly bowler?: number;
  readonly expected?: Place;
}

/** A change to a game that exists. */
export type GameCommand = { readonly address: Address } & (
  | Roll
  | { readonly type: 'undo' }
  | ({
      readonly type: 'correctFrame';
      readonly bowler: number;
      readonly frame: number;
    } & Correction)
  /** `bowler` is the number that they had earlier in the series. */
  | { readonly type: 'addBowler'; readonly newcomer: Newcomer; readonly bowler?: number }
  | { readonly type: 'updateBowler'; readonly bowler: number; readonly changes: BowlerChanges }
  | { readonly type: 'updateGame'; readonly changes: GameChanges }
  | { readonly type: 'abandonGame' }
  | { readonly type: 'moveGame'; readonly to: string; readonly toSecond?: string }
);

interface NewGame {
  readonly bowlers: readonly Newcomer[];
  readonly rules: Rules;
  readonly tags?: readonly string[];
}

export interface StartGame extends NewGame {
  readonly type: 'startGame';
  readonly lane: string | null;
  readonly secondLane?: string;
  readonly warmUp?: true;
}

export interface RecordGame extends NewGame {
  readonly type: 'recordGame';
  readonly date: string;
}

export interface NextGame {
  readonly type: 'nextGame';
  readonly address: Address;
  /** Who bowls, in order. */
  readonly bowlers?: readonly number[];
  /** One for each of `bowlers`. */
  readonly handicaps?: readonly number[];
  readonly rules?: Rules;
  /** Another lane or pair to bowl it on. */
  readonly to?: string;
  readonly toSecond?: string;
}

export interface ClearLane {
  readonly type: 'clearLane';
  readonly lane: string;
}

export type GamesCommand = StartGame | RecordGame | NextGame | GameCommand | ClearLane;
