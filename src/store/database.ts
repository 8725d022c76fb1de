import { Refusal } from '../rules/refusal.js';

export type Param = string | number | readonly string[];

/** Statements are written as PostgreSQL takes them, with `$1` and `= ANY($1)`. */
export interface Sql {
  readonly all: <Row>(statement: string, ...params: Param[]) => Promise<Row[]>;
  readonly insert: (table: string, rows: readonly object[]) => Promise<void>;
}

/** Whatever goes wrong inside one is thrown as `unavailable`. */
export interface Database extends Pick<Sql, 'all'> {
  /** Runs `work` as the only writer anywhere, and resolves once all of it is on disk. */
  write<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  /** Calls back soon after another node commits, where the database can say so. It may miss some. */
  listen?(onCommit: () => void): void;
  close(): Promise<void>;
}

export function unavailable(cause: unknown): Refusal {
  const message = 'The store can’t be reached or written just now. Retry with the same requestId.';
  return new Refusal('UNAVAILABLE', message, {}, { cause });
}
