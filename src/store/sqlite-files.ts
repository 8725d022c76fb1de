// What SQLite itself doesn't check about its files.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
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
  for (const path of [file, `${file}-wal`, `${file}-shm`, dirname(file)].filter(existsSync)) {
    try {
      accessSync(path, constants.W_OK);
    } catch {
      throw new Error(`this user can’t write to ${path}`);
    }
  }
}

/**
 * SQLite goes on using files that have been deleted or replaced, and all that it writes is then lost.
 * This returns a check that throws from then on.
 */
export function watchFiles(connection: SqliteConnection): (afterOurCommit: boolean) => void {
  // SQLite's own name for it, with links followed, is the one that the log stands beside.
  const file = connection.run<{ file: string }>('PRAGMA database_list')[0]?.file;
  // A store in memory has none.
  if (!file) return () => null;
  // The first read makes the write-ahead log.
  connection.pragma('schema_version');
  const look = (path: string): ReturnType<typeof statSync> =>
    statSync(path, { throwIfNoEntry: false });
  const log = look(`${file}-wal`);
  let last = look(file);

  return (afterOurCommit) => {
    const now = look(file);
    // A store never shrinks, so a smaller one was copied over it.
    const same = now && last && now.ino === last.ino && now.size >= last.size;
    if (!same || look(`${file}-wal`)?.ino !== log?.ino) {
      last = undefined;
      throw new Error('its files were deleted or replaced; restart Pinfall');
    }
    // Pages kept in memory would hide a copy of the same size.
    if (!afterOurCommit && now.mtimeMs !== last?.mtimeMs) connection.pragma('shrink_memory');
    last = now;
  };
}
