// Rows that have scores which no one bowled: totals, averages, handicaps and absentees.
import { isOwn, type Columns } from './columns.js';
import type { Row } from './rows.js';

const OF_WHAT = 'team|grand|sub|season|league|series|game|night|week|weekly|scratch|with|pins';
const FIGURE = '(sub)?totals?|averages?|avg|handicap|hdcp|points|pinfall';
const ABSENTEE = '(blind|absent|vacant|vacancy)( ?\\d+)?';
const WORD = `(${OF_WHAT}|${FIGURE})`;

/** No one is called any of these. */
const NO_ONE = new RegExp(
  `^(team|(?=.*(${FIGURE}))${WORD}([ /+&-]+${WORD})*|.* (sub)?totals?|totals? .*|${ABSENTEE})[.:]?$`,
  'i',
);
/** These may be names, such as Sum or Joe Average, unless their row has no date. */
const UNDATED = new RegExp(`^(.* )?(${FIGURE}|sum|mean|high|low|max|min)[.:]?$`, 'i');

/** Such as "Team total". Undefined for a bowler's row, as all are in Pinfall's own CSV. */
export function noOnesLabel({ cells }: Row, columns: Columns): string | undefined {
  if (isOwn(columns)) return undefined;
  const [nameCell = '', dateCell = ''] = [columns.name, columns.date].map((at) => cells[at ?? -1]);
  const isDated = /\d/.test(dateCell);
  const labels = [nameCell, dateCell, isDated ? '' : (cells.find(Boolean) ?? '')];
  return labels
    .map((label) => label.slice(0, 50).replace(/\s+/g, ' '))
    .find((label) => NO_ONE.test(label) || (!isDated && UNDATED.test(label)));
}
