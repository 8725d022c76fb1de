import { isValid } from 'date-fns/isValid';
import { lightFormat } from 'date-fns/lightFormat';
import { parse } from 'date-fns/parse';
import { parseISO } from 'date-fns/parseISO';
import { subYears } from 'date-fns/subYears';

export type Order = 'day-first' | 'month-first';

const TIME = /(?:T|,? (?:at )?)(\d\d?:\d\d.*)$/;
/** Other zones' short names are ambiguous, and a time in one is most likely the bowler's own. */
const ZONE =
  /(?:[\d\sm](?:Z|UTC|GMT)|(?:UTC|GMT)[+-]\d|[+-](?:0\d|1[0-4])(?::?\d\d)?)(?: \(.*\))?$/i;
/** Such as 7:30-10:00, which has no zone. */
const FROM_TO = / \d\d?:\d\d ?(?:[ap]m)? ?-\d\d:/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*/i;

const MAX_LENGTH = 80;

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
  const instant = instantIn(cell, order);
  return instant ? formatDay(instant) : dayAsWritten(cell, order);
}

/** Null unless the cell has a time with a zone. */
export function instantIn(cell: string, order: Order): Date | null {
  const [, time = ''] = TIME.exec(cell.slice(0, MAX_LENGTH)) ?? [];
  const day = ZONE.test(time) && !FROM_TO.test(cell) && dayAsWritten(cell, order);
  return day ? new Date(`${day} ${time}`) : null;
}

function dayAsWritten(cell: string, order: Order): string | null {
  if (cell.length > MAX_LENGTH) return null;
  const day = cell.replace(TIME, '');
  if (/^\d{4}(-?)\d\d\1\d\d$/.test(day)) return formatDay(parseISO(day));
  const words = day
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b|(?<=sep)t\b/gi, '')
    .replace(/[\s,./\p{Dash}]+/gu, ' ')
    .trim();
  // A two-digit year is taken to be within fifty years of this. So 75 is past, and a mistyped 35 is
  // refused as the future.
  const middle = subYears(new Date(), 30);
  for (const format of FORMATS[order]) {
    const found = formatDay(parse(words, format, middle));
    if (found) return found;
  }
  return null;
}

/** Null for an invalid date, or one before 1900, since the format `yyyy` takes 25 for the year 25. */
function formatDay(date: Date): string | null {
  return isValid(date) && date.getFullYear() >= 1900 ? lightFormat(date, 'yyyy-MM-dd') : null;
}
