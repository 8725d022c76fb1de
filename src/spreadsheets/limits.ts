import { Refusal } from '../rules/refusal.js';

export const MAX_FILE_BYTES = 25_000_000;
export const MAX_UNPACKED_BYTES = 50_000_000;

export function fileTooLarge(): Refusal {
  const message = `A file can be at most ${MAX_FILE_BYTES / 1e6} MB. Split it into several.`;
  return new Refusal('LIMIT_EXCEEDED', message);
}

export function workbookTooLarge(): Refusal {
  const message = `A workbook can unpack to at most ${MAX_UNPACKED_BYTES / 1e6} MB. Save it as CSV.`;
  return new Refusal('LIMIT_EXCEEDED', message);
}
