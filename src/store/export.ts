// An export is the log as JSON Lines: a header, each entry, and a last line that counts them.
import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import { exportedEntryOf, type ExportedEntry } from '../log/exported-entry.js';
import { MAX_EVENT_LENGTH } from './append.js';
import type { Database } from './database.js';
import { formatOf } from './format.js';
import { Log } from './log.js';
import type { OnProgress } from './rebuild.js';
import { Replay } from './replay.js';

const PAGE = 1000;

/** An export may spell a character as six, and a line has more than its event. */
export const MAX_EXPORT_LINE = 6 * MAX_EVENT_LENGTH + 10_000;

/** Each line's check covers the one before, so a line that is changed, lost or moved shows up at once. */
export function checkOf(line: ExportedEntry, previous: string): string {
  return hash('sha256', previous + stringify(line)).slice(0, 16);
}

/**
 * Writes in the store's own format, so that the release which wrote the store can import it.
 * The log only grows, so all that is up to one position is a consistent copy, and takes no lock.
 */
export async function* exportLines(
  database: Database,
  onProgress: OnProgress,
): AsyncGenerator<string> {
  const format = await formatOf(database);
  const log = new Log(database, format);
  const entries = await log.length();
  yield textOf({ pinfall: 'export', format });

  // An import replays the log too, so a backup that it would refuse fails now, not on the day.
  const replay = new Replay();
  let check = '';
  while (replay.position < entries) {
    const steps = await replay.readPage(log, Math.min(PAGE, entries - replay.position));
    if (steps.length === 0) throw new Error(`The log now ends at event ${replay.position}.`);
    const lines = [];
    for (const { entry } of steps) {
      const line = exportedEntryOf(entry);
      check = checkOf(line, check);
      lines.push(textOf({ ...line, check }));
    }
    yield lines.join('');
    onProgress(replay.position, entries);
  }
  yield textOf({ end: true, entries, check });
}

/** ASCII alone, which no shell's code page can spoil. */
function textOf(value: object): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[^ -~]/g, escape)}\n`;
}
