import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { badInput } from '../rules/refusal.js';
import { workbookTooLarge } from './limits.js';

/** A text file, or one sheet of a workbook as CSV. */
export interface Page {
  readonly name?: string;
  readonly bytes: Uint8Array;
}

const WORKER = new URL('../../dist/spreadsheets/workbook-worker.js', import.meta.url);
/** A small workbook with one cell in a far corner stands for billions of empty ones. */
const resourceLimits = { maxOldGenerationSizeMb: 400 };

const oneAtATime = pLimit(1);

export async function pagesIn(file: Buffer): Promise<Page[]> {
  const signature = file.toString('hex', 0, 4);
  if (signature === '504b0304') return oneAtATime(() => readWorkbook(file));
  if (signature !== 'd0cf11e0') return [{ bytes: file }];
  throw badInput('This is an old .xls workbook, or has a password. Save it as plain .xlsx or CSV.');
}

/** In a thread of its own, since the library reads a whole sheet without a pause. */
async function readWorkbook(file: Buffer): Promise<Page[]> {
  const worker = new Worker(WORKER, { workerData: file, resourceLimits, execArgv: [] });
  const [pages] = (await once(worker, 'message').catch((error: NodeJS.ErrnoException) => {
    throw badInput(
      error.code === 'ERR_WORKER_OUT_OF_MEMORY'
        ? 'This workbook spans too many cells. Copy the games to a new one.'
        : 'This file is damaged, or isn’t an .xlsx workbook. Save it as .xlsx or CSV.',
    );
  })) as [Page[] | null];
  await worker.terminate();
  if (!pages) throw workbookTooLarge();
  return pages;
}
