// A thread that turns one workbook into CSV, sheet by sheet.
import { parentPort, workerData } from 'node:worker_threads';
import { stringify } from 'csv-stringify/sync';
import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { MAX_UNPACKED_BYTES } from './limits.js';
import type { Page } from './workbook.js';

function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => ((size += originalSize), false) });
  return size;
}

async function pagesOf(bytes: Uint8Array<ArrayBuffer>): Promise<Page[]> {
  return (await readWorkbook(bytes.buffer)).map(({ sheet, data }) => ({
    name: sheet,
    bytes: new TextEncoder().encode(
      stringify(data, {
        bom: true,
        cast: {
          // A workbook's dates have no zone.
          date: (date) => date.toJSON()?.slice(0, 10) ?? '#DATE',
          boolean: String,
          // So that a line's number is its row's.
          string: (text) => text.replace(/[\r\n]+/g, ' '),
        },
      }),
    ),
  }));
}

const bytes = new Uint8Array(workerData as Uint8Array);
parentPort?.postMessage(unpackedSize(bytes) > MAX_UNPACKED_BYTES ? null : await pagesOf(bytes));
