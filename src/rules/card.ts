import { playFrame } from './frame.js';
import { FULL_RACK, type Delivery, type Rack } from './rack.js';
import type { Variant } from './variant.js';

/** One bowler's deliveries, by frame. It holds only the frames begun. */
export type Card = readonly (readonly Delivery[])[];

export interface NextBall {
  readonly frame: number;
  /** 1, 2, or in the tenth 3. */
  readonly ball: number;
  readonly ballsLeft: number;
  readonly rack: Rack;
}

/** Null once all ten frames are complete. */
export function nextBall(card: Card, variant: Variant): NextBall | null {
  const latest = card[card.length - 1];
  if (latest) {
    const { ballsLeft, rack } = playFrame(card.length, latest, variant);
    if (ballsLeft > 0) return { frame: card.length, ball: latest.length + 1, ballsLeft, rack };
  }
  if (card.length === 10) return null;
  return { frame: card.length + 1, ball: 1, ballsLeft: 2, rack: FULL_RACK };
}

export function withFrame(card: Card, frame: number, deliveries: readonly Delivery[]): Card {
  const replacement = deliveries.length > 0 ? [deliveries] : [];
  return card.slice(0, frame - 1).concat(replacement, card.slice(frame));
}

export function withBall(card: Card, frame: number, delivery: Delivery): Card {
  return withFrame(card, frame, [...(card[frame - 1] ?? []), delivery]);
}

/** The card as it would end if every remaining ball cleared the deck. */
export function struckOut(card: Card, variant: Variant): Card {
  const next = nextBall(card, variant);
  if (!next) return card;
  // Whole frames before the tenth are each one strike.
  if (next.ball === 1 && next.frame < 10) {
    return struckOut(
      [...card, ...Array<Delivery[]>(10 - next.frame).fill([{ pins: 10 }])],
      variant,
    );
  }
  return struckOut(withBall(card, next.frame, { pins: next.rack.pinsStanding }), variant);
}
