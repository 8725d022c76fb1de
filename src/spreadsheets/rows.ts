import { isUtf8 } from 'node:buffer';
import { pipeline, Readable, type Transform } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { CsvError, parse } from 'csv-parse';
import { DecodeStream } from 'encoding-sniffer';
import split from 'split2';
import { badInput } from '../rules/refusal.js';

/** Small enough that a ball never waits long for one to be read. */
const SLICE_BYTES = 4096;
export const MAX_ROW = 100_000;
/** As many as Excel has. */
const MAX_COLUMNS = 16_384;

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** In a workbook, the columns that are merged with a cell above, each with that cell's text. */
  readonly merged?: readonly (readonly [column: number, text: string])[];
}

interface Options {
  readonly untilByte?: number;
  /** A quote that is alone in its cell was typed as a ditto mark, and opens nothing. */
  readonly dittos?: boolean;
}

/** The rows that aren't blank, with their cells trimmed. */
export async function* rowsIn(
  bytes: Uint8Array,
  delimiter: string,
  { untilByte = Infinity, dittos = false }: Options = {},
): AsyncGenerator<Row> {
  const defaultEncoding = isUtf8(bytes) ? 'utf-8' : 'windows-1252';
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    ltrim: true,
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: MAX_ROW,
    // Empty cells don't count towards that size, until they run into the last column.
    ignore_last_delimiters: MAX_COLUMNS,
  });
  // A failure anywhere in the pipeline is thrown by the loop.
  pipeline(
    [
      Readable.from(slicesOf(bytes.subarray(0, untilByte))),
      new DecodeStream({ maxBytes: 3, defaultEncoding }),
      ...(dittos ? [quotingDittos(delimiter)] : []),
      parser,
    ],
    () => null,
  );
  let line = 1;
  try {
    for await (const record of parser as AsyncIterable<string[]>) {
      // The parser leaves the quotes on a cell that has a space after them.
      const cells = record.map((cell) => cell.replace(/^"(.*)"\s+$/s, '$1').trim());
      if (cells.some(Boolean)) yield { line, cells };
      line += record.join().split(/\r\n?|\n/).length;
    }
  } catch (error) {
    if (!(error instanceof CsvError) && !dittos) throw error;
    throw badInput(
      `Line ${line} has a quote that is never closed, or is over ${MAX_ROW} characters.`,
    );
  }
}

function quotingDittos(delimiter: string): Transform {
  const alone = new RegExp(`(^|[${delimiter}]) *" *(?=[${delimiter}\r\n]|$)`, 'g');
  return split(/(?<=[\r\n])/, (line: string) => line.replace(alone, '$1""""'), {
    maxLength: MAX_ROW,
  });
}

async function* slicesOf(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    yield bytes.subarray(start, start + SLICE_BYTES);
    await setImmediate();
  }
}
