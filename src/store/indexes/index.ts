import type { Step } from '../../log/step.js';
import type { Sql } from '../database.js';

/** A table that follows from the log. It is written with the events, and can be built again from them. */
export interface Index {
  readonly table: string;
  /** The statements that make it, empty. */
  create(sql: Sql): string[];
  update(sql: Sql, steps: readonly Step[]): Promise<void>;
}
