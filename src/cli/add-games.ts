import { createReadStream, existsSync } from 'node:fs';
import getRawBody from 'raw-body';
import { authorOf } from '../api/access.js';
import { DESK } from '../api/keys/keys.js';
import { Centre } from '../centre/centre.js';
import { Refusal } from '../rules/refusal.js';
import { DEFAULTS } from '../server/settings.js';
import { addGames, printable } from '../spreadsheets/add-games.js';
import type { Choices } from '../spreadsheets/choices.js';
import { fileTooLarge, MAX_FILE_BYTES } from '../spreadsheets/limits.js';
import { summaryOf, type Report } from '../spreadsheets/report.js';
import type { Database } from '../store/database.js';
import { describeStore, isUrl, needCurrentFormat, openToAddTo, openToRead } from '../store/open.js';
import { withProgress } from './progress.js';
import { sentenceFor, type Terminal } from './terminal.js';

export interface AddGamesOptions {
  /** Left out, it is the usual file, which must exist. */
  readonly db?: string;
  readonly name?: string;
  readonly date?: string;
  readonly tag?: string[];
  readonly dayFirst?: true;
  readonly monthFirst?: true;
  readonly replace?: true;
  readonly also?: true;
  readonly dryRun?: true;
}

const HOW_TO_GO_ON =
  'Use --replace to void the games that an earlier file gave for those days, or --also to add beside them.';

/** Returns the exit code, which is 1 if any row was bad or any game held back. */
export async function addGamesFrom(
  path: string,
  { db, name, date, tag = [], dayFirst, monthFirst, replace, also, dryRun }: AddGamesOptions,
  terminal: Terminal,
): Promise<number> {
  const { stdout, stderr } = terminal;
  const order = dayFirst ? 'day-first' : monthFirst && 'month-first';
  const onConflict = replace ? 'replace' : also && 'also';
  const choices: Choices = { name, date, tags: tag, order, onConflict, dryRun: dryRun ?? false };
  const file = await readWhole(path);
  return withProgress(terminal, async (show) => {
    const centre = await Centre.open(await (dryRun ? openUnchanged(db) : openNamed(db)), []);
    let last: Report | undefined;
    try {
      for await (last of addGames(file, choices, centre, authorOf(DESK, 'the desk'))) {
        show('');
        for (const line of last.reading) stdout.write(`${line}\n`);
        if (dryRun) for (const game of last.sample) stdout.write(`  ${game}\n`);
        for (const game of last.voids) {
          stdout.write(`${dryRun ? 'Would void' : 'Voided'} ${game}.\n`);
        }
        for (const slip of last.slips) stderr.write(`${slip}\n`);
        if (last.done) stdout.write(`${summaryOf(last, choices.dryRun)}\n`);
        else show(`Read ${last.rowsRead} of ${last.rows} rows`);
      }
      if (last?.heldBack && !onConflict) stderr.write(`${HOW_TO_GO_ON}\n`);
      return last?.badRows || last?.heldBack ? 1 : 0;
    } catch (error) {
      show('');
      const outcome = last
        ? 'Stopped part-way. Add the file again for the rest.'
        : 'Nothing was added.';
      stderr.write(`${printable(sentenceFor(error))}${flagsFor(error)} ${outcome}\n`);
      return 1;
    } finally {
      await centre.close();
    }
  });
}

async function readWhole(path: string): Promise<Buffer> {
  const stream = createReadStream(path);
  try {
    return await getRawBody(stream, { limit: MAX_FILE_BYTES });
  } catch (cause) {
    stream.destroy();
    if (cause instanceof Error && 'status' in cause) throw fileTooLarge();
    throw new Error(`Can’t read ${path}`, { cause });
  }
}

/** In the wrong folder, the games would go to a new store that no server opens. */
function openNamed(db: string | undefined): Promise<Database> {
  if (db !== undefined || existsSync(DEFAULTS.db)) return openToAddTo(db ?? DEFAULTS.db);
  throw new Error(
    `There is no store at ${describeStore(DEFAULTS.db)}. Run this in the server’s folder, or name a store with --db.`,
  );
}

/** A dry run makes no store. */
async function openUnchanged(db = DEFAULTS.db): Promise<Database> {
  if (!isUrl(db) && !existsSync(db)) return openToAddTo(':memory:');
  return openToRead(db, needCurrentFormat);
}

/** The flags that would give what a refusal asks for. */
function flagsFor(error: unknown): string {
  const needs = error instanceof Refusal && error.details.needs;
  if (needs === 'order') return ' Use --day-first or --month-first.';
  return typeof needs === 'string' ? ` Use --${needs}.` : '';
}
