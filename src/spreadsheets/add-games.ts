import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Centre } from '../centre/centre.js';
import type { Author } from '../centre/request.js';
import { Refusal } from '../rules/refusal.js';
import { readChoices, type Choices } from './choices.js';
import type { Report } from './report.js';
import { RequestIds } from './request-ids.js';
import { gamesIn, type PastGame } from './row-games.js';
import { survey } from './survey.js';
import { bodyOf, placeOf } from './table.js';

/** Rows or games in one commit. A ball waits for at most one such. */
const BATCH = 50;
/** Longer than another process waits between tries at SQLite's lock, so that its ball gets in. */
const PAUSE_MS = 3;
const SAMPLE = 5;

type Identified = PastGame & { readonly requestId: string };

/** Adds a file's new games, a batch for each report that is taken. A dry run only counts them. */
export async function* addGames(
  file: Buffer,
  given: Choices,
  centre: Centre,
  author: Author,
): AsyncGenerator<Report> {
  const checked = readChoices(given);
  const { tables, rows, order, reading } = await survey(file, checked);
  const choices = { ...checked, order };
  const counts = { rows, rowsRead: 0, added: 0, alreadyThere: 0, passedOver: 0, badRows: 0 };
  const lists = { reading: [...reading], slips: [] as string[], sample: [] as string[] };
  const ids = new RequestIds();
  const batch: Identified[] = [];

  async function flush(done: boolean): Promise<Report> {
    const games = batch.splice(0);
    const fresh = await notYetStored(games, centre);
    const added = choices.dryRun ? fresh : await record(fresh, centre, author);
    const sample = added.slice(0, Math.max(SAMPLE - counts.added, 0));
    counts.added += added.length;
    counts.alreadyThere += games.length - added.length;
    await (added.length > 0 && !choices.dryRun ? setTimeout(PAUSE_MS) : setImmediate());
    return {
      reading: lists.reading.splice(0).map(printable),
      slips: lists.slips.splice(0).map(printable),
      sample: sample.map(({ date, name, score }) => `${date} ${name} ${score}`),
      ...counts,
      done,
    };
  }

  await centre.catchUp();
  for (const table of tables) {
    for await (const row of bodyOf(table)) {
      const tell = (text: string): unknown => lists.slips.push(`${placeOf(table, row)}: ${text}`);
      try {
        const warnings: Refusal[] = [];
        const games = gamesIn(row, table, choices, (warning) => warnings.push(warning));
        for (const { message } of warnings) tell(`${message} The game counts, without that split.`);
        if (games.length === 0) counts.passedOver++;
        batch.push(...games.map((game) => ({ ...game, requestId: ids.next(game) })));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        counts.badRows++;
        tell(error.message);
      }
      if (++counts.rowsRead % BATCH === 0 || batch.length >= BATCH) yield flush(false);
    }
  }
  yield flush(true);
}

async function notYetStored(games: Identified[], centre: Centre): Promise<Identified[]> {
  const lookUps = centre.lookUps();
  const stored = await lookUps.acceptedAmong(games.map(({ requestId }) => requestId));
  const fresh: Identified[] = [];
  for (const game of games) {
    if (stored.includes(game.requestId)) continue;
    const gameId = game.gameId.toLowerCase();
    const bowledHere = /^[\w-]+$/.test(gameId) && (await lookUps.game({ gameId }));
    if (!bowledHere) fresh.push(game);
  }
  return fresh;
}

/** Returns those that it added, since someone may be adding the same file at the same time. */
async function record(games: Identified[], centre: Centre, author: Author): Promise<Identified[]> {
  const submit = centre.submitter();
  const outcomes = await Promise.all(
    games.map(({ command, requestId }) =>
      submit({ command, requestId, author }).catch((error: unknown) => {
        if (error instanceof Refusal && error.code === 'REQUEST_ID_REUSED') {
          return { replayed: true };
        }
        throw error;
      }),
    ),
  );
  return games.filter((_, at) => !outcomes[at]?.replayed);
}

/** A cell that is quoted back must not steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '?');
}
