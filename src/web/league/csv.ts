import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Column } from './table.js';

const MONTH = /jan|feb|mar|apr|may|ju[nl]|aug|sept?|oct|nov|dec/.source;
const REST_OF_MONTH = /r?uary|ch|il|e|y|ust|[eo]m?ber/.source;

/** A spreadsheet would read the teams 7-10 and May 5 as dates, and 007 as 7. `server/http/spreadsheet.ts` does this for the desk's CSV. */
const NOT_TEXT = new RegExp(
  String.raw`^([\p{Nd}\p{Sc}(.,%#']|(${MONTH})(${REST_OF_MONTH})?[\s,./-]*\d|(true|false)$)`,
  'iu',
);

// csv-stringify doubles quotes with this, which Chromium lacks before version 85.
if (!('replaceAll' in String.prototype)) {
  Object.defineProperty(String.prototype, 'replaceAll', {
    value(this: string, text: string, replace: () => string): string {
      return this.split(text).join(replace());
    },
  });
}

export function csvOf<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  const records = rows.map((row) =>
    columns.map(({ value, name }) => {
      const cell = value(row);
      return name && NOT_TEXT.test(String(cell)) ? `'${cell}` : cell;
    }),
  );
  return stringify([columns.map(({ heading }) => heading), ...records], {
    // Without a byte-order mark, Excel garbles names that aren't ASCII.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    // Some spreadsheets split at semicolons as well.
    quoted_match: ';',
  });
}
