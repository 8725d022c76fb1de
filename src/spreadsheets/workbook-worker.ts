// A thread that turns one workbook into CSV, sheet by sheet.
import { parentPort, workerData } from 'node:worker_threads';
import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { MAX_UNPACKED_BYTES } from './limits.js';
import type { Page } from './workbook.js';
import { BYTE_ORDER_MARK, csvOf } from './write-cells.js';

function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => ((size += originalSize), false) });
  return size;
}

function plain(cell: unknown): unknown {
  // A workbook's dates have no zone.
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '#DATE';
  // So that a line's number is its row's.
  return typeof cell === 'string' ? cell.replace(/[\r\n]+/g, ' ') : cell;
}

async function pagesOf(bytes: Uint8Array<ArrayBuffer>): Promise<Page[]> {
  return (await readWorkbook(bytes.buffer)).map(({ sheet, data }) => ({
    name: sheet,
    bytes: new TextEncoder().encode(
      BYTE_ORDER_MARK +
        csvOf(
          data.map((row) => row.map(plain)),
          { toReadBack: true },
        ),
    ),
  }));
}

const bytes = new Uint8Array(workerData as Uint8Array);
parentPort?.postMessage(unpackedSize(bytes) > MAX_UNPACKED_BYTES ? null : await pagesOf(bytes));
