import { badInput, Refusal } from '../rules/refusal.js';
import type { Choices } from './choices.js';
import { totalsOf } from './columns.js';
import type { Order } from './dates.js';
import { bestLayout, hasARowPerFrame, TINY, tinyColumns } from './layout.js';
import { MAX_GAMES_IN_A_FILE, tooManyGames } from './limits.js';
import { choiceNeeded } from './choice-needed.js';
import { noOnesLabel } from './no-ones-rows.js';
import { OrderOfDates } from './order-of-dates.js';
import { seriesColumn } from './series-column.js';
import {
  bodyOf,
  describeColumns,
  headerOf,
  headingAmong,
  placeOf,
  topOf,
  type Table,
} from './table.js';
import { needNoRowInACell, tableInText } from './text-file.js';
import { sheetsIn, type Worksheet } from './workbook.js';

const NO_HEADER =
  'No header names the scores. Head them Score, Marks, Game 1, Frame 1 or F1B1, and so on.';
const ROW_PER_FRAME =
  'It has a row for each frame. Give a row for each game, with a column for each frame.';
const MAX_LABELS = 10;

interface Survey {
  readonly tables: readonly Table[];
  readonly rows: number;
  readonly order?: Order;
  /** How the file is read, in sentences. */
  readonly reading: readonly string[];
  readonly warnings: readonly string[];
}

/** Reads a file through, so that a fault of the whole is found before any game is added. */
export async function survey(file: Buffer, choices: Choices): Promise<Survey> {
  const { tables, reading } = await tablesIn(file, choices);
  const dates = new OrderOfDates();
  const labels = new Set<string>();
  let [rows, games] = [0, 0];
  for (const table of tables) {
    const { columns } = table;
    for await (const row of bodyOf(table)) {
      rows++;
      games += Math.max(totalsOf(columns).filter((column) => row.cells[column]).length, 1);
      if (games > MAX_GAMES_IN_A_FILE) throw tooManyGames();
      needNoRowInACell(row, table);
      const label = noOnesLabel(row, table);
      if (label && labels.size < MAX_LABELS) labels.add(`“${label}”`);
      dates.see(row.cells[columns.date ?? -1] ?? '', placeOf(table, row));
    }
  }
  const order = choices.order ?? dates.settle() ?? undefined;
  if (order) reading.push(`Dates are read ${order}.`);
  if (labels.size > 0) reading.push(`Rows such as ${[...labels].join(', ')} are no one’s games.`);
  return { tables, rows, order, reading, warnings: dates.warnings };
}

/** A sheet that can't be read is named and passed over. If none can be, the file is refused. */
async function tablesIn(
  file: Buffer,
  choices: Choices,
): Promise<{ tables: Table[]; reading: string[] }> {
  const tables: Table[] = [];
  const reading: string[] = [];
  let cause: Refusal | undefined;
  const sheets = await sheetsIn(file);
  for (const sheet of sheets ?? [null]) {
    const say = (text: string): unknown =>
      reading.push(sheet ? `Sheet “${sheet.name}”: ${text}` : text);
    const headed = await (sheet ? tableInSheet(sheet) : tableInText(file));
    const found = headed && (await withCheckedColumns(headed, choices, say));
    if (found instanceof Refusal || !found) {
      cause ??= found ?? undefined;
      say(`Passed over. ${found?.message ?? sheet?.leftOut ?? 'No header names any scores.'}`);
    } else {
      tables.push(found);
      say(`Took ${describeColumns(found)}.`);
    }
  }
  if (tables.length > 0) return { tables, reading };
  const unread = sheets?.find(({ leftOut }) => leftOut);
  const hint = unread ? ` Sheet “${unread.name}” wasn’t read. ${unread.leftOut}` : '';
  throw cause ?? badInput(NO_HEADER + hint);
}

async function tableInSheet(sheet: Worksheet): Promise<Table | null> {
  const heading = headingAmong(await topOf(sheet.rows()), sheet.name);
  return heading && { ...heading, sheet: sheet.name, rows: () => sheet.rows() };
}

/** The table with the columns that its rows bear out, or else why it can't be read. */
async function withCheckedColumns(
  headed: Table,
  { name, date }: Choices,
  say: (text: string) => void,
): Promise<Table | Refusal> {
  const layout = await bestLayout(headed);
  const tiny = await tinyColumns(headed);
  const doubts = tiny.map(
    (column) =>
      `${headerOf(headed, column)} has nothing over ${TINY}, so it holds no totals, but perhaps frames’ numbers or pins.`,
  );
  if (tiny.length > 0 && tiny.length === totalsOf(layout).length) return badInput(doubts.join(' '));
  if (await hasARowPerFrame(headed)) return badInput(ROW_PER_FRAME);
  if ((layout.name ?? name) === undefined) {
    return choiceNeeded(
      'name',
      'No column is headed Bowler, Player or Name, and no name was given.',
    );
  }
  if ((layout.date ?? date) === undefined) {
    return choiceNeeded('date', 'No column is headed Date, and no date was given.');
  }
  doubts.forEach(say);
  const columns = { ...layout, games: layout.games.filter((column) => !tiny.includes(column)) };
  const series = await seriesColumn({ ...headed, columns });
  return { ...headed, columns: { ...columns, series } };
}
