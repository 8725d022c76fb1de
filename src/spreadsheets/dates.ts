import { isValid } from 'date-fns/isValid';
import { lightFormat } from 'date-fns/lightFormat';
import { parse } from 'date-fns/parse';
import { parseISO } from 'date-fns/parseISO';
import { needs } from './needs.js';

export type Order = 'day-first' | 'month-first';

const WITH_A_ZONE = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/;
const TIME = /(T|,? (at )?)\d\d?:\d\d.*$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*/i;

const EITHER_WAY = [
  'yyyy M d',
  'yyyy MMMM d',
  'MMMM d yy',
  'MMMM d yyyy',
  'd MMMM yy',
  'd MMMM yyyy',
];
const FORMATS = {
  'day-first': ['d M yy', 'd M yyyy', ...EITHER_WAY],
  'month-first': ['M d yy', 'M d yyyy', ...EITHER_WAY],
};

/** The day that a cell names, as YYYY-MM-DD, or null. A time with a zone falls on the server's day. */
export function dayIn(cell: string, order: Order): string | null {
  if (cell.length > 60) return null;
  if (WITH_A_ZONE.test(cell)) return written(parseISO(cell));
  const day = cell.replace(TIME, '');
  if (/^\d{4}(-?)\d\d\1\d\d$/.test(day)) return written(parseISO(day));
  const words = day
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b|(?<=sep)t\b/gi, '')
    .replace(/[\s,./\p{Dash}]+/gu, ' ')
    .trim();
  for (const format of FORMATS[order]) {
    const found = written(parse(words, format, new Date()));
    if (found) return found;
  }
  return null;
}

/** `yyyy` would take 25 for the year 25. */
function written(date: Date): string | null {
  return isValid(date) && date.getFullYear() >= 1900 ? lightFormat(date, 'yyyy-MM-dd') : null;
}

/** What a file's dates show of the order of day and month. */
export class OrderOfDates {
  readonly #first: Partial<Record<Order | 'either', string>> = {};
  #last = '';

  see(cell: string, place: string): void {
    if (cell === this.#last || !/(?<!\d)\d\d?\W+\d\d?\W+\d/.test(cell.slice(0, 60))) return;
    this.#last = cell;
    const [dayFirst, monthFirst] = [dayIn(cell, 'day-first'), dayIn(cell, 'month-first')];
    if (dayFirst === monthFirst) return;
    const shows = !monthFirst ? 'day-first' : !dayFirst ? 'month-first' : 'either';
    this.#first[shows] ??= `${place} has “${cell}”`;
  }

  /** Null if no date depends on it. */
  settle(): Order | null {
    const { 'day-first': day, 'month-first': month, either } = this.#first;
    if (day && month) {
      throw needs('order', `${day}, with the day first. ${month}, with the month first.`);
    }
    if (day || month) return day ? 'day-first' : 'month-first';
    if (!either) return null;
    throw needs('order', `${either}, and no date shows whether the day or the month is first.`);
  }
}
