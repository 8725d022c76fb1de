// Finds the tables in a paste of another program's standings sheet. Each is a header, with the rows up to the next.
import { badInput } from '../rules/refusal.js';
import { columnsHeaded, linesIn, pastedRows, rowLeftOut, SEPARATORS } from './paste.js';
import type { Row } from './rows.js';
import { headingsIn } from './spaced-text.js';

interface SheetTable {
  readonly header: Row;
  /** Copied from a PDF, with only spaces between its cells. Each row of the body is then one cell. */
  readonly isSpaced: boolean;
  readonly body: Row[];
}

interface PastedSheet {
  readonly tables: readonly SheetTable[];
  /** The rows above the first header. */
  readonly leftOut: string[];
}

/** A header is a row that has two of the `headings`. `example` is one, for whoever pasted none. */
export async function sheetIn(
  text: string,
  headings: Readonly<Record<string, RegExp>>,
  example: string,
): Promise<PastedSheet> {
  if (!text.trim()) return { tables: [], leftOut: [] };
  const lines = linesIn(text);
  const knownHeadingsIn = (row: Row): number =>
    Object.values(headings).filter((heading) => columnsHeaded(row, heading).length > 0).length;

  for (const separator of SEPARATORS.filter((each) => text.includes(each))) {
    const sheet = tablesAmong(await pastedRows(lines, separator), false, (row, above) => {
      if (isUpperHalf(above, row)) {
        const both = stacked(above, row);
        if (
          knownHeadingsIn(both) >= Math.max(2, knownHeadingsIn(row), knownHeadingsIn(above) + 1)
        ) {
          return both;
        }
      }
      return knownHeadingsIn(row) > 1 ? row : undefined;
    });
    if (sheet.tables.length > 0) return sheet;
  }
  const sheet = tablesAmong(asOneCellEach(lines), true, (row, above) => {
    const header = headingsIn(row, above);
    return knownHeadingsIn(header) > 1 ? header : undefined;
  });
  if (sheet.tables.length > 0) return sheet;
  throw badInput(`No row names the columns. Put one above the figures, such as: ${example}.`);
}

function tablesAmong(
  rows: readonly Row[],
  isSpaced: boolean,
  asHeader: (row: Row, above?: Row) => Row | undefined,
): PastedSheet {
  const tables: SheetTable[] = [];
  const titles: Row[] = [];
  rows.forEach((row, at) => {
    const header = hasFigure(row) ? undefined : asHeader(row, rows[at - 1]);
    if (header) tables.push({ header, isSpaced, body: [] });
    else (tables.at(-1)?.body ?? titles).push(row);
  });
  // The upper half of a header may look like a header itself.
  const filled = tables.filter(({ body }) => body.length > 0);
  return { tables: filled.length > 0 ? filled : tables, leftOut: titles.map(rowLeftOut) };
}

/** Weeks and games may be headed 1, 2 and 3, but no heading is as high as a pinfall. */
function hasFigure({ cells }: Row): boolean {
  return cells.some((cell) => /^[\d.,]{3,}$/.test(cell));
}

/** Sheets put "Points" above "Won", and "High" above "Game". A title has one cell, or a date. */
function isUpperHalf(above: Row | undefined, row: Row): above is Row {
  const cells = above?.line === row.line - 1 ? above.cells.filter(Boolean) : [];
  return cells.length > 1 && !cells.some((cell) => /\d/.test(cell));
}

function stacked(above: Row, { line, cells }: Row): Row {
  return { line, cells: cells.map((cell, at) => `${above.cells[at] ?? ''} ${cell}`.trim()) };
}

function asOneCellEach(lines: readonly string[]): Row[] {
  return lines
    .map((line, at) => ({ line: at + 1, cells: [line.replace(/\s+/g, ' ').trim()] }))
    .filter(({ cells }) => cells[0]);
}
