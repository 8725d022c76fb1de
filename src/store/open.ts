import { existsSync } from 'node:fs';
import type { Database } from './database.js';
import { migrate } from './migrations.js';

/** Opens a SQLite file, `:memory:` or a `postgres://` URL, and brings it up to the current format. */
export async function openStore(location: string, { mustExist = false } = {}): Promise<Database> {
  const isUrl = location.includes('://');
  let database: Database | undefined;
  try {
    database = await (isUrl ? openUrl(location) : openFile(location, mustExist));
    await migrate(database, mustExist);
    return database;
  } catch (cause) {
    await database?.close();
    // A URL may hold a password.
    throw new Error(`Can’t open the store ${isUrl ? 'at that URL' : location}`, { cause });
  }
}

async function openFile(file: string, mustExist: boolean): Promise<Database> {
  if (mustExist && !existsSync(file)) throw new Error('there is no such file');
  return (await import('./sqlite.js')).openSqlite(file);
}

async function openUrl(url: string): Promise<Database> {
  if (!/^postgres(ql)?:/i.test(url)) throw new Error('it must begin with postgres://');
  return (await import('./postgres.js')).openPostgres(url);
}
