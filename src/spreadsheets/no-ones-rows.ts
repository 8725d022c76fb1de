// Rows that have scores which no one bowled: totals, averages, handicaps and absentees.
import { isPinfallsCsv } from './columns.js';
import type { Row } from './rows.js';
import type { Table } from './table.js';

const anyOf = (...patterns: string[]): RegExp => new RegExp(`^(${patterns.join('|')})[.:]?$`, 'i');

const HANDICAP = 'handicap|hdcp|hcp';
const FIGURE = `(sub)?totals?|averages?|avg|ave|${HANDICAP}|scratch|series|points|pinfall`;
const WORD = `(${FIGURE}|team|grand|sub|season|league|high|game|night|week|weekly|with|pins|\\d+)`;

/** No one is called any of these. */
const NO_ONE = anyOf(
  `(?=.*(${FIGURE}|high game))${WORD}([ /+&-]+${WORD})*`,
  'team|opponents?|.* (sub)?totals?|totals? .*',
  '(blind|absent|absentee|vacant|vacancy|bye)( score| ?\\d+)?|.*\\((blind|absent)\\)',
);
/** These are names too, so they are labels only in a row with no date. */
const IF_UNDATED = anyOf('sum|mean|high');
const FOR_A_DATE = anyOf(`(.* )?(${FIGURE}|sum|mean|high|low|max|min)`);
/** Any other cell may be a note, or a division such as Handicap. */
const ANYWHERE = anyOf(`(sub)?totals?|with (${HANDICAP})`);

export function isNoOne(name: string): boolean {
  return NO_ONE.test(name.slice(0, 50));
}

/** Such as "Team total". Undefined for a bowler's row, as all are in Pinfall's own CSV. */
export function noOnesLabel({ cells }: Row, { columns, gameNumber }: Table): string | undefined {
  if (isPinfallsCsv(columns)) return undefined;
  const at = (column = -1): string => cells[column]?.slice(0, 50).replace(/\s+/g, ' ') ?? '';
  const [name, date] = [at(columns.name), at(columns.date)];
  const isDated = /\d/.test(date);
  const who = name || (isDated ? '' : at(cells.findIndex(Boolean)));
  return (
    [who, date, at(gameNumber)].find((label) => NO_ONE.test(label)) ??
    (!isDated && IF_UNDATED.test(who) ? who : undefined) ??
    (FOR_A_DATE.test(date) ? date : cells.find((cell) => ANYWHERE.test(cell)))
  );
}
