import type { BoardFragment, BowlerFragment } from '../client/generated.js';
import type { Side } from '../scoreboard/outcome.js';

/** As many as can be read in the strip. */
const MAX_ROWS = 4;

export interface Row {
  readonly side: Side;
  /** Whose frames it shows: the side itself, or one of a team. */
  readonly bowler: BowlerFragment;
}

/**
 * A row for each team or bowler. Of too many, it is the group with whoever is bowling, and at the end
 * the best. `justBowled` stands in for whoever is up next, so that their ball is seen.
 */
export function rowsOf(board: BoardFragment, justBowled: number | null): Row[] {
  const inView = [justBowled, ...board.turns.map(({ bowler }) => bowler.number)].flatMap((number) =>
    board.bowlers.filter((bowler) => bowler.number === number),
  );
  const nextUp = board.bowlers
    .filter(({ currentFrame, withdrawn }) => currentFrame !== null && !withdrawn)
    .sort((a, b) => Number(a.currentFrame) - Number(b.currentFrame));
  const anchors = board.bowlers
    .filter(({ role, withdrawn }) => role === 'BOWLER' && !withdrawn)
    .reverse();
  const inOrderOfInterest = [...inView, ...nextUp, ...anchors, ...board.bowlers];

  const rows: Row[] =
    board.teams.length > 0
      ? board.teams.map((side) => ({
          side,
          bowler: inOrderOfInterest.find(({ team }) => team === side.name) as BowlerFragment,
        }))
      : board.bowlers.map((bowler) => ({ side: bowler, bowler }));
  if (rows.length <= MAX_ROWS) return rows;

  const place = rows.findIndex(({ bowler }) => bowler === inView[0]);
  if (place < 0) {
    // The winner must be among them, however well those did who couldn't win.
    return rows
      .sort(
        ({ side: a }, { side: b }) =>
          Number(b.canWin) - Number(a.canWin) || b.scoreWithHandicap - a.scoreWithHandicap,
      )
      .slice(0, MAX_ROWS);
  }
  const first = Math.min(place - (place % MAX_ROWS), rows.length - MAX_ROWS);
  return rows.slice(first, first + MAX_ROWS);
}
