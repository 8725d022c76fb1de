// The library: the rules of bowling and nothing of the server. All that is here is promised.
import { readCard } from './rules/notation.js';
import { Sheet } from './rules/sheet.js';
import { readVariant, type VariantInput } from './rules/variant.js';

export { Refusal, type RefusalCode, type RefusalDetails } from './rules/refusal.js';
export type { CallInput as BallInput } from './rules/call.js';
export type { Ball } from './rules/frame.js';
export type { Frame } from './rules/scoring.js';
export type { Stats } from './rules/stats.js';
export type { Scoring, VariantInput as RulesInput } from './rules/variant.js';
export type { Sheet };

/** A sheet with no ball bowled yet. */
export function blankSheet(rules?: VariantInput): Sheet {
  return new Sheet([], readVariant(rules));
}

/** Scores typed marks, a whole game or part of one. Throws a `Refusal` for any it can't read. */
export function scoreNotation(notation: string, rules?: VariantInput): Sheet {
  const variant = readVariant(rules);
  return new Sheet(readCard(notation, variant), variant);
}
