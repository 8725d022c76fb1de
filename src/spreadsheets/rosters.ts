// Reads teams and their bowlers from text that was pasted from a spreadsheet.
import { keyOf } from '../game/names.js';
import { isVacancy } from '../league/vacancy.js';
import { badRow, linesIn, nameIn, pastedRows, SEPARATORS, textIn } from './paste.js';
import { columnsOf } from './roster-columns.js';
import type { Row } from './rows.js';

interface Member {
  readonly name: string;
  readonly average: number | null;
  readonly division?: string;
}

export interface Team {
  readonly name: string;
  readonly roster: Member[];
}

export interface Rosters {
  readonly teams: readonly Team[];
  readonly substitutes: readonly Member[];
  /** What wasn't read, such as a title. */
  readonly leftOut: readonly string[];
}

/** A spreadsheet gives #DIV/0! for pins over no games. */
const NO_AVERAGE = /^(|0|[-–—?]+|#?n\/?a|#div\/0!|new|none|null)$/i;
/** In place of a team's name. */
const SUBSTITUTES = /^(substitutes?|subs?)$/i;

export async function readRosters(text: string): Promise<Rosters> {
  const lines = linesIn(text);
  const rows = await pastedRows(lines, separatorOf(lines));
  return rows.length > 0 ? rostersIn(rows) : { teams: [], substitutes: [], leftOut: [] };
}

/** A paste may have no header to go by, so it is whichever the most lines have. */
function separatorOf(lines: readonly string[]): string {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, '').trimEnd());
  const linesWith = (separator: string): number =>
    unquoted.filter((line) => line.includes(separator)).length;
  return SEPARATORS.reduce((best, each) => (linesWith(each) > linesWith(best) ? each : best));
}

function rostersIn(rows: readonly Row[]): Rosters {
  const { body, leftOut, ...columns } = columnsOf(rows);
  const teamIn = (row: Row | undefined): string =>
    row ? nameIn(row, textIn(row, [columns.team])) : '';
  // Where every row names its team, a blank one may be a substitute, and not more of the same.
  const repeatsTeams = body.some((row, at) => teamIn(row) && teamIn(row) === teamIn(body[at + 1]));
  const teams = new Map<string, Team>();
  const bowlers = new Map<string, Row>();
  let team: Team | undefined;

  body.forEach((row, at) => {
    const [teamName, name] = [teamIn(row), nameIn(row, textIn(row, columns.name))];
    const average = averageIn(row, columns.average);
    if (teamName) {
      team = teams.get(keyOf(teamName)) ?? { name: teamName, roster: [] };
      teams.set(keyOf(teamName), team);
    }
    if (!name) {
      const headsItsBowlers = teamName && body[at + 1] && !teamIn(body[at + 1]);
      if (headsItsBowlers) return;
      const cause = `“${row.cells.find(Boolean)}” has no bowler. Name one, write Vacant, or remove the row.`;
      throw badRow(row, cause);
    }
    if (!team || (!teamName && repeatsTeams)) {
      throw badRow(row, `${name} has no team. For a substitute, write Substitutes as the team.`);
    }
    if (isVacancy(name)) return void team.roster.push({ name, average: null });
    const before = bowlers.get(keyOf(name));
    if (before) {
      const cause = `${name} is in row ${before.line} too. Two bowlers need different names.`;
      throw badRow(row, cause);
    }
    bowlers.set(keyOf(name), row);
    const division = nameIn(row, row.cells[columns.division ?? -1] ?? '') || undefined;
    team.roster.push({ name, average, division });
  });
  const all = Array.from(teams.values());
  return {
    teams: all.filter(({ name }) => !SUBSTITUTES.test(name)).map(withoutLastVacancies),
    substitutes: all
      .flatMap(({ name, roster }) => (SUBSTITUTES.test(name) ? roster : []))
      .filter(({ name }) => !isVacancy(name)),
    leftOut,
  };
}

/** A short roster is filled with vacancies anyway. */
function withoutLastVacancies({ name, roster }: Team): Team {
  return {
    name,
    roster: roster.slice(0, roster.findLastIndex((each) => !isVacancy(each.name)) + 1),
  };
}

function averageIn(row: Row, column = -1): number | null {
  const cell = row.cells[column] ?? '';
  if (NO_AVERAGE.test(cell)) return null;
  const average = parseInt(cell, 10);
  if (/^\d+([.,]\d+)?$/.test(cell) && average >= 10 && average <= 300) return average;
  throw badRow(row, `“${cell}” isn’t an average. Give one up to 300, or leave it empty.`);
}
