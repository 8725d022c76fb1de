import type { RecordGame } from '../game/commands.js';
import { readName, readTags } from '../game/names.js';
import { enter } from '../game/roster.js';
import type { Card } from '../rules/card.js';
import { readCard, type OnFalseSplit } from '../rules/notation.js';
import { badInput, inRange } from '../rules/refusal.js';
import { Sheet } from '../rules/sheet.js';
import { readVariant, type Scoring, type Variant } from '../rules/variant.js';
import { needDay, type Choices } from './choices.js';
import { cardIn, marksIn } from './frames.js';
import type { Row } from './rows.js';
import type { Table } from './table.js';

const UNKNOWN = /^(#?n\/?a|nan|null)$/i;
const SUMMING_UP = /^((grand|season) )?(totals?|sum|average|avg|mean|high)[.:]?$/i;

/** One bowler's game, as a file has it. */
export interface PastGame {
  readonly name: string;
  readonly date: string;
  readonly score: number;
  /** Empty for a total alone. */
  readonly card: Card;
  /** Its id where it was bowled, if the file is Pinfall's own. */
  readonly gameId: string;
  readonly command: RecordGame;
}

/** The games in a row, which may be none. One slip refuses the whole row. */
export function gamesIn(
  { cells }: Row,
  { columns, header }: Table,
  choices: Choices,
  onFalseSplit: OnFalseSplit,
): PastGame[] {
  if (cells.slice(header.cells.length).some(Boolean)) {
    throw badInput(
      'It has more cells than the header. Put quotes round one that holds a separator.',
    );
  }
  const isDated = /\d/.test(cells[columns.date ?? -1] ?? '');
  if (!isDated && SUMMING_UP.test(cells.find(Boolean) ?? '')) return [];
  const isOwn = columns.gameId !== undefined;
  const at = (column = -1): string => {
    const text = cells[column] ?? '';
    // Our own CSV puts an apostrophe before text that a spreadsheet would take for something else.
    return isOwn ? text.replace(/^'/, '') : text;
  };
  const known = (column?: number): string =>
    UNKNOWN.test(at(column)) ? '' : at(column).replace(/^(-?\d+)\.0+$/, '$1');

  const variant = variantIn(at(columns.rules));
  const frames = columns.frames.map((frame) => frame.map(known));
  const card =
    frames.length > 0
      ? cardIn(frames, columns.byBall, variant, onFalseSplit)
      : readCard(marksIn(known(columns.marks)), variant, onFalseSplit);
  const sheet = card.length > 0 ? new Sheet(card, variant) : null;
  const totals = (columns.games.length > 0 ? columns.games : [columns.score])
    .map(known)
    .filter((text) => !/^\p{Dash}*$/u.test(text))
    .map((text) => wholeNumber('A score', text.normalize('NFKC')));
  if (!sheet && totals.length === 0) return [];

  // Our own CSV also lists those who never finished, which is no slip.
  const stopped =
    /^(in_progress|abandoned)$/i.test(at(columns.status)) || /^true$/i.test(at(columns.withdrawn));
  if (stopped && !(sheet ? sheet.finished : totals[0])) return [];

  // No one bowled a blind's or a vacancy's score.
  if (/^(blind|vacan)/i.test(at(columns.role))) return [];

  // Nan is a name.
  const typedName = /^(#?N\/?A|NaN)$/.test(at(columns.name)) && !isOwn ? '' : at(columns.name);
  const name = typedName ? readName(typedName) : choices.name;
  if (!name) throw badInput('It has no bowler’s name.');
  const date = known(columns.date) ? needDay(known(columns.date), choices.order) : choices.date;
  if (!date) throw badInput('It has no date.');
  const tags = readTags([
    ...tagsIn(isOwn ? at(columns.tags) : known(columns.tags), isOwn),
    ...choices.tags,
  ]);
  const handicap = wholeNumber('A handicap', known(columns.handicap) || '0', -300) || undefined;
  const rules = { ...variant, handicap: null };

  return (sheet ? [totals[0] ?? sheet.score] : totals).map((score) => {
    const bowler = { name, handicap, notation: sheet?.notation, score };
    // This refuses an unfinished game, and marks that don't come to their total.
    enter(bowler, 1, rules);
    const command: RecordGame = {
      type: 'recordGame',
      date,
      rules,
      bowlers: [bowler],
      tags: tags.length > 0 ? tags : undefined,
    };
    return { name, date, score, card, gameId: at(columns.gameId), command };
  });
}

function wholeNumber(what: string, text: string, least = 0): number {
  if (/^-?\d{1,9}(,00?)?$/.test(text)) return inRange(what, parseInt(text, 10), least, 300);
  throw badInput(
    `${what} must be a whole number from ${least} to 300, not “${text.slice(0, 20)}”.`,
  );
}

/** Such as "TRADITIONAL no-tap:9". */
function variantIn(cell: string): Variant {
  const [scoring, noTap] = cell.toUpperCase().split(' NO-TAP:');
  return readVariant({
    scoring: (scoring || null) as Scoring | null,
    noTap: noTap ? Number(noTap) : null,
  });
}

function tagsIn(cell: string, isOwn: boolean): string[] {
  const tags = isOwn
    ? (cell.match(/(\\.|[^|\\])+/g) ?? []).map((tag) => tag.replace(/\\(.)/g, '$1'))
    : cell.split(/[|,;]/);
  return tags.filter((tag) => tag.trim());
}
