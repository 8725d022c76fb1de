import { badInput, Refusal } from '../rules/refusal.js';
import { columnsIn, doubledIn, takenBy, type Columns } from './columns.js';
import { rowsIn, type Row } from './rows.js';
import type { Page } from './workbook.js';

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_WITHIN = { rows: 30, bytes: 100_000 };

/** The part of a page from its header down. */
export interface Table {
  readonly page: Page;
  readonly separator: string;
  readonly header: Row;
  readonly columns: Columns;
}

/** The header is the row near the top, and the separator the one, that names most of what we know. */
export async function tableIn(page: Page): Promise<Table | null> {
  let best: Table | null = null;
  for (const separator of SEPARATORS) {
    for (const header of await topOf(page, separator)) {
      const columns = columnsIn(header.cells);
      if (columns && (!best || takenBy(columns).length > takenBy(best.columns).length)) {
        best = { page, separator, header, columns };
      }
    }
  }
  const doubled = best && doubledIn(best.header.cells, best.columns);
  if (doubled) throw badInput(`Two columns are headed “${doubled.slice(0, 50)}”. Rename one.`);
  return best;
}

async function topOf({ bytes }: Page, separator: string): Promise<Row[]> {
  const rows: Row[] = [];
  try {
    for await (const row of rowsIn(bytes, separator, HEADER_WITHIN.bytes)) {
      if (rows.push(row) === HEADER_WITHIN.rows) break;
    }
  } catch (error) {
    // Under the wrong separator, quotes needn't pair up. Under the right one, it is refused later.
    if (!(error instanceof Refusal)) throw error;
  }
  return rows;
}

/** The rows below the header, less any copies of it. */
export async function* bodyOf({ page, separator, header }: Table): AsyncGenerator<Row> {
  const isCopy = ({ cells }: Row): boolean => cells.every((cell, at) => cell === header.cells[at]);
  for await (const row of rowsIn(page.bytes, separator)) {
    if (row.line > header.line && !isCopy(row)) yield row;
  }
}

export function placeOf({ page }: Table, { line }: Row): string {
  return page.name === undefined ? `Line ${line}` : `Row ${line} of “${page.name}”`;
}

/** Such as: name from “Player”, games from “G1” to “G3”. */
export function describe({ columns, header }: Table): string {
  const quoted = (column: number): string => `“${header.cells[column]?.slice(0, 50)}”`;
  return takenBy(columns)
    .map(([meaning, all]) => {
      const ends = all.filter((_, at) => at === 0 || at === all.length - 1);
      return `${meaning} from ${ends.map(quoted).join(' to ')}`;
    })
    .join(', ');
}
