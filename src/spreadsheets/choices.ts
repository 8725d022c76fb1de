import { readName, readTags } from '../game/names.js';
import { badInput } from '../rules/refusal.js';
import { dayIn, OrderOfDates, type Order } from './dates.js';

/** What someone says about a file, beyond what is in it. */
export interface Choices {
  /** For rows that have none. So is `date`. */
  readonly name?: string;
  readonly date?: string;
  readonly tags: readonly string[];
  readonly order?: Order;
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
  return needDay(text, order ?? dates.settle() ?? undefined);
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
