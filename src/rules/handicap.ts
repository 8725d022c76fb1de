export interface HandicapRule {
  readonly base: number;
  readonly percent: number;
}

export function handicapFor(average: number, { base, percent }: HandicapRule): number {
  // Multiply first: 0.7 * 90 is 62.99… in floating point, and would cost the bowler a pin.
  return Math.max(0, Math.floor(((base - average) * percent) / 100));
}
