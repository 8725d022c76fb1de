// Reads teams and their bowlers from text that was pasted from a spreadsheet.
import { rowsIn, Unreadable, type Row } from './cells.js';
import { columnsOf } from './columns.js';

export interface Team {
  readonly name: string;
  readonly roster: { readonly name: string; readonly average: number | null }[];
}

export interface Reading {
  readonly teams: readonly Team[];
  /** What wasn't read, such as a title. */
  readonly leftOut: readonly string[];
  /** Why there are no teams. */
  readonly fault?: string;
}

const MAX_NAME = 40;
/** A spreadsheet gives #DIV/0! for pins over no games. */
const NO_AVERAGE = /^(|0|[-–—?]+|#?n\/?a|#div\/0!|new|none|null)$/i;
const VACANCY = /^vacan(t|cy)$/i;

export function readRosters(text: string): Reading {
  try {
    const rows = rowsIn(text);
    return rows.length > 0 ? read(rows) : { teams: [], leftOut: [] };
  } catch (error) {
    if (error instanceof Unreadable) return { teams: [], leftOut: [], fault: error.message };
    throw error;
  }
}

function read(rows: readonly Row[]): Reading {
  const { body, leftOut, ...columns } = columnsOf(rows);
  const teamIn = (row: Row | undefined): string => (row ? nameIn(row, [columns.team]) : '');
  // Where every row names its team, a blank one may be a substitute, and not more of the same.
  const repeatsTeams = body.some((row, at) => teamIn(row) && teamIn(row) === teamIn(body[at + 1]));
  const teams = new Map<string, Team>();
  const bowlers = new Map<string, Row>();
  let team: Team | undefined;

  body.forEach((row, at) => {
    const [teamName, name] = [teamIn(row), nameIn(row, columns.name)];
    const average = averageIn(row, columns.average);
    if (teamName) {
      team = teams.get(teamName.toLowerCase()) ?? { name: teamName, roster: [] };
      teams.set(teamName.toLowerCase(), team);
    }
    if (!name) {
      const headsItsBowlers = teamName && body[at + 1] && !teamIn(body[at + 1]);
      if (headsItsBowlers) return;
      const cause = `“${row.cells.find(Boolean)}” has no bowler. Name one, write Vacant, or remove the row.`;
      throw new Unreadable(row, cause);
    }
    if (!team || (!teamName && repeatsTeams)) {
      throw new Unreadable(row, `${name} has no team. A substitute needn’t be listed.`);
    }
    if (VACANCY.test(name)) return;
    const before = bowlers.get(name.toLowerCase());
    if (before) {
      const cause = `${name} is in row ${before.number} too. Two bowlers need different names.`;
      throw new Unreadable(row, cause);
    }
    bowlers.set(name.toLowerCase(), row);
    team.roster.push({ name, average });
  });
  return { teams: Array.from(teams.values()), leftOut };
}

function nameIn(row: Row, columns: readonly number[]): string {
  const name = columns.flatMap((at) => row.cells[at] || []).join(' ');
  if (Array.from(name.normalize()).length <= MAX_NAME) return name;
  throw new Unreadable(row, `“${name}” is too long. A name has at most ${MAX_NAME} characters.`);
}

function averageIn(row: Row, column = -1): number | null {
  const cell = row.cells[column] ?? '';
  if (NO_AVERAGE.test(cell)) return null;
  const average = parseInt(cell, 10);
  if (/^\d+([.,]\d+)?$/.test(cell) && average >= 10 && average <= 300) return average;
  throw new Unreadable(row, `“${cell}” isn’t an average. Give one up to 300, or leave it empty.`);
}

/** As text that reads back the same. */
export function writeRosters(teams: readonly Team[]): string {
  const quoted = (name: string): string =>
    /[",;]/.test(name) ? `"${name.replace(/"/g, '""')}"` : name;
  const rows = teams.flatMap((team) =>
    (team.roster.length > 0 ? team.roster : [{ name: 'Vacant', average: null }]).map(
      ({ name, average }) => `${quoted(team.name)}, ${quoted(name)}, ${average ?? ''}`,
    ),
  );
  return ['Team, Bowler, Average', ...rows].join('\n');
}
