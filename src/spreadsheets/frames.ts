import { plainMarks } from '../rules/call.js';
import type { Card } from '../rules/card.js';
import { playFrame } from '../rules/frame.js';
import { badFrame, lacksABall, readFrame, type OnFalseSplit } from '../rules/notation.js';
import type { Delivery } from '../rules/rack.js';
import type { Variant } from '../rules/variant.js';

/** As a spreadsheet saves or shows the 7-2 or 7/2 that it took for a date. */
const A_DATE =
  /^(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./](19|20)\d\d|\d\d?[. -]+(?![xfgs-]+$)[a-z]{3}|(?![xfgs]{3})[a-z]{3}-\d\d)$/;
const COUNTS = /^\d\d? ?\/ ?\d\d?( ?\/ ?\d\d?)?$/;

/** Some write a miss as a dot. */
export function marksIn(cell: string): string {
  return plainMarks(cell).replace(/[.·•]/g, '-');
}

/** A card from each frame's cells. It stops where the cells do, so it may be unfinished. */
export function cardIn(
  frames: readonly (readonly string[])[],
  byBall: boolean,
  variant: Variant,
  onFalseSplit: OnFalseSplit,
): Card {
  const begun = frames.slice(0, frames.findLastIndex((cells) => cells.some(Boolean)) + 1);
  const byCounts = !byBall && slashesPartCounts(begun);
  return begun.map((cells, index) => {
    const frame = index + 1;
    if (cells.some((cell) => A_DATE.test(cell.toLowerCase()))) throw becameADate(frame);
    const marks = (byCounts ? cells.flatMap((cell) => cell.split('/')) : cells).map(marksIn);
    if (!marks.some(Boolean)) throw badFrame(frame, 'It is blank, but later frames aren’t.');
    const balls =
      byBall || byCounts
        ? ballsIn(marks, frame, variant, onFalseSplit)
        : readFrame(marks.join(' '), frame, variant, onFalseSplit);
    if (frame < begun.length && playFrame(frame, balls, variant).ballsLeft > 0) {
      throw lacksABall(frame);
    }
    return balls;
  });
}

/**
 * Whether slashes part the balls, as in 7/2. Only the first nine frames can tell, since in the
 * tenth that is a spare and a two.
 */
function slashesPartCounts(frames: readonly (readonly string[])[]): boolean {
  const nine = frames.slice(0, 9).flat();
  return nine.some((cell) => COUNTS.test(cell))
    ? !nine.some((cell) => /\/$|x/i.test(cell))
    : nine.every((cell) => cell === '10');
}

function ballsIn(
  cells: string[],
  frame: number,
  variant: Variant,
  onFalseSplit: OnFalseSplit,
): readonly Delivery[] {
  const read = (balls: string[], tell: OnFalseSplit): readonly Delivery[] =>
    // A cell is one ball, so 10 is never a one and a miss.
    readFrame(balls.join(' ').replace(/^\*?10\b/, 'x'), frame, variant, tell);
  const isComplete = (balls: string[]): boolean =>
    playFrame(
      frame,
      read(balls, () => null),
      variant,
    ).ballsLeft === 0;

  // On paper, a strike goes in a frame's second box.
  const balls = frame < 10 && !cells[0] && cells[1] === 'x' ? cells.slice(1) : [...cells];
  // A cell for a ball that was never bowled may hold a 0.
  while (
    balls.at(-1) === '' ||
    (/^[0-]$/.test(balls.at(-1) ?? '') && isComplete(balls.slice(0, -1)))
  ) {
    balls.pop();
  }
  if (balls.includes('')) throw lacksABall(frame);
  const deliveries = read(balls, onFalseSplit);
  if (deliveries.length !== balls.length) throw badFrame(frame, 'A cell must hold just one ball.');
  return deliveries;
}

function becameADate(frame: number): Error {
  const cure = 'Format the frames’ columns as text, and type it again.';
  return badFrame(frame, `The spreadsheet turned its marks into a date. ${cure}`);
}
