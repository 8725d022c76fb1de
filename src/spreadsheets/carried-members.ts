// Reads each member's games and pins from another program's list of averages.
import { keyOf } from '../game/names.js';
import type { Pinfall } from '../league/events.js';
import { isVacancy } from '../league/vacancy.js';
import { finderOf, firstNameFirst } from './known-names.js';
import { isNoOne } from './no-ones-rows.js';
import {
  badRow,
  onlyColumnHeaded,
  columnsLeftOut,
  columnsHeaded,
  NAME_HEADINGS,
  nameColumns,
  nameIn,
  needNoExtraCell,
  rowLeftOut,
  textIn,
} from './paste.js';
import type { Row } from './rows.js';
import { countIn, unevenRow } from './sheet-figures.js';
import { sheetIn } from './sheet-tables.js';
import { cellsIn } from './spaced-text.js';

interface Member {
  readonly name: string;
  /** Null for a substitute. */
  readonly team: number | null;
}

export interface CarriedMembers {
  readonly members: readonly ({ readonly name: string; readonly isNew: boolean } & Pinfall)[];
  readonly missing: readonly string[];
  /** Where the sheet's own average casts doubt on what was read. */
  readonly notes: readonly string[];
  readonly leftOut: readonly string[];
}

interface Columns {
  readonly name: readonly number[];
  readonly games: number;
  readonly pins: number;
  readonly average?: number;
}

const HEADINGS = {
  ...NAME_HEADINGS,
  games: /^(total|#|#of|no|noof)?(games|gms|gp)(bowled|played)?$/,
  scratch: /^(total)?((scratch|scr)(total)?(pins|pinfall)|(pins|pinfall)scratch)$/,
  pins: /^(total)?(pins|pinfall)$/,
};
const AVERAGE = /^(average|avg|ave)$/;
const DOUBT = 'Check that the pins are scratch, since these don’t give the average beside them';

export async function readCarriedMembers(
  text: string,
  members: readonly Member[],
  teams: readonly { readonly name: string }[],
): Promise<CarriedMembers> {
  const { tables, leftOut } = await sheetIn(text, HEADINGS, 'Name, Games, Pins');
  const [memberCalled, teamCalled] = [finderOf(members), finderOf(teams)];
  const isNoBowler = (name: string): boolean =>
    !/\p{L}/u.test(name) ||
    isNoOne(name) ||
    isVacancy(name) ||
    !!(teamCalled(name) ?? teamCalled(name.replace(/^\d+\W+/, '')));
  const found = new Map<string, CarriedMembers['members'][number] & { line: number }>();
  const doubted: string[] = [];

  for (const { header, isSpaced, body } of tables) {
    const columns = columnsOf(header, isSpaced);
    const read = [...columns.name, columns.games, columns.pins];
    for (const column of columnsLeftOut(header, read)) leftOut.push(column);

    for (const pasted of body) {
      const row = isSpaced
        ? cellsIn(pasted, columns.name[0] ?? 0, (name) => !!memberCalled(name))
        : pasted;
      const given = textIn(row, columns.name);
      const member = memberCalled(given);
      const figures = textIn(row, [columns.games, columns.pins]);
      const isCutShort = isSpaced && row.cells.length <= Math.max(...read);
      // Someone who is on no roster and has bowled no games is no substitute.
      const isNeeded = member
        ? /\d/.test(figures)
        : /[1-9]/.test(figures) && !isCutShort && !isNoBowler(given);
      if (!isNeeded) {
        leftOut.push(rowLeftOut(pasted));
        continue;
      }
      const spare = isSpaced ? row.cells.length - header.cells.length : 0;
      if (isCutShort || spare > 0) throw unevenRow(row, header);
      needNoExtraCell(header, row);
      const pinfall = pinfallIn(row, header, columns);
      const agrees = givesItsAverage(row, columns, pinfall);
      // An absent bowler's row ends early. Their average shows that no earlier cell was blank too.
      if (spare < 0 && !agrees) throw unevenRow(row, header);

      const name = member?.name ?? nameIn(row, firstNameFirst(given));
      const before = found.get(keyOf(name));
      if (before) {
        const cure = 'Keep one row, with all of their games and pins.';
        throw badRow(row, `${name} is in row ${before.line} too. ${cure}`);
      }
      found.set(keyOf(name), { name, isNew: !member, line: row.line, ...pinfall });
      if (agrees === false) doubted.push(`${name} (row ${row.line})`);
    }
  }
  const missing = members.filter(({ name, team }) => team !== null && !found.has(keyOf(name)));
  return {
    members: Array.from(found.values(), ({ line, ...member }) => member),
    missing: missing.map(({ name }) => name),
    notes: doubted.length > 0 ? [`${DOUBT}: ${doubted.join('; ')}.`] : [],
    leftOut: [...new Set(leftOut)],
  };
}

function columnsOf(header: Row, isSpaced: boolean): Columns {
  const name = nameColumns(header);
  const games = onlyColumnHeaded(header, HEADINGS.games);
  const pins =
    onlyColumnHeaded(header, HEADINGS.scratch) ?? onlyColumnHeaded(header, HEADINGS.pins);
  if (games === undefined) throw badRow(header, 'no column is headed Games or Gms.');
  if (pins === undefined) throw badRow(header, 'no column is headed Pins or Scratch Pins.');
  if (isSpaced && name.length > 1) {
    throw badRow(header, 'with only spaces between the cells, a name must be under one heading.');
  }
  return { name, games, pins, average: columnsHeaded(header, AVERAGE)[0] };
}

/** Undefined if the row has no average to check against. */
function givesItsAverage(
  row: Row,
  columns: Columns,
  { games, pins }: Pinfall,
): boolean | undefined {
  const average = parseInt(row.cells[columns.average ?? -1] ?? '', 10);
  return games === 0 || (average > 0 ? Math.abs(pins / games - average) <= 1 : undefined);
}

function pinfallIn(row: Row, header: Row, columns: Columns): Pinfall {
  const [games, pins] = [countIn(row, header, columns.games), countIn(row, header, columns.pins)];
  if (pins >= games && pins <= 300 * games) return { games, pins };
  const cure = 'Check that each figure is under its heading.';
  throw badRow(row, `no one bowls ${pins} pins in ${games} games. ${cure}`);
}
