import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, lstatSync, statSync } from 'node:fs';
import { chmod, chown, open, realpath, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Database } from '../store/database.js';
import { exportLines, MAX_EXPORT_LINE } from '../store/export.js';
import { parseLine } from '../store/import.js';
import { openToRead } from '../store/open.js';
import { linesOf } from './lines.js';
import { withProgress } from './progress.js';
import { stopSignal, type Terminal } from './terminal.js';

/** Writes to a file, or else to standard output. */
export async function exportStore(
  file: string | undefined,
  db: string,
  terminal: Terminal,
): Promise<void> {
  // A mistyped path would otherwise give a perfectly good backup of nothing.
  const database = await openToRead(db);
  try {
    await withProgress(terminal, async (show) => {
      const lines = exportLines(database, (done, all) => show(`Exported ${done} of ${all} events`));
      if (file === undefined) return pipeline(lines, terminal.stdout, { end: false });
      await needSafeToReplace(file, database);
      await writeWhole(file, lines, stopSignal(terminal));
    });
  } catch (cause) {
    const outcome =
      file === undefined ? 'The export is incomplete' : `Nothing was written to ${file}`;
    throw new Error(outcome, { cause });
  } finally {
    await database.close();
  }
}

/** Refuses to replace a file that holds anything which the store doesn't. */
async function needSafeToReplace(file: string, database: Database): Promise<void> {
  const refusal = (reason: string): Error => new Error(`${reason}. Choose another name.`);
  if (/-(wal|shm)$/.test(file)) throw refusal('SQLite names its own files so');
  if (!lstatSync(file, { throwIfNoEntry: false })) return;
  // A link to a disk that isn't mounted must not become a file on this one.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw refusal('it isn’t a plain file, or a link to one');
  }

  let last: { position: number; at: string } | undefined;
  let isExport = false;
  for await (const { text } of linesOf(createReadStream(file), MAX_EXPORT_LINE)) {
    const line = parseLine(text);
    isExport ||= line.pinfall === 'export';
    if (!isExport) throw refusal('it exists, and isn’t a Pinfall export');
    if (Number.isSafeInteger(line.position)) last = line;
  }
  if (!last) return;
  const [stored] = await database.all<{ at: string }>(
    'SELECT at FROM events WHERE position = $1',
    last.position,
  );
  if (stored?.at === last.at) return;
  throw refusal(
    `it ends with event ${last.position}, of ${last.at}, which this store doesn’t have`,
  );
}

/** The file is the old one or the new one at every moment, even through a power cut. */
async function writeWhole(
  given: string,
  text: AsyncIterable<string>,
  signal: AbortSignal,
): Promise<void> {
  // A link stays a link, and a file keeps its owner and permissions.
  const file = await realpath(given).catch(() => given);
  const old = statSync(file, { throwIfNoEntry: false });
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const output = createWriteStream(partial, { flags: 'wx', mode: old?.mode, flush: true });
    await pipeline(text, output, { signal });
    // Only root may give a file away, and some disks keep no permissions.
    if (old) await Promise.allSettled([chown(partial, old.uid, old.gid), chmod(partial, old.mode)]);
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
  // Flushing the folder makes the rename survive a power cut. Not every system can do it.
  await open(dirname(file))
    .then((folder) => folder.sync().finally(() => folder.close()))
    .catch(() => null);
}
