import { FULL_RACK, leaveOf, markOf, rackAfter, type Delivery, type Rack } from './rack.js';
import type { Variant } from './variant.js';

export type FrameKind = 'OPEN' | 'SPARE' | 'STRIKE';

export interface Ball {
  readonly mark: string;
  /** Pins legally knocked down: 0 for a foul, 9 for a no-tap strike that left one. */
  readonly pins: number;
  /** The pins that it left, when known. */
  readonly standing: readonly number[] | null;
  readonly split: boolean;
  readonly foul: boolean;
}

/** A frame on its own, before any bonus from later ones. */
interface PlayedFrame {
  readonly balls: readonly Ball[];
  readonly kind: FrameKind | null;
  /** Counts the tenth's third ball once it is earned. */
  readonly ballsLeft: number;
  /** What the frame's next ball would face. */
  readonly rack: Rack;
}

export function playFrame(
  number: number,
  deliveries: readonly Delivery[],
  variant: Variant,
): PlayedFrame {
  const balls: Ball[] = [];
  let rack = FULL_RACK;
  for (const delivery of deliveries) {
    balls.push({
      mark: markOf(delivery, rack, variant),
      pins: delivery.pins,
      standing: leaveOf(delivery, rack),
      split: delivery.split ?? false,
      foul: delivery.foul ?? false,
    });
    rack = rackAfter(delivery, rack, variant);
  }
  const kind = kindOf(balls);
  return { balls, kind, ballsLeft: ballsIn(number, kind, variant) - balls.length, rack };
}

function kindOf([first, second]: readonly Ball[]): FrameKind | null {
  if (first?.mark === 'X') return 'STRIKE';
  if (!second) return null;
  return second.mark === '/' ? 'SPARE' : 'OPEN';
}

function ballsIn(number: number, kind: FrameKind | null, variant: Variant): number {
  const cleared = kind === 'STRIKE' || kind === 'SPARE';
  if (cleared && number === 10 && variant.scoring === 'TRADITIONAL') return 3;
  return kind === 'STRIKE' ? 1 : 2;
}

/** A ball as it is written down: a split is in parentheses. */
export function writeBall({ mark, split }: Pick<Ball, 'mark' | 'split'>): string {
  return split ? `(${mark})` : mark;
}
