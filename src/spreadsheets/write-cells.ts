// The one writer of cells. The pages use it too, so it needs nothing of Node's.
import Papa from 'papaparse';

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
    String.raw`^[\p{Nd}\p{Sc}(.,%#]`,
    String.raw`^((${[...new Set([...DATE_WORDS, 'Sept'])].join('|')})[\s,./-]*)+\d`,
    '^(true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar|sant|falskt)$',
  ].join('|'),
  'iu',
);

/** A spreadsheet would read 7/ and May 5 as dates, (8) as minus eight and 007 as 7. Nothing with a bar is at risk. */
export function asText(cell: string): string {
  const isAtRisk = !cell.includes('|') && NOT_TEXT.test(cell);
  // The reader takes one apostrophe off, so one that belongs to the text is doubled.
  return isAtRisk || cell.startsWith("'") ? `'${cell}` : cell;
}

/** Without it, Excel garbles names that aren't ASCII. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** Numbers takes the full-width signs for a formula's too. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

/** Whole lines of CSV. Unless they are only for Pinfall to read back, no cell can be taken for a formula. */
export function csvOf(rows: unknown[][], { toReadBack = false } = {}): string {
  const safe = (cell: unknown): unknown =>
    typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : cell;
  const lines = Papa.unparse(toReadBack ? rows : rows.map((row) => row.map(safe)), {
    // Some spreadsheets split at semicolons as well.
    quotes: (cell) => String(cell).includes(';'),
  });
  return rows.length > 0 ? `${lines}\r\n` : '';
}
