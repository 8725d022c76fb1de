import { LRUCache } from 'lru-cache';
import type { Entry } from '../game/events.js';
import { fold } from '../game/evolve.js';
import type { Game } from '../game/game.js';
import { takeStep, type Step } from '../game/step.js';
import { append } from './append.js';
import type { Database } from './database.js';
import { checkOf } from './export.js';
import { END, Log } from './log.js';
import { needKnownFormat } from './migrations.js';

const PAGE = 500;

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** Loads an export into an empty store, all or nothing, and returns how many entries it had. */
export function importLines(
  database: Database,
  lines: AsyncIterable<Line>,
  onProgress: (done: number) => void,
): Promise<number> {
  return database.write(async (sql) => {
    const log = new Log(sql);
    if ((await log.head()).position > 0) {
      throw new Error('The store has games in it already; import into an empty one.');
    }
    const lanes = new Map<string, Game>();
    // Larger than a page, so that any game not in here has all its entries in the store.
    const recent = new LRUCache<string, Game>({ max: 2 * PAGE });
    const steps: Step[] = [];
    let done = 0;

    for await (const entry of entriesIn(lines)) {
      const { gameId, version } = entry;
      const before =
        gameId === null || version === 1
          ? null
          : (recent.get(gameId) ?? fold(await log.ofGame(gameId, END)));
      const step = takeStep(entry, before, lanes);
      if (step.game) recent.set(step.game.id, step.game);
      steps.push(step);
      if (++done % PAGE > 0) continue;
      await append(sql, steps.splice(0));
      onProgress(done);
    }
    await append(sql, steps);
    return done;
  });
}

type Parsed = Entry & {
  pinfall?: unknown;
  format?: unknown;
  end?: unknown;
  entries?: unknown;
  check?: unknown;
};

async function* entriesIn(lines: AsyncIterable<Line>): AsyncGenerator<Entry> {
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
      yield line;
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
