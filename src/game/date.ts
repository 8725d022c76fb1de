import { badInput } from '../rules/refusal.js';

export const DAY_MS = 86_400_000;

/** A day as YYYY-MM-DD, which sorts as text. */
export function readDate(given: unknown): string {
  // A client may send any value for a scalar of ours.
  const text = typeof given === 'string' ? given.trim() : JSON.stringify(given);
  // Date would take 30 February for 2 March.
  const isDay = /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
  if (isDay) return text;
  throw badInput(
    `“${text.slice(0, 20)}” isn’t a day. Write one as YYYY-MM-DD, such as 2025-03-04.`,
  );
}

/** The day of an instant in the local time zone, which for a server `TZ` sets. */
export function dayOf(instant: Date): string {
  const local = new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}
