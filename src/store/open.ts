import { resolve } from 'node:path';
import type { Database } from './database.js';
import { FORMAT, formatIfAny } from './format.js';
import { migrate, type MigrationNews } from './migrations.js';
import { needKnownTimeZone } from './time-zone.js';

/** Opens a SQLite file, `:memory:` or a `postgres://` URL to serve it, and makes or upgrades its store. */
export function openStore(location: string, news: MigrationNews = {}): Promise<Database> {
  return open(location, 'write', async (database, format) => {
    // A store that is up to date isn't locked, so a node can start while another holds the lock.
    if (format !== FORMAT) await migrate(database, news);
  });
}

/**
 * As `openStore`, for a command that adds to a store. It never upgrades one, which would stop a
 * server that is using it.
 */
export function openToAddTo(location: string): Promise<Database> {
  return open(location, 'write', async (database, format) => {
    if (format === 0) await migrate(database, {});
    else needCurrentFormat(format);
  });
}

/** Opens a store that exists, of any format that `check` allows, and changes nothing in it. */
export function openToRead(location: string, check?: (format: number) => void): Promise<Database> {
  return open(location, 'read', async (_, format) => {
    if (format === 0) throw new Error('it has no Pinfall store in it');
    check?.(format);
  });
}

export function needCurrentFormat(format: number): void {
  if (format === FORMAT) return;
  throw new Error(`it is in the older format ${format}; run pinfall serve once to upgrade it`);
}

export function isUrl(location: string): boolean {
  return location.includes('://');
}

export function isFile(location: string): boolean {
  return !isUrl(location) && location !== ':memory:';
}

/** A file's full path, or a URL without its password or its query, which may hold one. */
export function describeStore(location: string): string {
  if (isFile(location)) return resolve(location);
  return location.replace(/\?.*/s, '').replace(/(:\/\/[^:/]*):[^/]*@/, '$1@');
}

async function open(
  location: string,
  purpose: 'read' | 'write',
  prepare: (database: Database, format: number) => Promise<void>,
): Promise<Database> {
  const toRead = purpose === 'read';
  if (!toRead) needKnownTimeZone();
  let database: Database | undefined;
  try {
    database = await (isUrl(location) ? openUrl(location, toRead) : openFile(location, toRead));
    await prepare(database, await formatIfAny(database));
    if (!toRead) await database.needWritable();
    return database;
  } catch (cause) {
    await database?.close();
    // A URL that can't be read may have its password anywhere.
    throw new Error(`Can’t open the store ${isUrl(location) ? 'at that URL' : location}`, {
      cause,
    });
  }
}

async function openFile(file: string, toRead: boolean): Promise<Database> {
  return (await import('./sqlite.js')).openSqlite(file, toRead);
}

async function openUrl(url: string, toRead: boolean): Promise<Database> {
  if (!/^postgres(ql)?:/i.test(url)) throw new Error('it must begin with postgres://');
  // pg allows a URL with a user and no host, as for a Unix socket.
  if (!URL.canParse(url.replace('@/', '@host/'))) {
    throw new Error('it isn’t a valid URL; in a password, write / as %2F, ? as %3F and # as %23');
  }
  return (await import('./postgres.js')).openPostgres(url, toRead);
}
