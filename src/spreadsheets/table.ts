import { badInput } from '../rules/refusal.js';
import {
  columnHeaded,
  doubledIn,
  isPinfallsCsv,
  layoutsOf,
  columnsByMeaning,
  type Columns,
} from './columns.js';
import type { Row } from './rows.js';

const HEADER_WITHIN_ROWS = 30;
const GAME_NUMBER = /^(game|gm)(no|nr|number)?$/;
const DITTO = /^(["“”〃]|'')$/;

/** A text file, or one sheet of a workbook, from its header down. */
export interface Table {
  readonly sheet?: string;
  readonly header: Row;
  readonly columns: Columns;
  /** The column that numbers a day's games, or says that a row is their total. */
  readonly gameNumber?: number;
  /** Every row, including the header and any above it. */
  rows(): AsyncIterable<Row>;
}

type Heading = Pick<Table, 'header' | 'columns' | 'gameNumber'>;

/** The rows that may hold the header. A caller that passes `top` keeps those read before a failure. */
export async function topOf(rows: AsyncIterable<Row>, top: Row[] = []): Promise<Row[]> {
  for await (const row of rows) {
    top.push(row);
    if (top.length === HEADER_WITHIN_ROWS) break;
  }
  return top;
}

/** The header is the row that names most of what we know. */
export function headingAmong(rows: readonly Row[], sheet?: string): Heading | null {
  let best: Heading | null = null;
  for (const header of rows) {
    const [columns] = layoutsOf(header.cells);
    if (
      columns &&
      (!best || columnsByMeaning(columns).length > columnsByMeaning(best.columns).length)
    ) {
      best = { header, columns, gameNumber: columnHeaded(header.cells, GAME_NUMBER) };
    }
  }
  const doubled = best && doubledIn(best.header.cells, best.columns);
  const where = sheet === undefined ? '' : ` of “${sheet}”`;
  if (doubled) {
    throw badInput(`Two columns${where} are headed “${doubled.slice(0, 50)}”. Rename one.`);
  }
  return best;
}

/** The rows below the header, less any copies of it. */
export async function* bodyOf(table: Table): AsyncGenerator<Row> {
  const { header, columns } = table;
  const isCopy = ({ cells }: Row): boolean =>
    cells.every((cell, at) => cell === (header.cells[at] ?? ''));
  let above: readonly string[] = [];
  for await (const row of table.rows()) {
    if (row.line <= header.line || isCopy(row)) continue;
    above = isPinfallsCsv(columns) ? row.cells : asMeant(row, above, columns);
    yield { line: row.line, cells: above };
  }
}

/** With its spaces plain, and its ditto marks and merged cells spelt out. */
function asMeant(
  { cells, merged = [] }: Row,
  above: readonly string[],
  columns: Columns,
): string[] {
  const meant = cells.map((cell, at) =>
    DITTO.test(cell) ? (above[at] ?? '') : cell.replaceAll('\u00A0', ' '),
  );
  // A score that spans two rows is still one game.
  const labels = [columns.name, columns.date, columns.tags];
  for (const [column, text] of merged) {
    if (labels.includes(column)) meant[column] = text.replaceAll('\u00A0', ' ');
  }
  return meant;
}

export function placeOf({ sheet }: Table, { line }: Row): string {
  return sheet === undefined ? `Line ${line}` : `Row ${line} of “${sheet}”`;
}

export function headerOf({ header }: Table, column: number): string {
  return `“${header.cells[column]?.slice(0, 50)}”`;
}

/** Such as: name from “Player”, games from “G1” to “G3”. */
export function describeColumns(table: Table): string {
  return columnsByMeaning(table.columns)
    .map(([meaning, all]) => {
      const ends = all.filter((_, at) => at === 0 || at === all.length - 1);
      return `${meaning} from ${ends.map((column) => headerOf(table, column)).join(' to ')}`;
    })
    .join(', ');
}
