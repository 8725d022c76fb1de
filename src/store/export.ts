// An export is the log as JSON Lines: a header, each entry, and a last line that counts them.
import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { Entry } from '../game/events.js';
import type { Database } from './database.js';
import { Log } from './log.js';
import { FORMAT } from './migrations.js';

const PAGE = 1000;

/** Each entry's check covers the one before, so a line that is changed, lost or moved shows up at once. */
export function checkOf(entry: Entry, previous: string): string {
  return hash('sha256', previous + stringify(entry)).slice(0, 16);
}

/** The log only grows, so all that is up to one position is a consistent copy, and takes no lock. */
export async function* exportLines(
  database: Database,
  onProgress: (done: number, all: number) => void,
): AsyncGenerator<string> {
  const log = new Log(database);
  const { position: entries } = await log.head();
  yield lineOf({ pinfall: 'export', format: FORMAT });

  let check = '';
  for (let done = 0; done < entries; done += PAGE) {
    const size = Math.min(PAGE, entries - done);
    const page = await log.after(done, size);
    if (page.at(-1)?.position !== done + size) {
      throw new Error(`The log has a gap after position ${done}.`);
    }
    yield page
      .map((entry) => lineOf({ ...entry, check: (check = checkOf(entry, check)) }))
      .join('');
    onProgress(done + size, entries);
  }
  yield lineOf({ end: true, entries, check });
}

function lineOf(value: object): string {
  return `${JSON.stringify(value)}\n`;
}
