// Finds which column of a roster is which: by its header, or else by what the columns hold.
import { badInput, type Refusal } from '../rules/refusal.js';
import type { Row } from './rows.js';

export interface Columns {
  readonly team: number;
  /** One, or a first name's and a last name's. */
  readonly name: readonly number[];
  readonly average?: number;
  /** The rows below any title and header. */
  readonly body: readonly Row[];
  /** What wasn't read, such as a title. */
  readonly leftOut: readonly string[];
}

const HEADINGS = {
  team: /^teams?(name)?$/,
  teamNumber: /^team(#|no|num|number|id)$/,
  name: /^((bowler|player|member)s?(name)?|(full)?names?)$/,
  first: /^(first|given|fore)(name)?$/,
  last: /^(last|family|sur)(name)?$/,
  average: /^(entering|entry|book|starting|final|current|league)?(averages?|avg|ave)$/,
};
const ADD_A_HEADER = 'Put a row above the bowlers that names the columns: Team, Bowler, Average.';

export function columnsOf(rows: readonly Row[]): Columns {
  const header = rows.find(isHeader);
  return header ? byHeader(header, rows) : byContent(rows);
}

function headed({ cells }: Row, heading: RegExp): number[] {
  return cells.flatMap((cell, at) =>
    heading.test(cell.toLowerCase().replace(/\(.*\)|['’]s|[\s._:*-]/g, '')) ? at : [],
  );
}

function isHeader(row: Row): boolean {
  return Object.values(HEADINGS).filter((heading) => headed(row, heading).length > 0).length > 1;
}

function byHeader(header: Row, rows: readonly Row[]): Columns {
  function column(heading: keyof typeof HEADINGS): number | undefined {
    const found = headed(header, HEADINGS[heading]);
    if (found.length < 2) return found[0];
    const both = found.map((at) => `“${header.cells[at]}”`).join(' and ');
    throw badRow(header, `${both} head the same thing. Keep one of those columns.`);
  }
  const team = column('team') ?? column('teamNumber');
  const [whole, first, last] = [column('name'), column('first'), column('last')];
  const parts = first === undefined ? [whole, last] : [first, last ?? whole];
  const name = parts.filter((at) => at !== undefined);
  const average = column('average');
  if (team === undefined) throw badRow(header, 'no column is headed Team.');
  if (name.length === 0) throw badRow(header, 'no column is headed Bowler or Name.');

  // Some sheets repeat the header above each team.
  const body = rows.filter((row) => row.line > header.line && !isHeader(row));
  for (const row of body) {
    const extra = row.cells.slice(header.cells.length).find(Boolean);
    if (extra) throw badRow(row, `“${extra}” is past the last column of the header.`);
  }
  const unread = header.cells.filter((cell, at) => cell && ![team, average, ...name].includes(at));
  const leftOut = [
    ...rows.filter((row) => row.line < header.line).map(asTitle),
    ...unread.map((cell) => `the column “${cell}”`),
  ];
  return { team, name, average, body, leftOut };
}

function byContent(rows: readonly Row[]): Columns {
  const start = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  const first = rows[start];
  if (!first) {
    const cause = 'each row needs a team and a bowler, with a tab, comma or semicolon between.';
    throw badRow(rows[0] ?? { line: 1 }, cause);
  }
  // A lone cell is a title, unless it is the team that the row below it lacks.
  const isTeam = rows[start - 1]?.cells.some((cell, at) => cell && !first.cells[at]);
  const body = rows.slice(isTeam ? start - 1 : start);

  const width = Math.max(...body.map(({ cells }) => cells.length));
  const cellsIn = (at: number): string[] => body.flatMap(({ cells }) => cells[at] || []);
  const used = Array.from({ length: width }, (_, at) => at).filter((at) => cellsIn(at).length > 0);
  const numbers = used.filter((at) => {
    const words = cellsIn(at).filter((cell) => /\p{L}/u.test(cell));
    return words.length <= cellsIn(at).length / 2;
  });
  // Teams repeat, or are left blank, and bowlers don't.
  const kinds = (at: number): number => new Set(cellsIn(at)).size;
  const [team, name, ...more] = used
    .filter((at) => !numbers.includes(at))
    .sort((a, b) => kinds(a) - kinds(b));
  if (team === undefined || name === undefined || more.length > 0 || numbers.length > 1) {
    const widest = body.find(({ cells }) => cells[used[used.length - 1] ?? 0]) ?? first;
    throw badRow(widest, `it isn’t clear what each cell is. ${ADD_A_HEADER}`);
  }
  if (kinds(team) === kinds(name)) {
    throw badRow(first, `it isn’t clear which name is the team’s. ${ADD_A_HEADER}`);
  }
  const leftOut = rows.slice(0, rows.length - body.length).map(asTitle);
  return { team, name: [name], average: numbers[0], body, leftOut };
}

function asTitle({ line, cells }: Row): string {
  return `row ${line} (“${cells.filter(Boolean).join(' ')}”)`;
}

export function badRow({ line }: Pick<Row, 'line'>, cause: string): Refusal {
  return badInput(`Row ${line}: ${cause}`);
}
