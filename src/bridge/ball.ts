/** What a pinsetter reports, as `roll` takes it. */
export type Report = { readonly standing: readonly number[] } | { readonly mark: 'F' };

/** The pins left standing, `none`, or `F` for a foul. Null for anything else, an empty line included. */
export function reportIn(line: string): Report | null {
  const text = line.trim().toLowerCase();
  if (text === 'f') return { mark: 'F' };
  if (text === 'none') return { standing: [] };
  const pins = text.split(/[\s,;-]+/);
  return pins.every((pin) => /^\d\d?$/.test(pin)) ? { standing: pins.map(Number) } : null;
}
