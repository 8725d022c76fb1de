import { readBakerSide } from '../game/baker.js';
import type { RecordGame } from '../game/commands.js';
import { readName, readTags } from '../game/names.js';
import { enter } from '../game/roster.js';
import type { Card } from '../rules/card.js';
import { readCard } from '../rules/notation.js';
import { badInput, type Refusal } from '../rules/refusal.js';
import { sum } from '../rules/scoring.js';
import { Sheet } from '../rules/sheet.js';
import { readVariant, type Scoring, type Variant } from '../rules/variant.js';
import { isError, knownValueIn, needNoError, needPins, numberIn, totalIn } from './cells.js';
import { needDay, needPlausible, type Choices } from './choices.js';
import { isPinfallsCsv, totalsOf } from './columns.js';
import { dayIn, instantIn } from './dates.js';
import { cardIn, marksIn } from './frames.js';
import { noOnesLabel } from './no-ones-rows.js';
import type { Row } from './rows.js';
import { headerOf, placeOf, type Table } from './table.js';

/** One bowler's game, as a file has it. */
export interface PastGame {
  /** Such as "Line 3". */
  readonly place: string;
  readonly name: string;
  readonly date: string;
  /** For a time with a zone. */
  readonly instant?: string;
  readonly score: number;
  /** See `pinsOf`. */
  readonly pins: string;
  /** Its id where it was bowled, if the file is Pinfall's own. */
  readonly gameId: string;
  readonly command: RecordGame;
}

interface RowGames {
  readonly games: readonly PastGame[];
  /** Totals of 0 with no balls, which is how many keep a game that they missed. */
  readonly zeros: number;
  readonly warnings: readonly string[];
}

const NOTHING: RowGames = { games: [], zeros: 0, warnings: [] };

/** What each ball knocked down, as JSON. Two cards with the same pins are the same game. */
export function pinsOf(card: Card): string {
  return JSON.stringify(card.map((frame) => frame.map((ball) => ball.pins)));
}

/** Such as "2025-03-04 Ann 167". */
export function titleOf({ date, name, score }: Pick<PastGame, 'date' | 'name' | 'score'>): string {
  return `${date} ${name} ${score}`;
}

