import { addDays } from 'date-fns/addDays';
import { dayOf } from '../game/date.js';
import { readName, readTags } from '../game/names.js';
import { badInput } from '../rules/refusal.js';
import { dayIn, type Order } from './dates.js';
import { OrderOfDates } from './order-of-dates.js';

/** A spreadsheet shows a week's or a year's number as a day before this. */
const EARLIEST = '1910';

/** What someone says about a file, beyond what is in it. */
export interface Choices {
  /** The bowler, for rows that name none. `date` is the same for rows with no date. */
  readonly name?: string;
  readonly date?: string;
  readonly tags: readonly string[];
  readonly order?: Order;
  /** What to do on a day whose stored games differ from the file's. Without it, they are held back. */
  readonly onConflict?: 'replace' | 'also';
  readonly dryRun: boolean;
}

export function readChoices(given: Choices): Choices {
  const { name, date, tags, order } = given;
  return {
    ...given,
    name: name === undefined ? undefined : readName(name),
    date: date === undefined ? undefined : readDay(date.trim(), order),
    tags: readTags(tags),
  };
}

function readDay(text: string, order?: Order): string {
  const dates = new OrderOfDates();
  dates.see(text, 'The date given');
  return needPlausible(needDay(text, order ?? dates.settle() ?? undefined), text);
}

/**
 * Refuses a day too long ago or in the future. Tomorrow will do, since the bowler's day may be
 * ahead of the server's.
 */
export function needPlausible(day: string, text: string): string {
  if (day >= EARLIEST && day <= dayOf(addDays(new Date(), 1))) return day;
  const asRead = text === day ? '' : `, read as ${day},`;
  const fault =
    day < EARLIEST ? 'too long ago. Is it a number in a date’s format?' : 'in the future.';
  throw badInput(`“${text.slice(0, 30)}”${asRead} is ${fault}`);
}

export function needDay(text: string, order?: Order): string {
  const day = dayIn(text, order ?? 'day-first');
  if (day) return day;
  if (/^\d{5}(\.\d+)?$/.test(text)) {
    throw badInput(
      `“${text.slice(0, 30)}” is a number. Format the column as dates, and save it again.`,
    );
  }
  const how = order ? `, read ${order}` : '';
  throw badInput(`“${text.slice(0, 30)}” isn’t a day${how}. Write one such as 2025-03-04.`);
}
