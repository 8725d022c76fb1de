import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connectToRead, needReadable, unwritablePartOf } from './sqlite-files.js';

/** Copies all that is committed to a new file beside the store, with the same permissions. */
export function keepCopy(file: string, label: string): string {
  const copy = `${file}.${label}.${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}`;
  const partial = `${file}.partial`;
  const reader = connectToRead(file);
  try {
    rmSync(partial, { force: true });
    writeFileSync(partial, '', { mode: statSync(file).mode });
    reader.run('VACUUM INTO ?', [partial]);
    renameSync(partial, copy);
    return copy;
  } catch (cause) {
    rmSync(partial, { force: true });
    throw new Error('it can’t be copied before its upgrade', { cause });
  } finally {
    reader.close();
  }
}

/**
 * To read a store that no one has open, SQLite makes two files beside it. Made by another user, they
 * would stop the server from starting, so such a user is given a private copy to read.
 */
export function pathToRead(given: string): string {
  needReadable(given);
  const file = realpathSync(given);
  const isOpen = existsSync(`${file}-wal`) && existsSync(`${file}-shm`);
  const isOwner = [0, statSync(file).uid].includes(process.getuid?.() ?? 0);
  if (isOpen || (isOwner && !unwritablePartOf(file))) return file;

  const folder = mkdtempSync(join(tmpdir(), 'pinfall-'));
  // Not on closing, since a command whose output fails exits without closing the store.
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return copyUnchanged(file, join(folder, 'copy.db'));
}

function copyUnchanged(file: string, copy: string): string {
  const parts = (): string[] => ['', '-wal'].filter((suffix) => existsSync(file + suffix));
  const times = (): string =>
    parts()
      .map((suffix) => statSync(file + suffix).mtimeMs)
      .join();
  const before = times();
  for (const suffix of parts()) copyFileSync(file + suffix, copy + suffix);
  if (times() !== before) throw new Error('a server started on it just now; try again');
  return copy;
}
