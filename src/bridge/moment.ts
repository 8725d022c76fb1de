import { randomUUID } from 'node:crypto';

export const MOMENT = `requestId at board: scoreboard {
  version status warmUp lanes
  bowlers { number withdrawn away scoreGiven }
  turns { lane frame ball pinsStanding bowler { number noTap } }
  lastChange { kind bowlerNumber undoneVersion ball { mark pins foul } }
}`;

/** One of a game's events and the game just after it, with the fields of `MOMENT`. */
export interface Moment {
  readonly requestId: string | null;
  readonly at: string;
  readonly board: {
    readonly version: number;
    readonly status: string;
    readonly warmUp: boolean;
    readonly lanes: readonly string[];
    readonly bowlers: readonly object[];
    readonly turns: readonly Turn[];
    readonly lastChange: {
      readonly kind: string;
      readonly bowlerNumber: number | null;
      readonly undoneVersion: number | null;
      readonly ball: Ball | null;
    };
  };
}

export interface Turn {
  readonly lane: string;
  readonly frame: number;
  readonly ball: number;
  readonly pinsStanding: number;
  readonly bowler: { readonly number: number; readonly noTap: number | null };
}

export interface Ball {
  readonly mark: string;
  readonly pins: number;
  readonly foul: boolean;
}

/** The id carries the ball's time, since on a pair the other lane's bridge must know which ball came first. */
export function requestIdFor(thrownAt: number): string {
  return `thrown ${Math.floor(thrownAt)} ${randomUUID()}`;
}

/** When a ball was thrown. For one that no bridge sent, it is when it was entered. */
export function thrownAt({ requestId, at }: Moment): number {
  return Number(/^thrown (\d+) /.exec(requestId ?? '')?.[1] ?? Date.parse(at));
}

/** Whose ball it is, if it is one that scored. */
export function rolledBy({ board: { lastChange } }: Moment): number | null {
  return lastChange.kind === 'BALL_ROLLED' ? lastChange.bowlerNumber : null;
}

export function isUp({ bowler, frame, ball }: Turn, moment: Moment | undefined): boolean {
  return !!moment?.board.turns.some(
    (turn) => turn.bowler.number === bowler.number && turn.frame === frame && turn.ball === ball,
  );
}
