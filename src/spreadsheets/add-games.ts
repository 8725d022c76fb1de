import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Centre } from '../centre/centre.js';
import type { Author } from '../centre/request.js';
import { Refusal } from '../rules/refusal.js';
import { readChoices, type Choices } from './choices.js';
import { Recorder } from './recorder.js';
import { Repeats } from './repeats.js';
import type { Report } from './report.js';
import { dayOfBadRow, gamesIn, titleOf, type PastGame } from './row-games.js';
import type { Verdict } from './same-day.js';
import { Sorter } from './sorter.js';
import { survey } from './survey.js';
import { bodyOf, placeOf } from './table.js';

/** Rows or games in one commit. A ball waits for at most one such. */
const BATCH = 50;
/** Longer than another process waits between tries at SQLite's lock, so that its ball gets in. */
const PAUSE_MS = 3;
const SAMPLE = 5;

/** Adds a file's new games, a batch for each report that is taken. A dry run only counts them. */
export async function* addGames(
  file: Buffer,
  given: Choices,
  centre: Centre,
  author: Author,
): AsyncGenerator<Report> {
  const checked = readChoices(given);
  const { tables, rows, order, reading, warnings } = await survey(file, checked);
  const choices = { ...checked, order };
  await centre.catchUp();
  const lookUps = centre.lookUps();
  const sorter = new Sorter(lookUps, await lookUps.log.length());
  const recorder = choices.dryRun ? null : new Recorder(centre.submitter(), author);
  const repeats = new Repeats(tables);
  const report = { ...emptyReport(), rows, reading: [...reading], slips: [...warnings] };

  async function* carryOut(verdict: Verdict): AsyncGenerator<Report> {
    report.alreadyThere += verdict.alreadyThere;
    report.heldBack += verdict.heldBack;
    for (const slip of verdict.slips) report.slips.push(slip);
    // Voided first, so that if it stops between the two, the same file adds the rest.
    for (const game of verdict.replace) {
      await recorder?.replace(game);
      report.voided++;
      report.voids.push(game.title);
    }
    for (let at = 0; at < verdict.add.length; at += BATCH) {
      if (at > 0) yield takeReport(report);
      const games = verdict.add.slice(at, at + BATCH);
      const added = (await recorder?.add(games)) ?? games;
      report.sample.push(...added.slice(0, Math.max(SAMPLE - report.added, 0)).map(titleOf));
      report.added += added.length;
      report.alreadyThere += games.length - added.length;
      await (recorder ? setTimeout(PAUSE_MS) : setImmediate());
    }
  }

  const batch: PastGame[] = [];
  for (const table of tables) {
    for await (const row of bodyOf(table)) {
      const tell = (text: string): unknown => report.slips.push(`${placeOf(table, row)}: ${text}`);
      try {
        const { games, zeros, warnings } = gamesIn(row, table, choices);
        repeats.needNewSeries(games);
        [...warnings, ...repeats.warningsFor(games, row, table)].forEach(tell);
        report.zeros += zeros;
        if (games.length + zeros === 0) report.passedOver++;
        batch.push(...games);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        report.badRows++;
        sorter.noteBadRow(dayOfBadRow(row, table, choices), placeOf(table, row));
        tell(error.message);
      }
      report.rowsRead++;
      if (report.rowsRead % BATCH > 0 && batch.length < BATCH) continue;
      yield* carryOut(await sorter.sort(batch.splice(0)));
      await setImmediate();
      yield takeReport(report);
    }
  }
  yield* carryOut(await sorter.sort(batch));

  let days = 0;
  for await (const verdict of sorter.sortTheRest(choices.onConflict)) {
    yield* carryOut(verdict);
    if (++days % BATCH === 0) yield takeReport(report);
  }
  yield { ...takeReport(report), done: true };
}

function emptyReport(): Report {
  const lists = { reading: [], slips: [], sample: [], voids: [] };
  const rows = { rows: 0, rowsRead: 0, passedOver: 0, badRows: 0 };
  const games = { added: 0, alreadyThere: 0, voided: 0, heldBack: 0, zeros: 0 };
  return { ...lists, ...rows, ...games, done: false };
}

/** A copy of the report to send. The lists are emptied, so that each line is sent once. */
function takeReport(report: Report): Report {
  const { reading, slips, sample, voids } = report;
  return {
    ...report,
    reading: reading.splice(0).map(printable),
    slips: slips.splice(0).map(printable),
    sample: sample.splice(0),
    voids: voids.splice(0),
  };
}

/** A cell that is quoted back must not steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '?');
}
