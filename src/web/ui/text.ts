/** A name for the middle of a sentence, where right-to-left letters would pull the words beside it along. */
export function isolated(name: string): string {
  return /[\u0590-\u08FF\uFB1D-\uFEFC]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** A day is the server's, so it is shown the same in every time zone. */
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
