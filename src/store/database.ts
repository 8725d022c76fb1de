import { Refusal } from '../rules/refusal.js';

export type Param = string | number;

/** Statements are plain SQL that both databases take, with parameters as `$1`. */
export interface Sql {
  readonly all: <Row>(statement: string, ...params: Param[]) => Promise<Row[]>;
  readonly insert: (table: string, rows: readonly object[], onConflict?: string) => Promise<void>;
  /** The type of a column of positions. */
  readonly bigint: string;
  /** The type of text that sorts by its bytes, whatever the database's language. */
  readonly text: string;
  /** What ends the making of a table whose rows should lie in the order of their key. */
  readonly inKeyOrder: string;
}

export type Write = <T>(work: (sql: Sql) => Promise<T>) => Promise<T>;

/** A fault of the store is thrown as `unavailable`. A mistake in a statement is thrown as it is. */
export interface Database extends Pick<Sql, 'all'> {
  /** Runs `work` as the only writer anywhere, and resolves once all of it is on disk. */
  readonly write: Write;
  /** As `write`, with no time limit: on the wait for the lock, on the work, or on its commit. */
  readonly writeInBulk: Write;
  /** Throws unless this user may write. It takes no lock. */
  needWritable(): Promise<void>;
  /** Copies what is committed to a new file beside the store, where it is a file, and returns its path. */
  keepCopy?(label: string): string;
  /** Calls back soon after another node commits, where the database can say so. It may miss some. */
  listen?(onCommit: () => void): void;
  close(): Promise<void>;
}

export function unavailable(cause: unknown): Refusal {
  if (isUnavailable(cause)) return cause;
  const message = 'The store can’t be reached or written just now. Retry with the same requestId.';
  return new Refusal('UNAVAILABLE', message, {}, { cause });
}

export function isUnavailable(error: unknown): error is Refusal {
  return error instanceof Refusal && error.code === 'UNAVAILABLE';
}

/** The parameters of an `IN` list, such as `$2, $3, $4`. */
export function placesFor(values: readonly Param[], first = 1): string {
  return values.map((_, index) => `$${first + index}`).join(', ');
}
