// A process that reads one workbook from its standard input, and sends its rows to its parent.
import { buffer } from 'node:stream/consumers';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { MAX_UNPACKED_BYTES } from './limits.js';
import type { Row } from './rows.js';
import { gridOf, rowsOf, tabsOf } from './workbook-cells.js';
import type { Message } from './workbook.js';

/** Messages are kept short, since the server reads each one without a pause. */
const MESSAGE_CHARACTERS = 5000;

function send(message: Message): Promise<void> {
  return new Promise((resolve) => process.send?.(message, () => resolve()));
}

function unpackedSize(file: Uint8Array): number {
  let size = 0;
  // The filter is shown each part's sizes, and lets none be unpacked.
  unzipSync(file, {
    filter(part) {
      size += sizeOf(part);
      return false;
    },
  });
  return size;
}

/** The library holds a part to the size that it states, unless that is 0. */
function sizeOf({ name, compression, size, originalSize }: UnzipFileInfo): number {
  const isEmpty = !compression || name.endsWith('/') || (size > 0 && size < 10);
  return originalSize || (isEmpty ? 0 : Infinity);
}

/** Sends the sheets for as long as they are within the limit. */
async function read(file: Uint8Array): Promise<Message> {
  if (unpackedSize(file) > MAX_UNPACKED_BYTES) return { end: 'too large' };
  // Cells can share a string, and sheets their cells, so the zip's own sizes aren't enough.
  let size = 0;
  for (const { index, name, isHidden } of await tabsOf(file)) {
    const grid = isHidden ? null : await gridOf(file, index);
    const leftOut = isHidden ? 'It is hidden.' : 'It has no cells.';
    await send({ sheet: name, leftOut: grid ? undefined : leftOut });
    let rows: Row[] = [];
    let sentAt = size;
    for await (const [row, characters] of grid ? rowsOf(file, index, grid) : []) {
      size += characters;
      if (size > MAX_UNPACKED_BYTES) return { end: 'too large' };
      if (row.cells.some(Boolean)) rows.push(row);
      if (size - sentAt < MESSAGE_CHARACTERS) continue;
      await send({ rows: JSON.stringify(rows) });
      rows = [];
      sentAt = size;
    }
    await send({ rows: JSON.stringify(rows) });
  }
  return { end: 'whole' };
}

process.on('disconnect', () => process.exit());

const file = await buffer(process.stdin);
await send(await read(file).catch((): Message => ({ end: 'damaged' })));
