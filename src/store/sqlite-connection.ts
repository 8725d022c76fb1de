import Sqlite from 'better-sqlite3';

/** Under Node 24.19 to 24.21, collecting one of better-sqlite3's objects can abort (nodejs/node#65446). */
const neverCollected: object[] = [];

/**
 * A connection that prepares each statement once. There are few, since they vary only in the
 * lengths of short lists.
 */
export class SqliteConnection {
  readonly #database: Sqlite.Database;
  readonly #prepared = new Map<string, Sqlite.Statement>();

  constructor(file: string, options?: Sqlite.Options) {
    this.#database = new Sqlite(file, options);
    neverCollected.push(this);
  }

  get inTransaction(): boolean {
    return this.#database.inTransaction;
  }

  /** Its path with links followed, which the write-ahead log stands beside. Empty for a store in memory. */
  get file(): string {
    return this.run<{ file: string }>('PRAGMA database_list')[0]?.file ?? '';
  }

  run<Row>(text: string, values: object = []): Row[] {
    const statement = this.#prepared.get(text) ?? this.#database.prepare(text);
    this.#prepared.set(text, statement);
    if (statement.reader) return statement.all(values) as Row[];
    statement.run(values);
    return [];
  }

  /** Not prepared, since some take effect when they are prepared rather than when they are run. */
  pragma(setting: string): void {
    this.#database.exec(`PRAGMA ${setting}`);
  }

  close(): void {
    this.#database.close();
  }
}

/** SQLite's result code for an error, if it is one of SQLite's. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Sqlite.SqliteError ? error.code : undefined;
}
