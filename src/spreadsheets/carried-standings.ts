// Reads each team's points and pins from another program's standings.
import type { Adjustment } from '../league/events.js';
import { type League, type Team } from '../league/league.js';
import { finderOf } from './known-names.js';
import { isNoOne } from './no-ones-rows.js';
import { badRow, needNoExtraCell, rowLeftOut } from './paste.js';
import type { Row } from './rows.js';
import { countIn, leaguePointsIn, unevenRow } from './sheet-figures.js';
import { sheetIn } from './sheet-tables.js';
import { cellsIn } from './spaced-text.js';
import {
  STANDINGS_HEADINGS,
  standingsColumns,
  type StandingsColumns,
} from './standings-columns.js';

type Figures = Omit<Adjustment, 'team' | 'note'>;

export interface CarriedStandings {
  readonly standings: readonly ({ readonly team: number; readonly name: string } & Figures)[];
  readonly missing: readonly string[];
  /** Each choice that was made in reading it. */
  readonly notes: readonly string[];
  readonly leftOut: readonly string[];
}

const EXAMPLE = 'Team, Won, Lost, Scratch Pins, Pins + HDCP';
/** Such as "3", "Team 3" or "3 - Reds". */
const NUMBERED = /^(?:team ?)?#?(\d+)(?:(?: ?[-–.:)] ?| )(.+))?$/i;

export async function readCarriedStandings(
  text: string,
  { teams, rules }: League,
): Promise<CarriedStandings> {
  const { tables, leftOut } = await sheetIn(text, STANDINGS_HEADINGS, EXAMPLE);
  const named = finderOf(teams);
  const teamCalled = (name: string): Team | undefined => {
    const [, number, rest] = NUMBERED.exec(name) ?? [];
    return named(name) ?? (rest ? named(rest) : teams[Number(number) - 1]);
  };
  const found = new Map<Team, { line: number; figures: Figures }>();
  const notes: string[] = [];

  for (const { header, isSpaced, body } of tables) {
    const columns = standingsColumns(header, rules.handicap !== null);
    for (const note of columns.notes) notes.push(note);
    for (const column of columns.leftOut) leftOut.push(column);

    for (const pasted of body) {
      const row = isSpaced ? cellsIn(pasted, columns.team, (name) => !!teamCalled(name)) : pasted;
      const name = row.cells[columns.team] ?? '';
      const byName = teamCalled(name);
      const isEven = !isSpaced || row.cells.length === header.cells.length;
      const hasFigures = columns.figures.some((at) => /[\d½]/.test(row.cells[at] ?? ''));
      const number = row.cells[columns.number ?? -1] || NUMBERED.exec(name)?.[1];
      const isLabel = name ? isNoOne(name) : !Number(number);
      if (!hasFigures || (!byName && (isLabel || !isEven))) {
        leftOut.push(rowLeftOut(pasted));
        continue;
      }
      if (!isEven) throw unevenRow(row, header);
      needNoExtraCell(header, row);

      const team = byName ?? teams[Number(number) - 1];
      if (!team) {
        const cure = 'Spell it as the league does, give its number, or remove the row.';
        throw badRow(row, `the league has no team “${name || number}”. ${cure}`);
      }
      if (name && !byName) {
        notes.push(`“${name}” is taken for ${team.name}, which is team ${team.number} here.`);
      }
      const before = found.get(team);
      if (before) throw badRow(row, `${team.name} is in row ${before.line} too. Keep one of them.`);
      found.set(team, { line: row.line, figures: figuresIn(row, header, columns, rules) });
    }
  }
  return {
    standings: Array.from(found, ([{ number, name }, { figures }]) => ({
      team: number,
      name,
      ...figures,
    })),
    missing: teams.filter((team) => !found.has(team)).map(({ name }) => name),
    notes: [...new Set(notes)],
    leftOut: [...new Set(leftOut)],
  };
}

function figuresIn(
  row: Row,
  header: Row,
  columns: StandingsColumns,
  { handicap }: League['rules'],
): Figures {
  const read = (column: number | undefined, reader: typeof countIn): number =>
    column === undefined ? 0 : reader(row, header, column);
  const [won, lost] = [read(columns.won, leaguePointsIn), read(columns.lost, leaguePointsIn)];
  const pins = read(columns.pins, countIn);
  const pinsWithHandicap = read(columns.pinsWithHandicap, countIn);
  if (columns.pinsWithHandicap !== undefined && pinsWithHandicap < pins && !handicap?.negative) {
    const heading = header.cells[columns.pinsWithHandicap];
    const cause = `${pinsWithHandicap} under “${heading}” is less than the ${pins} scratch pins.`;
    throw badRow(row, `${cause} That column must hold the pins and the handicap together.`);
  }
  return { won, lost, pins, pinsWithHandicap };
}
