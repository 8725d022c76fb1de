import { existsSync } from 'node:fs';
import type { Database } from './database.js';
import { formatOf, needKnownFormat } from './format.js';
import { migrate } from './migrations.js';
import type { OnProgress } from './rebuild.js';

/** Opens a SQLite file, `:memory:` or a `postgres://` URL, and makes or upgrades the store in it. */
export function openStore(location: string, onUpgrade: OnProgress = () => null): Promise<Database> {
  return open(location, 'write', async (database) => {
    await migrate(database, onUpgrade);
    await database.needWritable();
  });
}

/** Opens a store that exists, of this format or an older one, and changes nothing in it. */
export function openToRead(location: string): Promise<Database> {
  return open(location, 'read', async (database) => {
    const format = await formatOf(database).catch(() => 0);
    if (needKnownFormat(format) === 0) throw new Error('it has no Pinfall store in it');
  });
}

type Purpose = 'read' | 'write';

async function open(
  location: string,
  purpose: Purpose,
  prepare: (database: Database) => Promise<void>,
): Promise<Database> {
  const isUrl = location.includes('://');
  let database: Database | undefined;
  try {
    database = await (isUrl ? openUrl(location) : openFile(location, purpose));
    await prepare(database);
    return database;
  } catch (cause) {
    await database?.close();
    // A URL may hold a password.
    throw new Error(`Can’t open the store ${isUrl ? 'at that URL' : location}`, { cause });
  }
}

async function openFile(file: string, purpose: Purpose): Promise<Database> {
  if (purpose === 'read' && !existsSync(file)) throw new Error('there is no such file');
  return (await import('./sqlite.js')).openSqlite(file, purpose === 'read');
}

async function openUrl(url: string): Promise<Database> {
  if (!/^postgres(ql)?:/i.test(url)) throw new Error('it must begin with postgres://');
  // pg allows a URL with a user and no host, as for a Unix socket.
  if (!URL.canParse(url.replace('@/', '@host/'))) {
    throw new Error('it isn’t a valid URL; in a password, write / as %2F, ? as %3F and # as %23');
  }
  return (await import('./postgres.js')).openPostgres(url);
}
