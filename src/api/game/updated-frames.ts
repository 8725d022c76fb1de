import { sheetOf } from '../../game/game.js';
import { bowlerView, frameViews, type Board, type FrameView } from '../../game/views.js';
import type { Ball } from '../../rules/frame.js';
import type { Frame } from '../../rules/scoring.js';

export function updatedFrames(board: Board): FrameView[] {
  // Bowlers are only ever added at the end, so they can be paired by place.
  return board.game.bowlers.flatMap((bowler, place) => {
    const before = board.since[place];
    if (before?.card === bowler.card) return [];
    const view = bowlerView(board, bowler);
    const old = before ? sheetOf(before).frames : [];
    return frameViews(
      view,
      view.sheet.frames.filter((frame, at) => !sameFrame(frame, old[at])),
    );
  });
}

/** Every other field of a frame follows from these. */
function sameFrame(a: Frame, b: Frame | undefined): boolean {
  return (
    a.runningTotal === b?.runningTotal &&
    sameList(a.countedPins, b.countedPins) &&
    sameList(a.balls, b.balls, sameBall)
  );
}

function sameBall(a: Ball, b: Ball): boolean {
  const sameLeave =
    a.standing && b.standing ? sameList(a.standing, b.standing) : a.standing === b.standing;
  return a.mark === b.mark && a.pins === b.pins && a.split === b.split && sameLeave;
}

function sameList<T>(
  a: readonly T[],
  b: readonly T[],
  same: (a: T, b: T) => boolean = Object.is,
): boolean {
  return a.length === b.length && a.every((item, at) => same(item, b[at] as T));
}
