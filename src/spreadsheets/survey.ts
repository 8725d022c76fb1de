import { badInput, type Refusal } from '../rules/refusal.js';
import type { Choices } from './choices.js';
import { OrderOfDates, type Order } from './dates.js';
import { needs } from './needs.js';
import { bodyOf, describe, placeOf, tableIn, type Table } from './table.js';
import { pagesIn } from './workbook.js';

const NO_HEADER =
  'No header names the scores. Head them Score, Marks, Game 1, Frame 1 or F1B1, and so on.';

export interface Survey {
  readonly tables: readonly Table[];
  readonly rows: number;
  readonly order?: Order;
  /** How the file is read, in sentences. */
  readonly reading: readonly string[];
}

/** Reads a file through once, so that a fault of the whole is found before any game is added. */
export async function survey(file: Buffer, choices: Choices): Promise<Survey> {
  const tables: Table[] = [];
  const reading: string[] = [];
  let lack: Refusal | undefined;
  for (const page of await pagesIn(file)) {
    const table = await tableIn(page);
    const itsLack = table ? lackOf(table, choices) : undefined;
    const sheet = page.name === undefined ? '' : `Sheet “${page.name}”: `;
    if (table && !itsLack) {
      tables.push(table);
      reading.push(`${sheet}Took ${describe(table)}.`);
    } else {
      lack ??= itsLack;
      reading.push(`${sheet}Passed over. ${itsLack?.message ?? 'No header names any scores.'}`);
    }
  }
  if (tables.length === 0) throw lack ?? badInput(NO_HEADER);

  const dates = new OrderOfDates();
  let rows = 0;
  for (const table of tables) {
    for await (const row of bodyOf(table)) {
      rows++;
      if (!choices.order) dates.see(row.cells[table.columns.date ?? -1] ?? '', placeOf(table, row));
    }
  }
  const order = choices.order ?? dates.settle() ?? undefined;
  if (order) reading.push(`Dates are read ${order}.`);
  return { tables, rows, order, reading };
}

function lackOf({ columns }: Table, { name, date }: Choices): Refusal | undefined {
  if ((columns.name ?? name) === undefined) {
    return needs('name', 'No column is headed Bowler, Player or Name, and no name was given.');
  }
  if ((columns.date ?? date) === undefined) {
    return needs('date', 'No column is headed Date, and no date was given.');
  }
  return undefined;
}
