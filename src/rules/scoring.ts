import type { Card } from './card.js';
import { playFrame, type Ball, type FrameKind } from './frame.js';
import type { Variant } from './variant.js';

export interface Frame {
  readonly number: number;
  /** Null until its balls settle it. The tenth is named for how it began. */
  readonly kind: FrameKind | null;
  readonly marks: readonly string[];
  readonly balls: readonly Ball[];
  /** No more balls will be bowled in it. */
  readonly complete: boolean;
  /** Balls in later frames that its score still waits for. */
  readonly bonusBallsPending: number;
  /** The values that it adds up so far: its own balls, then its bonus. */
  readonly countedPins: readonly number[];
  /** Null until known. */
  readonly score: number | null;
  /** Null until its score and every earlier frame's are known. */
  readonly runningTotal: number | null;
}

const FRAME_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Scores all ten frames, begun or not. */
export function scoreCard(card: Card, variant: Variant): Frame[] {
  const played = FRAME_NUMBERS.map((number) => playFrame(number, card[number - 1] ?? [], variant));
  const counts: number[] = [];
  for (const { balls } of played) for (const ball of balls) counts.push(countOf(ball));

  let first = 0;
  let runningTotal: number | null = 0;
  return played.map(({ balls, kind, ballsLeft }, index) => {
    const complete = ballsLeft === 0;
    // A strike or a spare adds up three values, however many of them are its own balls.
    const wanted = kind === 'STRIKE' || kind === 'SPARE' ? 3 : balls.length;
    const countedPins =
      variant.scoring === 'TRADITIONAL'
        ? counts.slice(first, first + wanted)
        : repeatingFirstBall(balls, wanted);
    const bonusBallsPending = complete ? wanted - countedPins.length : 0;
    const score = complete && bonusBallsPending === 0 ? sum(countedPins) : null;
    first += balls.length;
    runningTotal = runningTotal === null || score === null ? null : runningTotal + score;
    return {
      number: index + 1,
      kind,
      marks: balls.map((ball) => ball.mark),
      balls,
      complete,
      bonusBallsPending,
      countedPins,
      score,
      runningTotal,
    };
  });
}

/** Under current-frame scoring the bonus is the frame's own first ball. */
function repeatingFirstBall(balls: readonly Ball[], wanted: number): number[] {
  const own = balls.map(countOf);
  return [...own, ...own, ...own].slice(0, wanted);
}

/** A no-tap strike counts ten, however many pins fell. */
function countOf(ball: Ball): number {
  return ball.mark === 'X' ? 10 : ball.pins;
}

/** Every point earned so far, settled or not. */
export function pointsIn(frames: readonly Frame[]): number {
  return sum(frames.map((frame) => sum(frame.countedPins)));
}

/** Every point that a card has earned so far. */
export function pointsOnCard(card: Card, variant: Variant): number {
  return pointsIn(scoreCard(card, variant));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
