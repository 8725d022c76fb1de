import { Refusal } from '../rules/refusal.js';

export const MAX_FILE_BYTES = 25_000_000;
export const MAX_UNPACKED_BYTES = 50_000_000;

/** Games that must wait for the end of their file are kept in memory. */
export const MAX_GAMES_IN_A_FILE = 500_000;

export function tooManyGames(): Refusal {
  const message = `A file can have at most ${MAX_GAMES_IN_A_FILE.toLocaleString('en')} games. Split it into several.`;
  return new Refusal('LIMIT_EXCEEDED', message);
}

export function fileTooLarge(): Refusal {
  const message = `A file can be at most ${MAX_FILE_BYTES / 1e6} MB. Split it into several.`;
  return new Refusal('LIMIT_EXCEEDED', message);
}

export function workbookTooLarge(): Refusal {
  const message = `A workbook can unpack to at most ${MAX_UNPACKED_BYTES / 1e6} MB, counting each cell’s text. Save its games as CSV.`;
  return new Refusal('LIMIT_EXCEEDED', message);
}
