// Finds which column of another program's standings is which.
import { badRow, onlyColumnHeaded, columnsLeftOut, TEAM_NUMBER } from './paste.js';
import type { Row } from './rows.js';

export interface StandingsColumns {
  /** The column of the team's name, or else of its number. */
  readonly team: number;
  readonly number?: number;
  readonly won: number;
  readonly lost?: number;
  readonly pins?: number;
  readonly pinsWithHandicap?: number;
  /** Whichever of the four columns above the sheet has. */
  readonly figures: readonly number[];
  readonly notes: readonly string[];
  readonly leftOut: readonly string[];
}

const PINS = '(total)?(pins|pinfall|total)';
const HANDICAP = '(handicap|hdcp|hcp|hdc)';

export const STANDINGS_HEADINGS = {
  team: /^teams?$/,
  name: /^(team)?name$/,
  teamNumber: TEAM_NUMBER,
  won: /^((total)?(points|pts)(won)?|(won|wins?)(points|pts)?|w)$/,
  lost: /^((total)?(points|pts)lost|(lost|loss|losses)(points|pts)?|l)$/,
  scratch: new RegExp(`^((total)?(scratch|scr)${PINS}?|scratch|${PINS}(scratch|scr))$`),
  withHandicap: new RegExp(`^(${PINS}(\\+|with|w/|incl)?${HANDICAP}|(total)?${HANDICAP}${PINS})$`),
  pins: /^(total)?(pins|pinfall)$/,
};

export function standingsColumns(header: Row, hasHandicap: boolean): StandingsColumns {
  const column = (heading: keyof typeof STANDINGS_HEADINGS): number | undefined =>
    onlyColumnHeaded(header, STANDINGS_HEADINGS[heading]);
  const team = column('name') ?? column('team') ?? column('teamNumber');
  if (team === undefined) throw badRow(header, 'no column is headed Team.');
  const [won, lost] = [column('won'), column('lost')];
  if (won === undefined) throw badRow(header, 'no column is headed Won or Points Won.');
  // A bare "#" numbers the places, unless another column does.
  const hasPlace = header.cells.some((cell) => /^(place|pos|position|rank)\.?$/i.test(cell));
  const number = [
    column('teamNumber'),
    column('team'),
    hasPlace ? onlyColumnHeaded(header, /^(#|no)$/) : undefined,
  ].find((at) => at !== undefined && at !== team);

  const { notes, ...pinfall } = pinColumns(header, hasHandicap);
  if (lost === undefined) notes.push('No column is headed Lost, so no lost points are carried.');
  const figures = [won, lost, pinfall.pins, pinfall.pinsWithHandicap].filter(
    (at) => at !== undefined,
  );
  const leftOut = columnsLeftOut(header, [team, number, ...figures]);
  return { team, number, won, lost, ...pinfall, figures, notes, leftOut };
}

/** "Total Pins" is with handicap on one sheet and without on the next, so only the column beside it can tell. */
function pinColumns(
  header: Row,
  hasHandicap: boolean,
): Pick<StandingsColumns, 'pins' | 'pinsWithHandicap'> & { notes: string[] } {
  const [scratch, withHandicap, either] = (['scratch', 'withHandicap', 'pins'] as const).map(
    (heading) => onlyColumnHeaded(header, STANDINGS_HEADINGS[heading]),
  );
  const heading = `“${header.cells[either ?? -1]}”`;
  const pins = scratch ?? either;
  if (pins === undefined && withHandicap === undefined) {
    return { notes: ['No column is headed Scratch Pins or Pins + HDCP, so no pins are carried.'] };
  }
  if (!hasHandicap && pins !== undefined) return { pins, pinsWithHandicap: pins, notes: [] };
  if (either === undefined || (scratch !== undefined && withHandicap !== undefined)) {
    const notes = [
      scratch === undefined && 'No column is headed Scratch Pins, so none are carried.',
      withHandicap === undefined && 'No column is headed Pins + HDCP, so none are carried.',
    ].filter((note) => note !== false);
    return { pins: scratch, pinsWithHandicap: withHandicap, notes };
  }
  if (scratch !== undefined) {
    return { pins, pinsWithHandicap: either, notes: [`${heading} is read as pins with handicap.`] };
  }
  if (withHandicap !== undefined) {
    return { pins, pinsWithHandicap: withHandicap, notes: [`${heading} is read as scratch pins.`] };
  }
  const cure = 'Head it Scratch Pins or Pins + HDCP.';
  throw badRow(header, `${heading} could be with handicap or without. ${cure}`);
}
