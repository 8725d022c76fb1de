import type { Ball } from './frame.js';
import { sum, type Frame } from './scoring.js';

export interface Stats {
  readonly strikes: number;
  readonly spares: number;
  readonly openFrames: number;
  readonly splits: number;
  readonly splitsConverted: number;
  readonly fouls: number;
  /** Mean pins of each rack's first ball. Null before the first. */
  readonly firstBallAverage: number | null;
}

export function statsOf(frames: readonly Frame[]): Stats {
  const balls = frames.flatMap((frame) => frame.balls);
  const firstBalls = frames.flatMap((frame) => frame.balls.filter(opensRack));
  return {
    strikes: balls.filter((ball) => ball.mark === 'X').length,
    spares: balls.filter((ball) => ball.mark === '/').length,
    openFrames: frames.filter((frame) => frame.kind === 'OPEN').length,
    splits: balls.filter((ball) => ball.split).length,
    splitsConverted: balls.filter((ball, at) => ball.split && balls[at + 1]?.mark === '/').length,
    fouls: balls.filter((ball) => ball.foul).length,
    firstBallAverage:
      firstBalls.length > 0 ? sum(firstBalls.map((ball) => ball.pins)) / firstBalls.length : null,
  };
}

/** The tenth sets a new rack after each strike or spare. */
export function opensRack(_ball: Ball, index: number, frame: readonly Ball[]): boolean {
  const before = frame[index - 1];
  return !before || before.mark === 'X' || before.mark === '/';
}
