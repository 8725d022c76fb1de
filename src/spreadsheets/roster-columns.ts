// Finds which column of a roster is which: by its header, or else by what the columns hold.
import {
  badRow,
  onlyColumnHeaded,
  columnsLeftOut,
  columnsHeaded,
  NAME_HEADINGS,
  nameColumns,
  needNoExtraCell,
  rowLeftOut,
  TEAM_NUMBER,
} from './paste.js';
import type { Row } from './rows.js';

interface RosterColumns {
  readonly team: number;
  /** One, or a first name's and a last name's. */
  readonly name: readonly number[];
  readonly average?: number;
  readonly division?: number;
  /** The rows below any title and header. */
  readonly body: readonly Row[];
  /** What wasn't read, such as a title. */
  readonly leftOut: readonly string[];
}

/** What may stand before "Avg" in a heading. A team's average, or a high one, is no entering average. */
const WHICH_AVERAGE = String.raw`ent|entering|entry|book|bk|start|starting|final|ending|current|league|bowler|usbc|last|prev|previous|prior|years?|yr|seasons?|ly|[\d/–]`;

const HEADINGS = {
  ...NAME_HEADINGS,
  team: /^teams?(name)?$/,
  teamNumber: TEAM_NUMBER,
  division: /^(division|div)$/,
  average: new RegExp(
    `^((${WHICH_AVERAGE})*(averages?|avg|ave)(${WHICH_AVERAGE})*|book|entering)$`,
  ),
};
const ADD_A_HEADER = 'Put a row above the bowlers that names the columns: Team, Bowler, Average.';

export function columnsOf(rows: readonly Row[]): RosterColumns {
  const header = rows.find(isHeader);
  return header ? byHeader(header, rows) : byContent(rows);
}

/** Without any remarks in brackets, as in "Average (if known)". */
function withoutRemarks({ line, cells }: Row): Row {
  return { line, cells: cells.map((cell) => cell.replace(/ ?\([^()]*\)/g, '')) };
}

function isHeader(row: Row): boolean {
  const headings = withoutRemarks(row);
  return (
    Object.values(HEADINGS).filter((each) => columnsHeaded(headings, each).length > 0).length > 1
  );
}

function byHeader(header: Row, rows: readonly Row[]): RosterColumns {
  const headings = withoutRemarks(header);
  const column = (heading: keyof typeof HEADINGS): number | undefined =>
    onlyColumnHeaded(headings, HEADINGS[heading]);
  const team = column('team') ?? column('teamNumber');
  if (team === undefined) throw badRow(header, 'no column is headed Team.');
  const name = nameColumns(headings);
  const [average, division] = [column('average'), column('division')];

  // Some sheets repeat the header above each team.
  const body = rows.filter((row) => row.line > header.line && !isHeader(row));
  for (const row of body) needNoExtraCell(header, row);
  const leftOut = [
    ...rows.filter((row) => row.line < header.line).map(rowLeftOut),
    ...columnsLeftOut(header, [team, average, division, ...name]),
  ];
  return { team, name, average, division, body, leftOut };
}

function byContent(rows: readonly Row[]): RosterColumns {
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
  const leftOut = rows.slice(0, rows.length - body.length).map(rowLeftOut);
  return { team, name: [name], average: numbers[0], body, leftOut };
}
