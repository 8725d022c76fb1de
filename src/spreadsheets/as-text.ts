const LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pt', 'sv'];

/** The names of the months and days, long and short, less any full stop. */
const DATE_WORDS = LANGUAGES.flatMap((language) =>
  (['long', 'short'] as const).flatMap((length) =>
    [{ month: length }, { weekday: length }].flatMap((part) => {
      const names = new Intl.DateTimeFormat(language, part);
      // Steps of 29 days meet every month, and every day of the week.
      return Array.from({ length: 14 }, (_, step) => names.format(step * 29 * 86_400_000));
    }),
  ),
).map((word) => word.replace('.', ''));

/** How what a spreadsheet takes for a number, a date, a truth value or an error begins. */
const NOT_TEXT = new RegExp(
  [
    String.raw`^[\p{Nd}\p{Sc}(.,%#']`,
    String.raw`^((${[...new Set([...DATE_WORDS, 'Sept'])].join('|')})[\s,./-]*)+\d`,
    '^(true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar|sant|falskt)$',
  ].join('|'),
  'iu',
);

/** A spreadsheet would read 7/ and May 5 as dates, (8) as minus eight and 007 as 7. Nothing with a bar is at risk. */
export function asText(cell: string): string {
  return !cell.includes('|') && NOT_TEXT.test(cell) ? `'${cell}` : cell;
}
