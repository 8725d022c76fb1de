// Text copied from a PDF has the same space between two cells as between the words of one.
import type { Row } from './rows.js';

const HEADING = new RegExp(
  [
    String.raw`(team|bowler|player|member)(['’]s)? name`,
    String.raw`(team|id) (#|no\.?)`,
    String.raw`(first|last) name`,
    String.raw`(points|pts\.?|games|ytd|%) (won|lost)`,
    String.raw`(total )?(scratch )?pins( ?(\+|with|w/) ?(hdcp|hcp|handicap))?`,
    String.raw`(high|hi) (scratch |hdcp )?(game|gm|series|sers?)`,
    String.raw`(ent\.?|entering|book) (avg|ave|average)`,
    String.raw`\S+`,
  ]
    .map((pattern) => `${pattern}(?= |$)`)
    .join('|'),
  'gi',
);

/** Such as 12½, 62.5%, a dash for none, or bk165 for a book average. */
const FIGURE = /^([a-z]{0,2}[\d½¼¾][\d.,'’/½¼¾%]*|\p{Dash}+)$/u;

export function headingsIn({ line, cells: [text = ''] }: Row, above?: Row): Row {
  // BLS prints "Pins + Scratch" above "HDCP Pins", which are two columns.
  const whole = above?.cells[0]?.includes('Pins + Scratch')
    ? text.replace('HDCP Pins', 'Pins + HDCP Scratch Pins')
    : text;
  return { line, cells: whole.match(HEADING) ?? [] };
}

/**
 * Splits a line where the figures after its name begin. It has as many cells as the header only if it has a figure for each
 * heading. A name may end in a number too, as Lucky 7 does, if `isKnown` says so.
 */
export function cellsIn(
  { line, cells: [text = ''] }: Row,
  nameColumn: number,
  isKnown: (name: string) => boolean,
): Row {
  const words = text
    .replace(/(\d) ([½¼¾%])/g, '$1$2')
    .replace(/(\d) 1\/2\b/g, '$1½')
    .split(' ');
  const firstFigure = words.findLastIndex((word) => !FIGURE.test(word)) + 1;
  const nameTo = (end: number): string => words.slice(nameColumn, end).join(' ');
  const least = Math.max(firstFigure, nameColumn + 1);
  const end = [least + 2, least + 1].find((each) => isKnown(nameTo(each))) ?? least;
  return { line, cells: [...words.slice(0, nameColumn), nameTo(end), ...words.slice(end)] };
}
