// What one game's balls add to a bowler's rates and leaves.
import type { Card } from '../rules/card.js';
import { playFrame, type Ball } from '../rules/frame.js';
import { pointsOnCard } from '../rules/scoring.js';
import { opensRack } from '../rules/stats.js';
import { STANDARD } from '../rules/variant.js';

/** How often something was tried, and how often it was made. */
export type Tries = readonly [tried: number, made: number];

/** The pins left, as a bit for each; the tries at them; and what the misses cost. */
type LeaveTally = readonly [pins: number, tried: number, made: number, pinsLost: number];

/** Stored as JSON for every result, so its names are short and its parts are lists. */
export interface Tally {
  /** Racks, and the strikes among them. */
  readonly racks: Tries;
  readonly spares: Tries;
  readonly singles: Tries;
  readonly splits: Tries;
  /** All splits left, including one on the tenth's last ball, which can't be tried. */
  readonly splitsLeft: number;
  readonly firstPins: number;
  /** Some ball was reported by the pins that it left. */
  readonly byPins: boolean;
  readonly leaves: readonly LeaveTally[];
}

/** A rack's first ball, any second, and where that second stands on the card. */
interface Rack {
  readonly first: Ball;
  readonly second: Ball | undefined;
  readonly frame: number;
  readonly at: number;
}

/** For a finished game, under traditional scoring without no-tap. */
export function tallyOf(card: Card): Tally {
  const racks = racksOf(card);
  const tried = racks.filter(({ second }) => second);
  return {
    racks: [racks.length, racks.filter(({ first }) => first.mark === 'X').length],
    spares: triesAt(tried),
    singles: triesAt(tried.filter(({ first }) => first.pins === 9)),
    splits: triesAt(tried.filter(({ first }) => first.split)),
    splitsLeft: racks.filter(({ first }) => first.split).length,
    firstPins: racks.reduce((pins, { first }) => pins + first.pins, 0),
    byPins: card.flat().some((delivery) => delivery.standing),
    leaves: leavesOf(card, tried),
  };
}

export function pinsOfLeave(bits: number): number[] {
  return [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((pin) => bits & (1 << (pin - 1)));
}

function racksOf(card: Card): Rack[] {
  return card.flatMap((deliveries, frame) => {
    const { balls } = playFrame(frame + 1, deliveries, STANDARD);
    return balls.flatMap((first, index) => {
      if (!opensRack(first, index, balls)) return [];
      return {
        first,
        second: first.mark === 'X' ? undefined : balls[index + 1],
        frame,
        at: index + 1,
      };
    });
  });
}

function triesAt(racks: readonly Rack[]): Tries {
  return [racks.length, racks.filter(({ second }) => second?.mark === '/').length];
}

function leavesOf(card: Card, tried: readonly Rack[]): LeaveTally[] {
  const byLeave = new Map<number, Rack[]>();
  for (const rack of tried) {
    const bits = rack.first.standing?.reduce((all, pin) => all | (1 << (pin - 1)), 0);
    if (bits) byLeave.set(bits, [...(byLeave.get(bits) ?? []), rack]);
  }
  return [...byLeave].map(([bits, racks]) => {
    const [tries, made] = triesAt(racks);
    if (made === tries) return [bits, tries, made, 0];
    const pinsLost =
      pointsOnCard(withSparesMade(card, racks), STANDARD) - pointsOnCard(card, STANDARD);
    return [bits, tries, made, pinsLost];
  });
}

/** The card as it would be if these racks had all been spares. A fill ball that this would earn stays unbowled. */
function withSparesMade(card: Card, racks: readonly Rack[]): Card {
  return racks.reduce(
    (now, { first, frame, at }) =>
      now.with(frame, now[frame]?.with(at, { pins: 10 - first.pins }) ?? []),
    card,
  );
}
