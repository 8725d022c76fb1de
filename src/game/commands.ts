import type { Call } from '../rules/call.js';
import type { BowlerChanges, Rules } from './events.js';

/** A game by its id, or whichever is on a lane. */
export type Address = { readonly gameId: string } | { readonly lane: string };

/** A bowler as asked for. What is absent comes from the game's rules. */
export interface Newcomer {
  readonly name: string;
  readonly handicap?: number;
  readonly average?: number;
  readonly noTap?: number;
}

/** A change to a game that exists. */
export type GameCommand = { readonly address: Address } & (
  | { readonly type: 'roll'; readonly call: Call; readonly bowler?: number }
  | { readonly type: 'undo' }
  | {
      readonly type: 'correctFrame';
      readonly bowler: number;
      readonly frame: number;
      readonly notation: string;
    }
  | { readonly type: 'addBowler'; readonly newcomer: Newcomer }
  | { readonly type: 'updateBowler'; readonly bowler: number; readonly changes: BowlerChanges }
  | { readonly type: 'abandonGame' }
  | { readonly type: 'moveGame'; readonly to: string }
);

export interface StartGame {
  readonly type: 'startGame';
  readonly lane: string | null;
  readonly bowlers: readonly Newcomer[];
  readonly rules: Rules;
}

export type Command =
  | StartGame
  | GameCommand
  | { readonly type: 'nextGame'; readonly address: Address }
  | { readonly type: 'clearLane'; readonly lane: string };
