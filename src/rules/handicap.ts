export interface HandicapRule {
  readonly base: number;
  readonly percent: number;
  /** The most that anyone gets. */
  readonly max?: number;
  /** An average above the base gives pins away. */
  readonly negative?: true;
}

export function handicapFor(average: number, rule: HandicapRule): number {
  const { base, percent, max = Infinity, negative } = rule;
  // Multiply first: 0.7 * 90 is 62.99… in floating point, and would cost the bowler a pin.
  const pins = Math.trunc(((base - average) * percent) / 100);
  return pins > 0 || (negative && pins < 0) ? Math.min(pins, max) : 0;
}
