// Looks after a SQLite store's files while it is open.
import { statSync, type Stats } from 'node:fs';
import type { SqliteConnection } from './sqlite-connection.js';

const QUIET_MS = 1000;

export interface FileWatch {
  /** SQLite goes on using files that were deleted or replaced, and all that it writes is lost. This throws from then on. */
  check(afterOurCommit: boolean): void;
  stop(): void;
}

const look = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });

export function watchFiles(connection: SqliteConnection, isWriter: boolean): FileWatch {
  const { file } = connection;
  if (!file) return { check: () => null, stop: () => null };
  // The first read makes the write-ahead log.
  connection.pragma('schema_version');
  const wal = `${file}-wal`;
  const walInode = look(wal)?.ino;
  let last = look(file);
  let walWrittenAt: number | undefined;

  function check(afterOurCommit: boolean): void {
    const [before, now] = [last, look(file)];
    const isSame = now && before && now.ino === before.ino && look(wal)?.ino === walInode;
    if (!isSame || (now.size < before.size && !hasShrunkBelow(before.size, connection))) {
      last = undefined;
      throw new Error('its files were deleted or replaced; restart Pinfall');
    }
    // A backup of the same size may have been copied over the file, and cached pages would hide that.
    if (!afterOurCommit && now.mtimeMs !== before.mtimeMs) connection.pragma('shrink_memory');
    last = now;
  }

  /** Moves the latest balls into the file itself, which is all that most people think to copy. */
  function emptyWal(): void {
    try {
      check(false);
      connection.pragma('wal_checkpoint(TRUNCATE)');
    } catch {
      // The balls are safe in the write-ahead log, and this is tried again later.
    }
  }

  function emptyWalIfQuiet(): void {
    const { size, mtimeMs } = look(wal) ?? {};
    if (size && mtimeMs === walWrittenAt && !connection.inTransaction) emptyWal();
    walWrittenAt = mtimeMs;
  }

  if (!isWriter) return { check, stop: () => null };
  const timer = setInterval(emptyWalIfQuiet, QUIET_MS).unref();
  return {
    check,
    stop() {
      clearInterval(timer);
      // Closing does this too, but not while an export has the store open.
      emptyWal();
    },
  };
}

/** SQLite knows of a VACUUM, and not of a smaller file that was copied over its own. */
function hasShrunkBelow(bytes: number, connection: SqliteConnection): boolean {
  try {
    const size = 'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size';
    return connection.run<{ bytes: number }>(size).every((row) => row.bytes < bytes);
  } catch {
    return false;
  }
}
