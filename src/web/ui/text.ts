/** Wraps a right-to-left name in Unicode isolates, so that it can't reorder the words around it in a sentence. */
export function isolated(name: string): string {
  return /[\u0590-\u08FF\uFB1D-\uFEFC]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** Such as "Jan 20, 2026". A date has no time zone, so it is shown as the same day everywhere. */
export function dayIn(date: string): string {
  return new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
}

export function dateAndTime(instant: string): string {
  return new Date(instant).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** What was typed with commas between, or with semicolons, or with the commas of Arabic or Chinese. */
export function listIn(typed: string): string[] {
  return typed.split(/[,;،，、]/).filter((item) => item.trim());
}
