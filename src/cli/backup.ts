import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { exportLines } from '../store/export.js';
import { importLines } from '../store/import.js';
import { openStore, openToRead } from '../store/open.js';
import { linesOf } from './lines.js';
import { withProgress } from './progress.js';
import type { Terminal } from './terminal.js';

export async function exportStore(db: string, terminal: Terminal): Promise<void> {
  // A mistyped path would otherwise give a perfectly good backup of nothing.
  const database = await openToRead(db);
  try {
    await withProgress(terminal, (show) => {
      const lines = exportLines(database, (done, all) => show(`Exported ${done} of ${all} events`));
      return pipeline(lines, terminal.stdout, { end: false });
    }).catch((cause: unknown) => {
      throw new Error('The export is incomplete', { cause });
    });
  } finally {
    await database.close();
  }
}

export async function importFile(file: string, db: string, terminal: Terminal): Promise<void> {
  const handle = await open(file).catch((cause: unknown) => {
    throw new Error(`Can’t read ${file}`, { cause });
  });
  try {
    const database = await openStore(db);
    const count = await withProgress(terminal, (show) =>
      importLines(database, linesOf(handle.createReadStream()), {
        onRead: (done) => show(`Imported ${done} events`),
        onIndexed: (done, all) => show(`Indexed ${done} of ${all} events`),
      }),
    )
      .catch((cause: unknown) => {
        throw new Error('Nothing was imported', { cause });
      })
      .finally(() => database.close());
    terminal.stdout.write(`Imported ${count} events.\n`);
  } finally {
    await handle.close();
  }
}
