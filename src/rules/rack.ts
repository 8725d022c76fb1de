import type { Variant } from './variant.js';

/** What one ball did. This is what is stored; marks and scores follow from it. */
export interface Delivery {
  readonly pins: number;
  /** The pins left up, if they were reported. */
  readonly standing?: readonly number[];
  readonly split?: true;
  readonly foul?: true;
}

/** The pins that a ball is bowled at. */
export interface Rack {
  /** No ball has been bowled at it yet, so clearing it is a strike. */
  readonly fresh: boolean;
  readonly pinsStanding: number;
  /** Null when only the count is known. */
  readonly standing: readonly number[] | null;
}

export const FULL_RACK: Rack = {
  fresh: true,
  pinsStanding: 10,
  standing: Object.freeze([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
};

export function markOf({ pins, foul }: Delivery, rack: Rack, variant: Variant): string {
  if (foul) return 'F';
  if (rack.fresh && pins >= (variant.noTap ?? 10)) return 'X';
  if (pins === rack.pinsStanding) return '/';
  return pins === 0 ? '-' : String(pins);
}

/** The pins that a ball left: as reported, or as follows from hitting all or none. */
export function leaveOf(delivery: Delivery, rack: Rack): readonly number[] | null {
  if (delivery.standing) return delivery.standing;
  if (delivery.foul) return null;
  if (delivery.pins === rack.pinsStanding) return [];
  return delivery.pins === 0 ? rack.standing : null;
}

export function rackAfter(delivery: Delivery, rack: Rack, variant: Variant): Rack {
  if (!rack.fresh || markOf(delivery, rack, variant) === 'X') return FULL_RACK;
  if (delivery.foul) return { ...FULL_RACK, fresh: false };
  return { fresh: false, pinsStanding: 10 - delivery.pins, standing: leaveOf(delivery, rack) };
}

export function allowedMarks(rack: Rack, variant: Variant): string[] {
  const marks = new Set<string>();
  for (let pins = 0; pins <= rack.pinsStanding; pins++) marks.add(markOf({ pins }, rack, variant));
  return [...marks, 'F'];
}
