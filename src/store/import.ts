import { keysRevoked, type Entry } from '../log/entry.js';
import { entryOf, type ExportedEntry } from '../log/exported-entry.js';
import { stepOf } from '../log/step.js';
import { append, insertEntries } from './append.js';
import type { Sql } from './database.js';
import { checkOf } from './export.js';
import { needKnownFormat } from './format.js';
import { Log } from './log.js';
import { rebuildIndexes, type OnProgress } from './rebuild.js';
import type { Replay } from './replay.js';
import { upcast } from './upcast.js';

const PAGE = 500;

export interface TextLine {
  readonly number: number;
  readonly text: string;
}

export interface Importing {
  readonly keepKeys: boolean;
  readonly onRead: (done: number) => void;
  readonly onIndexed: OnProgress;
}

/** Loads an export into an empty store, and returns how many entries it had. */
export async function importLines(
  sql: Sql,
  lines: AsyncIterable<TextLine>,
  { keepKeys, onRead, onIndexed }: Importing,
): Promise<number> {
  if ((await new Log(sql).length()) > 0) {
    throw new Error('The store has games in it already; import into an empty one.');
  }
  const page: Entry[] = [];
  for await (const entry of entriesIn(lines)) {
    page.push(entry);
    if (page.length < PAGE) continue;
    await insertEntries(sql, page.splice(0));
    onRead(entry.position);
  }
  await insertEntries(sql, page);

  const replay = await rebuildIndexes(sql, onIndexed);
  if (!keepKeys) await endAllKeys(sql, replay);
  return replay.position;
}

/** A backup can't know which keys were revoked after it was made. */
function endAllKeys(sql: Sql, { position, lastGeneration, lanes }: Replay): Promise<void> {
  const entry: Entry = {
    position: position + 1,
    streamId: null,
    version: null,
    at: new Date().toISOString(),
    scope: 'desk',
    requestId: null,
    requestHash: null,
    event: keysRevoked('all', lastGeneration, Date.now()),
  };
  return append(sql, [stepOf(entry, null, lanes)]);
}

type Parsed = ExportedEntry & {
  pinfall?: unknown;
  format?: unknown;
  end?: unknown;
  entries?: unknown;
  check?: unknown;
};

async function* entriesIn(lines: AsyncIterable<TextLine>): AsyncGenerator<Entry> {
  let expecting: 'header' | 'entries' | 'nothing' = 'header';
  let count = 0;
  let lastCheck = '';
  let lastLine = 0;

  for await (const { number, text } of lines) {
    const { check, ...line } = parseLine(text);
    lastLine = number;
    if (expecting === 'header') {
      if (line.pinfall !== 'export' || typeof line.format !== 'number') {
        throw new Error(`Line ${number} isn’t the first line of a Pinfall export.`);
      }
      needKnownFormat(line.format);
      expecting = 'entries';
    } else if (expecting === 'nothing') {
      throw new Error(`Line ${number} comes after the export’s last line.`);
    } else if (line.end === true && line.entries === count && check === lastCheck) {
      expecting = 'nothing';
    } else {
      count++;
      lastCheck = checkOf(line, lastCheck);
      if (line.position !== count || check !== lastCheck) {
        throw new Error(`Line ${number} is damaged or cut off, or a line before it is missing.`);
      }
      yield upcast(entryOf(line));
    }
  }
  if (expecting !== 'nothing') throw new Error(`The export is cut off after line ${lastLine}.`);
}

/** A line that isn't a JSON object gives an empty one, which then fails the caller's checks. */
export function parseLine(text: string): Parsed {
  try {
    return { ...(JSON.parse(text) as Parsed) };
  } catch {
    return {} as Parsed;
  }
}
