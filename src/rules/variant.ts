import { badInput, inRange } from './refusal.js';

export type Scoring = 'TRADITIONAL' | 'CURRENT_FRAME';

/** The rules that bear on one bowler's sheet. */
export interface Variant {
  readonly scoring: Scoring;
  /** This many pins or more with a rack's first ball count as a strike. */
  readonly noTap: number | null;
}

export interface VariantInput {
  readonly scoring?: Scoring | null;
  readonly noTap?: number | null;
}

export const STANDARD: Variant = { scoring: 'TRADITIONAL', noTap: null };

/** Traditional scoring without no-tap, which is all that counts in a bowler's record. */
export function isStandard({ scoring, noTap }: Variant): boolean {
  return scoring === STANDARD.scoring && noTap === STANDARD.noTap;
}

export function readVariant(input?: VariantInput | null): Variant {
  const scoring = input?.scoring ?? STANDARD.scoring;
  if (!['TRADITIONAL', 'CURRENT_FRAME'].includes(scoring)) {
    throw badInput('Scoring must be TRADITIONAL or CURRENT_FRAME.');
  }
  return { scoring, noTap: input?.noTap == null ? null : inRange('No-tap', input.noTap, 7, 9) };
}