/** The games in a row, which may be none. One slip refuses the whole row. */
export function gamesIn(row: Row, table: Table, choices: Choices): RowGames {
  const { columns, header } = table;
  if (noOnesLabel(row, table)) return NOTHING;
  // In a workbook, a cell beyond the header is only a note.
  if (table.sheet === undefined && row.cells.slice(header.cells.length).some(Boolean)) {
    throw badInput(
      'It has more cells than the header. Put quotes round one that holds a separator.',
    );
  }
  const own = isPinfallsCsv(columns);
  const at = (column = -1): string => {
    const text = row.cells[column]?.replace(/[\r\n]+/g, ' ') ?? '';
    needNoError(text, header.cells[column]);
    // Our own CSV puts an apostrophe before text that a spreadsheet would take for something else.
    return own ? text.replace(/^'/, '') : text;
  };

  const warnings: string[] = [];
  const onFalseSplit = ({ message }: Refusal): unknown =>
    warnings.push(`${message} The game counts, without that split.`);
  const variant = variantIn(at(columns.rules));
  const frames = columns.frames.map((frame) => frame.map((column) => knownValueIn(at(column))));
  const card =
    frames.length > 0
      ? cardIn(frames, columns.byBall, variant, onFalseSplit)
      : readCard(marksIn(knownValueIn(at(columns.marks))), variant, onFalseSplit);
  const sheet = card.length > 0 ? new Sheet(card, variant) : null;
  const totals = totalsOf(columns)
    .map((column) => totalIn(at(column)))
    .filter(Boolean)
    .map((text) => needPins('A score', text));
  if (!sheet && totals.length === 0) return NOTHING;
  needSeries(totals, row, table);

  // Our own CSV also lists those who never finished, and blinds and vacancies, which is no slip.
  const stopped =
    /^(in_progress|abandoned)$/i.test(at(columns.status)) || /^true$/i.test(at(columns.withdrawn));
  if (stopped && !(sheet ? sheet.finished : totals[0])) return NOTHING;
  if (/^(blind|vacan)/i.test(at(columns.role))) return NOTHING;

  const scores = sheet ? [totals[0] ?? sheet.score] : totals.filter((total) => own || total > 0);
  const zeros = sheet ? 0 : totals.length - scores.length;
  if (scores.length === 0) return { ...NOTHING, zeros };
  if (sheet?.score === 0 && !own) warnings.push('No ball hit a pin. It counts as a game of 0.');

  const name = nameIn(at(columns.name), own, choices);
  const when = whenIn(knownValueIn(at(columns.date)), own, choices);
  const tags = readTags([...listIn(at(columns.tags), own), ...choices.tags]);
  const handicap =
    needPins('A handicap', knownValueIn(at(columns.handicap)) || '0', -300) || undefined;
  const side = readBakerSide(listIn(at(columns.baker), own));
  const baker = side.length > 0 ? side : undefined;
  const rules = { ...variant, handicap: null };

  const games = scores.map((score): PastGame => {
    const bowler = { name, handicap, notation: sheet?.notation, score, baker };
    // This refuses an unfinished game, and marks that don't come to their total.
    enter(bowler, 1, rules);
    const command: RecordGame = {
      type: 'recordGame',
      date: when.date,
      rules,
      bowlers: [bowler],
      tags: tags.length > 0 ? tags : undefined,
    };
    const [place, gameId] = [placeOf(table, row), at(columns.gameId).toLowerCase()];
    return { place, name, ...when, score, pins: pinsOf(card), gameId, command };
  });
  return { games, zeros, warnings };
}

/** The bowler and date of a row that was refused, as far as they can be read. */
export function dayOfBadRow(
  { cells }: Row,
  { columns }: Table,
  choices: Choices,
): { name?: string; date?: string } {
  const [name = '', date = ''] = [columns.name, columns.date].map((at) =>
    knownValueIn(cells[at ?? -1]),
  );
  return {
    name: isError(name) ? undefined : name || choices.name,
    date: date ? (dayIn(date, choices.order ?? 'day-first') ?? undefined) : choices.date,
  };
}

/** A league's sheet puts a blind's score where a game would be, and leaves it out of the series. */
function needSeries(totals: readonly number[], { cells }: Row, table: Table): void {
  const column = table.columns.series ?? -1;
  const [pins, series] = [sum(totals), numberIn(cells[column])];
  if (series === null || series === pins) return;
  throw badInput(`Its games add up to ${pins}, but ${headerOf(table, column)} is ${series}.`);
}

function nameIn(cell: string, own: boolean, choices: Choices): string {
  // The test keeps its letter case, since Nan is a name and NaN isn't.
  const isGiven = own ? cell : !/^(#?N\/?A|NaN|)$/.test(cell);
  const name = isGiven ? readName(cell) : choices.name;
  if (!name) throw badInput('It has no bowler’s name.');
  return name;
}

function whenIn(cell: string, own: boolean, choices: Choices): Pick<PastGame, 'date' | 'instant'> {
  const date = cell ? needDay(cell, choices.order) : choices.date;
  if (!date) throw badInput('It has no date.');
  const instant = instantIn(cell, choices.order ?? 'day-first')?.toISOString();
  return { date: own ? date : needPlausible(date, cell), instant };
}

/** Such as "TRADITIONAL no-tap:9". */
function variantIn(cell: string): Variant {
  const [scoring, noTap] = cell.toUpperCase().split(' NO-TAP:');
  return readVariant({
    scoring: (scoring || null) as Scoring | null,
    noTap: noTap ? Number(noTap) : null,
  });
}

function listIn(cell: string, own: boolean): string[] {
  const items = own
    ? (cell.match(/(\\.|[^|\\])+/g) ?? []).map((item) => item.replace(/\\(.)/g, '$1'))
    : knownValueIn(cell).split(/[|,;]/);
  return items.filter((item) => item.trim());
}
