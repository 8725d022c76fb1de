// What a cell's text means, whichever kind of file it came from.
import { badInput, inRange } from '../rules/refusal.js';

/** Stands for a formula that a program wrote, and that no spreadsheet has worked out yet. */
export const NO_SAVED_VALUE = '#FORMULA!';

const UNKNOWN = /^(#?n\/?a|nan|null)$/i;
const ERROR = /^(#[A-Z/0]+[!?]|Err:\d+|###+)$/;
const WHOLE_NUMBER = /^-?\d{1,9}(,00?)?$/;

/** A cell's text, with 150.0 as 150. Empty for one such as N/A, which says that its value isn't known. */
export function knownValueIn(text = ''): string {
  return UNKNOWN.test(text) ? '' : text.replace(/^(-?\d+)\.0+$/, '$1');
}

/** A total's text. Empty for a game that wasn't bowled, which some show by a dash. */
export function totalIn(text?: string): string {
  return knownValueIn(text?.normalize('NFKC')).replace(/^\p{Dash}+$/u, '');
}

/** The whole number in a cell, or null. */
export function numberIn(text?: string): number | null {
  const total = totalIn(text);
  return WHOLE_NUMBER.test(total) ? parseInt(total, 10) : null;
}

export function needPins(what: string, text: string, least = 0): number {
  const number = numberIn(text);
  if (number !== null) return inRange(what, number, least, 300);
  throw badInput(
    `${what} must be a whole number from ${least} to 300, not “${text.slice(0, 20)}”.`,
  );
}

export function isError(text: string): boolean {
  return ERROR.test(text);
}

export function needNoError(text: string, header = ''): void {
  if (!isError(text)) return;
  const fault =
    text === NO_SAVED_VALUE
      ? 'a formula with no saved value. Open the file in a spreadsheet, and save it again'
      : `the error ${text.slice(0, 20)}`;
  throw badInput(`“${header.slice(0, 50)}” holds ${fault}.`);
}
