// Splits text that was pasted from a spreadsheet into rows of cells.
import { parse, type CsvError } from 'csv-parse/browser/esm/sync';

export interface Row {
  /** From 1, counting empty rows, as a spreadsheet does. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** Pasted text that can't be read, or can be read in two ways. */
export class Unreadable extends Error {
  constructor(row: Pick<Row, 'number'>, cause: string) {
    super(`Row ${row.number}: ${cause}`);
  }
}

/** Commas come last, since they are also found in "Lee, Ann" and in 172,4. */
const DELIMITERS = ['\t', ';', ','];

/** The rows that hold anything, split by whichever delimiter the most lines have. */
export function rowsIn(text: string): Row[] {
  const lines = text.replace(/"[^"\r\n]*"/g, '').split(/[\r\n]/);
  const linesWith = (delimiter: string): number =>
    lines.filter((line) => line.trimEnd().includes(delimiter)).length;
  const delimiter = DELIMITERS.reduce((best, each) =>
    linesWith(each) > linesWith(best) ? each : best,
  );
  return split(text, delimiter)
    .map((cells, at) => ({
      number: at + 1,
      cells: cells.map((cell) => cell.replace(/\s+/g, ' ').trim()),
    }))
    .filter(({ cells }) => cells.some(Boolean));
}

function split(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      bom: true,
      ltrim: true,
      relax_column_count: true,
      relax_quotes: true,
    });
  } catch (error) {
    const number = Number((error as CsvError).records) + 1;
    throw new Unreadable({ number }, 'a quotation mark is opened and never closed.');
  }
}
