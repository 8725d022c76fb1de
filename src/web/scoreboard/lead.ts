import type { Side } from './outcome.js';

/** Such as "+23", for a side that is ahead of all the others. */
export function leadOf(side: Side, sides: readonly Side[]): string {
  const others = sides.filter((other) => other !== side).map((other) => other.scoreWithHandicap);
  const lead = side.scoreWithHandicap - Math.max(...others);
  return others.length > 0 && lead > 0 ? `+${lead}` : '';
}
