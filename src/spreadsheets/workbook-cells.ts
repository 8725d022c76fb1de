// A workbook's cells, as the text that a person would have typed.
import { readXlsx, streamXlsxRows, type CellValue, type Sheet } from 'hucre/xlsx';
import { NO_SAVED_VALUE } from './cells.js';
import { MAX_ROW, type Row } from './rows.js';

/** Longer than any name, tags or marks can be, so what is cut was never going to be taken. */
const MAX_CELL = 600;
const MAX_SHEET_NAME = 50;
/** The library fills a grid out to its last cell, however far off. Only formulas are looked for in it. */
const GRID = 'A1:BL150000';

interface Tab {
  readonly index: number;
  readonly name: string;
  readonly isHidden: boolean;
}

/** What the library tells only of a whole grid, and not in its stream of rows. */
type Grid = Pick<Sheet, 'merges' | 'cells'>;

export async function tabsOf(file: Uint8Array): Promise<Tab[]> {
  const tabs: Tab[] = [];
  await readXlsx(file, {
    sheets({ index, name, hidden = false, veryHidden = false }) {
      tabs.push({ index, name: name.slice(0, MAX_SHEET_NAME), isHidden: hidden || veryHidden });
      return false;
    },
  });
  return tabs;
}

/** Null for a chart that has a tab of its own. */
export async function gridOf(file: Uint8Array, index: number): Promise<Grid | null> {
  try {
    const [sheet] = (await readXlsx(file, { sheets: [index], range: GRID })).sheets;
    return { merges: sheet?.merges, cells: sheet?.cells };
  } catch (error) {
    if (String(error).includes('missing worksheet file')) return null;
    throw error;
  }
}

/** Each row that the file has, however far down, with about how many characters it stands for. */
export async function* rowsOf(
  file: Uint8Array,
  sheet: number,
  grid: Grid,
): AsyncGenerator<[Row, number]> {
  const tall = (grid.merges ?? []).filter(({ startRow, endRow }) => endRow > startRow);
  const lastRows = new Map(tall.map((each) => [`${each.startRow},${each.startCol}`, each.endRow]));
  let open: { column: number; lastRow: number; text: string }[] = [];

  for await (const { index, values } of streamXlsxRows(file, { sheet })) {
    open = open.filter(({ lastRow }) => lastRow >= index);
    const merged = open.map(({ column, text }): [number, string] => [column, text]);
    const cells = values.map((value, column) => {
      const place = `${index},${column}`;
      const isUnsaved = value === null && grid.cells?.get(place)?.formula !== undefined;
      const text = isUnsaved ? NO_SAVED_VALUE : textOf(value);
      const lastRow = lastRows.get(place);
      if (lastRow) open.push({ column, lastRow, text });
      return text;
    });
    cells.length = cells.findLastIndex(Boolean) + 1;
    const row = { line: index + 1, cells, ...(merged.length > 0 && { merged }) };
    const length = JSON.stringify(row).length;
    const uncut = values.reduce<number>((sum, value) => sum + String(value ?? '').length, 0);
    yield [row, length > MAX_ROW ? Infinity : Math.max(length, uncut, values.length)];
  }
}

function textOf(value: CellValue): string {
  // A workbook's dates have no zone.
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#NUM!';
  return String(value ?? '')
    .trim()
    .slice(0, MAX_CELL);
}
