import { existsSync } from 'node:fs';
import type { Database } from './database.js';
import { migrate } from './migrations.js';
import { openSqlite } from './sqlite.js';

/** Opens a SQLite file or `:memory:`, and brings it up to the current format. */
export async function openStore(location: string, { mustExist = false } = {}): Promise<Database> {
  let database: Database | undefined;
  try {
    if (mustExist && !existsSync(location)) throw new Error('there is no such file');
    database = openSqlite(location);
    await migrate(database);
    return database;
  } catch (cause) {
    await database?.close();
    throw new Error(`Can’t open the store ${location}`, { cause });
  }
}
