import type { Entry } from '../log/entry.js';
import { entryOf, type Line } from '../log/line.js';
import { insertEntries } from './append.js';
import type { Database } from './database.js';
import { checkOf } from './export.js';
import { needKnownFormat } from './format.js';
import { Log } from './log.js';
import { beginRebuild, finishRebuild, type OnProgress } from './rebuild.js';
import { upcast } from './upcast.js';

const PAGE = 500;

export interface TextLine {
  readonly number: number;
  readonly text: string;
}

export interface ImportProgress {
  readonly onRead: (done: number) => void;
  readonly onIndexed: OnProgress;
}

/** Loads an export into an empty store, all or nothing, and returns how many entries it had. */
export function importLines(
  database: Database,
  lines: AsyncIterable<TextLine>,
  { onRead, onIndexed }: ImportProgress,
): Promise<number> {
  return database.writeInBulk(async (sql) => {
    const log = new Log(sql);
    if ((await log.length()) > 0) {
      throw new Error('The store has games in it already; import into an empty one.');
    }
    const page: Entry[] = [];
    for await (const entry of entriesIn(lines)) {
      if (page.push(entry) < PAGE) continue;
      await insertEntries(sql, page.splice(0));
      onRead(entry.position);
    }
    await insertEntries(sql, page);

    // This replays every entry, and so refuses one that can't be.
    await beginRebuild(sql);
    await finishRebuild((work) => work(sql), onIndexed);
    return log.length();
  });
}

type Parsed = Line & {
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
    const { check, ...line } = parse(text);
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
    } else if (line.position === ++count && check === (lastCheck = checkOf(line, lastCheck))) {
      yield upcast(entryOf(line));
    } else {
      throw new Error(`Line ${number} is damaged or cut off, or a line before it is missing.`);
    }
  }
  if (expecting !== 'nothing') throw new Error(`The export is cut off after line ${lastLine}.`);
}

/** What isn't a JSON object fails every check, and is reported by them. */
function parse(text: string): Parsed {
  try {
    return { ...(JSON.parse(text) as Parsed) };
  } catch {
    return {} as Parsed;
  }
}
