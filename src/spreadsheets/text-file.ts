// Finds the separator of a CSV or TSV file, and what its quotes mean.
import { badInput, Refusal } from '../rules/refusal.js';
import { isPinfallsCsv, totalsOf } from './columns.js';
import { dayIn } from './dates.js';
import { rowsIn, type Row } from './rows.js';
import { bodyOf, headingAmong, placeOf, topOf, type Table } from './table.js';

const SEPARATORS = [',', ';', '\t', '|'];
const ORDERS = ['day-first', 'month-first'] as const;
// These bound the search for rows inside a cell, since dates are slow to read.
const LINES_TO_TRY = 4;
const COLUMNS_TO_TRY = 30;
const HEADER_WITHIN_BYTES = 100_000;

/** The separator is the one that gives the best header. */
export async function tableInText(bytes: Buffer): Promise<Table | null> {
  const separators = new Map<Row, string>();
  for (const separator of SEPARATORS) {
    const top: Row[] = [];
    // Under the wrong separator, quotes needn't pair up. Under the right one, it is refused later.
    await topOf(rowsIn(bytes, separator, { untilByte: HEADER_WITHIN_BYTES }), top).catch(
      ignoreRefusal,
    );
    for (const row of top) separators.set(row, separator);
  }
  const heading = headingAmong([...separators.keys()]);
  const separator = heading && separators.get(heading.header);
  if (!heading || !separator) return null;

  const plain = { ...heading, rows: () => rowsIn(bytes, separator) };
  if (isPinfallsCsv(heading.columns) || !bytes.includes('"')) return plain;
  // Two ditto marks make good CSV too, but one that has lost the games between them.
  const typed = { ...heading, rows: () => rowsIn(bytes, separator, { dittos: true }) };
  const [asPlain, asTyped] = [await scoresIn(plain), await scoresIn(typed)];
  return asTyped > asPlain ? typed : plain;
}

function ignoreRefusal(error: unknown): null {
  if (error instanceof Refusal) return null;
  throw error;
}

function hasAScore(cells: readonly string[], { columns }: Table): boolean {
  const column = columns.frames[0]?.[0] ?? columns.marks ?? totalsOf(columns)[0];
  return /^[\s"]*[\dx][\d\sx/.|-]*$/i.test(cells[column ?? -1] ?? '');
}

/** How many rows have a score where the header says, or -1 if they can't be read. */
async function scoresIn(table: Table): Promise<number> {
  let count = 0;
  try {
    for await (const { cells } of bodyOf(table)) if (hasAScore(cells, table)) count++;
    return count;
  } catch (error) {
    if (error instanceof Refusal) return -1;
    throw error;
  }
}

/** Two stray quotes pair up, as in `"Blue` and `12"`. A spreadsheet that opens such a file keeps it so. */
export function needNoRowInACell(row: Row, table: Table): void {
  const { date } = table.columns;
  const isARow = (cells: string[], column: number): boolean =>
    cells.length > Math.max(column, 1) &&
    hasAScore(cells, table) &&
    (date === undefined || ORDERS.some((order) => dayIn(cells[date]?.trim() ?? '', order)));
  const hasARow = (cell: string, column: number): boolean =>
    cell
      .split(/[\r\n]+/, LINES_TO_TRY)
      .slice(1)
      .some((line) => SEPARATORS.some((each) => isARow(line.split(each), column)));
  if (!row.cells.slice(0, COLUMNS_TO_TRY).some(hasARow)) return;
  const cause = 'A stray quote or ditto mark takes in the rows up to the next';
  throw badInput(`${placeOf(table, row)} has whole rows in one cell. ${cause}.`);
}
