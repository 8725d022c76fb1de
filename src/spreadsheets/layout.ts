// What a table's rows show of its columns, where the header alone leaves doubt.
import { nextBall } from '../rules/card.js';
import { Refusal } from '../rules/refusal.js';
import { STANDARD } from '../rules/variant.js';
import { knownValueIn, numberIn } from './cells.js';
import { columnHeaded, isPinfallsCsv, layoutsOf, totalsOf, type Columns } from './columns.js';
import { cardIn } from './frames.js';
import { noOnesLabel } from './no-ones-rows.js';
import type { Row } from './rows.js';
import { bodyOf, type Table } from './table.js';

/** A column that never passes this holds frames' numbers, pins or points. */
export const TINY = 20;
/** This many whole games show which columns hold the balls. */
const ENOUGH_GAMES = 20;

export async function* bowlersRows(table: Table): AsyncGenerator<Row> {
  for await (const row of bodyOf(table)) if (!noOnesLabel(row, table)) yield row;
}

/** Beside the balls, a frame's column may hold a running total. Beside frames, a ball's may hold a leave. */
export async function bestLayout(table: Table): Promise<Columns> {
  const [byFrame = table.columns, byBall] = layoutsOf(table.header.cells);
  if (!byBall) return byFrame;
  let [frames, balls] = [0, 0];
  for await (const row of bowlersRows(table)) {
    if (hasAWholeGame(row, byFrame)) frames++;
    if (hasAWholeGame(row, byBall)) balls++;
    if (Math.max(frames, balls) === ENOUGH_GAMES) break;
  }
  return balls > frames ? byBall : byFrame;
}

function hasAWholeGame({ cells }: Row, { frames, byBall }: Columns): boolean {
  const marks = frames.map((frame) => frame.map((column) => knownValueIn(cells[column])));
  try {
    const card = cardIn(marks, byBall, STANDARD, () => null);
    return nextBall(card, STANDARD) === null;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Columns that are headed as totals, and have numbers, but none that a game would come to. */
export async function tinyColumns(table: Table): Promise<number[]> {
  const { columns } = table;
  // Where there are balls, they vouch for the total or make it a slip.
  if (isPinfallsCsv(columns) || columns.marks !== undefined || columns.frames.length > 0) return [];
  const highest = new Map(totalsOf(columns).map((column) => [column, 0]));
  for await (const { cells } of bowlersRows(table)) {
    for (const [column, soFar] of highest) {
      const total = Math.max(soFar, numberIn(cells[column]) ?? 0);
      if (total > TINY) highest.delete(column);
      else highest.set(column, total);
    }
    if (highest.size === 0) break;
  }
  return [...highest].filter(([, total]) => total > 0).map(([column]) => column);
}

/** Such as a filled-in score form, whose running totals would each be taken for a game. */
export async function hasARowPerFrame(table: Table): Promise<boolean> {
  const column = columnHeaded(table.header.cells, /^(frame|fr)(no|number)?$/);
  if (column === undefined) return false;
  let run = 0;
  for await (const { cells } of bodyOf(table)) {
    const frame = numberIn(cells[column]);
    run = frame === run + 1 || frame === 1 ? frame : 0;
    if (run === 10) return true;
  }
  return false;
}
