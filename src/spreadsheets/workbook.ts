import { fork } from 'node:child_process';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { badInput } from '../rules/refusal.js';
import { workbookTooLarge } from './limits.js';
import type { Row } from './rows.js';

export interface Worksheet {
  readonly name: string;
  /** Why it wasn't read. */
  readonly leftOut?: string;
  rows(): AsyncIterable<Row>;
}

/** What the reader sends: each sheet, then its rows as JSON, which is far smaller to keep. */
export type Message =
  | { readonly sheet: string; readonly leftOut?: string }
  | { readonly rows: string }
  | { readonly end: 'whole' | 'too large' | 'damaged' };

const READER = new URL('../../dist/spreadsheets/workbook-reader.js', import.meta.url);
/** The reader's limits on memory. They are on its command line, since that overrides NODE_OPTIONS. */
const execArgv = ['--max-old-space-size=200', '--max-semi-space-size=2'];
const TIMEOUT_MS = 60_000;

const oneAtATime = pLimit(1);

/** Null for a file that is no workbook. */
export async function sheetsIn(file: Buffer): Promise<Worksheet[] | null> {
  const signature = file.toString('hex', 0, 4);
  if (signature === '504b0304') return oneAtATime(() => readInAChildProcess(file));
  if (signature !== 'd0cf11e0') return null;
  throw badInput('This is an old .xls workbook, or has a password. Save it as plain .xlsx or CSV.');
}

/** A small workbook can stand for gigabytes. A thread that ran out of memory would take the server with it. */
function readInAChildProcess(file: Buffer): Promise<Worksheet[]> {
  const reader = fork(READER, {
    execArgv,
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  // A reader that dies before it has the whole file is dealt with when it closes.
  reader.stdin?.on('error', () => null).end(file);

  const sheets: Worksheet[] = [];
  let pages: string[] = [];
  let end: string | undefined;
  reader.on('message', (message: Message) => {
    if ('sheet' in message) {
      const own: string[] = [];
      pages = own;
      sheets.push({ name: message.sheet, leftOut: message.leftOut, rows: () => rowsOn(own) });
    } else if ('rows' in message) {
      pages.push(message.rows);
    } else {
      end = message.end;
      reader.kill('SIGKILL');
    }
  });
  return new Promise((resolve, reject) => {
    reader.on('error', reject);
    reader.on('close', () => (end === 'whole' ? resolve(sheets) : reject(refusalFor(end))));
  });
}

function refusalFor(end: string | undefined): Error {
  if (end === 'too large') return workbookTooLarge();
  return badInput(
    end === 'damaged'
      ? 'This file is damaged, or isn’t an .xlsx workbook. Save it as .xlsx or CSV.'
      : 'This workbook takes too much memory or time to read. Save its games as CSV.',
  );
}

async function* rowsOn(pages: readonly string[]): AsyncGenerator<Row> {
  for (const page of pages) {
    await setImmediate();
    yield* JSON.parse(page) as Row[];
  }
}
