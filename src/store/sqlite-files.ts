// What SQLite itself doesn't check about its files before it opens them.
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { needKnownFormat, READ_FORMAT } from './format.js';
import { SqliteConnection } from './sqlite-connection.js';

/** Looks before anything is written, so that someone else's file is left as it was. */
export function needOurs(file: string): void {
  const probe = connectToRead(file);
  try {
    const tables = probe.run<{ name: string }>('SELECT name FROM sqlite_schema');
    if (tables.length === 0) return;
    if (!tables.some(({ name }) => name === 'pinfall_formats')) {
      throw new Error('it isn’t a Pinfall database');
    }
    needKnownFormat(probe.run<{ format: number }>(READ_FORMAT)[0]?.format ?? 0);
  } finally {
    probe.close();
  }
}

/**
 * On closing, a writable connection would fold a leftover write-ahead log into the file,
 * and a read-only one would leave a new log behind.
 */
export function connectToRead(file: string): SqliteConnection {
  return new SqliteConnection(file, { readonly: existsSync(`${file}-wal`) });
}

/** SQLite opens a file that it can't write without a word, and fails at the first ball. */
export function needWritable(file: string): void {
  const path = unwritablePartOf(file);
  if (path) throw new Error(`this user can’t write to ${path}`);
}

/** SQLite would say only that it is "unable to open" it. */
export function needReadable(file: string): void {
  const path = partsOf(file).find((each) => isDenied(each, constants.R_OK));
  if (path) throw new Error(`this user can’t read ${path}`);
  if (!existsSync(file)) throw new Error('there is no such file');
}

export function unwritablePartOf(file: string): string | undefined {
  return [...partsOf(file), dirname(file)].find((path) => isDenied(path, constants.W_OK));
}

function partsOf(file: string): string[] {
  return [file, `${file}-wal`, `${file}-shm`];
}

function isDenied(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT';
  }
}
