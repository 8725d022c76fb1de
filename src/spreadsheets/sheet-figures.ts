// Points and pins, as standings sheets print them.
import type { Refusal } from '../rules/refusal.js';
import { badRow } from './paste.js';
import type { Row } from './rows.js';

const DASH = /^\p{Dash}+$/u;
const THOUSANDS = /^[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})?(?!\d)/;
const FRACTION = / ?([½¼¾]|\b1\/2)$/;
const DECIMALS: Record<string, string> = { '½': '.5', '1/2': '.5', '¼': '.25', '¾': '.75' };

/** A number of pins or games. It is whole, so 4.500 can only be thousands. */
export function countIn(row: Row, header: Row, column: number): number {
  const plain = withoutThousands(row.cells[column] ?? '');
  if (/^\d{1,8}([.,]00?)?$/.test(plain)) return parseInt(plain, 10);
  throw badFigure(row, header, column, 'a whole number');
}

export function leaguePointsIn(row: Row, header: Row, column: number): number {
  const cell = row.cells[column] ?? '';
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(cell)) {
    const cause = `“${cell}” under “${header.cells[column]}” could be thousands or a fraction.`;
    throw badRow(row, `${cause} Write it like 1250 or 12.5.`);
  }
  const plain = withoutThousands(cell).replace(FRACTION, (_, part: string) => DECIMALS[part] ?? '');
  if (/^(\d{1,6}|\d{0,6}[.,]\d+)$/.test(plain)) return Number(plain.replace(',', '.'));
  throw badFigure(row, header, column, 'a number of points');
}

/** A spreadsheet may show 0 as a dash. */
function withoutThousands(cell: string): string {
  return cell.replace(DASH, '0').replace(THOUSANDS, (digits) => digits.replace(/\D/g, ''));
}

function badFigure(row: Row, header: Row, column: number, what: string): Refusal {
  const [cell, heading] = [row.cells[column], header.cells[column]];
  if (!cell) return badRow(row, `there is nothing under “${heading}”. Write 0 if there are none.`);
  return badRow(row, `“${cell}” under “${heading}” isn’t ${what}.`);
}

/** For a line of spaced text, where an empty cell leaves no trace. */
export function unevenRow(row: Row, header: Row): Refusal {
  const [cells, headings] = [row, header].map((each) => each.cells.slice(0, 30).join(' | '));
  const cause = `its figures (${cells}) don’t line up with the headings (${headings}).`;
  return badRow(row, `${cause} Give each heading one figure, and each figure one heading.`);
}
