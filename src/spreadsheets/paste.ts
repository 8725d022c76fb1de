// What every reader of pasted cells needs: its rows, its headings, and refusals that name the row.
import { readName } from '../game/names.js';
import { badInput, Refusal } from '../rules/refusal.js';
import { rowsIn, type Row } from './rows.js';

/** Commas come last, since they are also found in "Lee, Ann" and in 172,4. */
export const SEPARATORS = ['\t', ';', '|', ','];

/** Far more than the largest league's sheet has. They bound the work on one paste. */
const MAX_LINES = 3000;
const MAX_COLUMNS = 200;

export function linesIn(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > MAX_LINES) throw badInput(`A paste can have at most ${MAX_LINES} rows.`);
  return lines;
}

export async function pastedRows(lines: readonly string[], separator: string): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const { line, cells } of rowsIn(Buffer.from(lines.join('\n')), separator)) {
    if (cells.slice(MAX_COLUMNS).some(Boolean)) {
      throw badRow({ line }, `a paste can have at most ${MAX_COLUMNS} columns.`);
    }
    rows.push({
      line,
      cells: cells.slice(0, MAX_COLUMNS).map((cell) => cell.replace(/\s+/g, ' ')),
    });
  }
  return rows;
}

export const NAME_HEADINGS = {
  name: /^((bowler|player|member)s?(name)?|(full)?names?)$/,
  first: /^(first|given|fore)(name)?$/,
  last: /^(last|family|sur)(name)?$/,
};
export const TEAM_NUMBER = /^(team|tm)(#|no|num|number|id)$/;

/** The columns whose heading matches, once it is in lower case with no spaces or punctuation. */
export function columnsHeaded({ cells }: Row, heading: RegExp): number[] {
  return cells.flatMap((cell, at) =>
    cell.length <= 50 && heading.test(cell.toLowerCase().replace(/['’]s|[\s._:*()-]/g, ''))
      ? at
      : [],
  );
}

/** The column whose heading matches, if any. Refuses a header with two. */
export function onlyColumnHeaded(header: Row, heading: RegExp): number | undefined {
  const found = columnsHeaded(header, heading);
  if (found.length < 2) return found[0];
  const both = found.slice(0, 2).map((at) => `“${header.cells[at]}”`);
  const cure = 'Remove the column that isn’t meant, or head it Other.';
  throw badRow(header, `${both.join(' and ')} could head the same thing. ${cure}`);
}

/** One column, or a first name's and a last name's. */
export function nameColumns(header: Row): number[] {
  const [whole, first, last] = Object.values(NAME_HEADINGS).map((heading) =>
    onlyColumnHeaded(header, heading),
  );
  const parts = first === undefined ? [whole, last] : [first, last ?? whole];
  const columns = parts.filter((at) => at !== undefined);
  if (columns.length === 0) throw badRow(header, 'no column is headed Bowler or Name.');
  return columns;
}

export function textIn({ cells }: Row, columns: readonly number[]): string {
  return columns.flatMap((at) => cells[at] || []).join(' ');
}

/** Checks a name, and gives the row in any refusal. Empty text stays empty. */
export function nameIn(row: Row, text: string): string {
  try {
    return text && readName(text);
  } catch (error) {
    throw error instanceof Refusal ? badRow(row, error.message) : error;
  }
}

/** A cell past the header's end means that a comma in a name or a number has moved the rest along. */
export function needNoExtraCell(header: Row, row: Row): void {
  const extra = row.cells.slice(header.cells.length).find(Boolean);
  if (extra) throw badRow(row, `“${extra}” is past the last column of the header.`);
}

export function rowLeftOut({ line, cells }: Row): string {
  return `row ${line} (“${cells.filter(Boolean).join(' ')}”)`;
}

export function columnsLeftOut({ cells }: Row, read: readonly (number | undefined)[]): string[] {
  return cells
    .filter((cell, at) => cell && !read.includes(at))
    .map((cell) => `the column “${cell}”`);
}

export function badRow({ line }: Pick<Row, 'line'>, cause: string): Refusal {
  // A cell may be as long as the whole paste.
  return badInput(`Row ${line}: ${cause.replace(/“([^”]{60})[^”]+”/gu, '“$1…”')}`);
}
