// Works out who is up after a ball that the server hasn't answered yet, so that the next can be entered.
// The server checks each ball against the frame and ball that it was entered for, and refuses one that doesn't fit.
import type {
  BoardFragment,
  BowlerFragment,
  TurnFragment,
  TurnInput,
} from '../client/generated.js';

export type Ball = { readonly mark: string } | { readonly standing: readonly number[] };

const ALL_TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function placeOf({ bowler, frame, ball }: TurnFragment): TurnInput {
  return { bowlerNumber: bowler.number, frame, ball };
}

export function markOf(ball: Ball, { allowedMarks, pinsStanding }: TurnFragment): string {
  const pins = 'mark' in ball ? Number(ball.mark) : pinsStanding - ball.standing.length;
  if ('mark' in ball && !(pins <= pinsStanding)) return ball.mark;
  // The marks run from a miss up to clearing the deck, and end with the foul.
  return allowedMarks[Math.min(pins, allowedMarks.length - 2)] ?? '-';
}

/** Where a bowler's next ball belongs. */
type Waiting = Pick<BowlerFragment, 'currentFrame' | 'lane'>;

/** The turns after some balls, each entered for a place. A lane has none if no one would be up, or it can't be known. */
export function turnsAfter(
  board: BoardFragment,
  balls: readonly (Ball & { expectedTurn: TurnInput })[],
): readonly TurnFragment[] {
  const moved = new Map<number, Waiting>();
  let { turns } = board;
  for (const ball of balls) {
    const place = JSON.stringify(ball.expectedTurn);
    const turn = turns.find((each) => JSON.stringify(placeOf(each)) === place);
    // One that the board shows already was entered for an earlier place.
    if (!turn) continue;
    const sameFrame = nextInFrame(board, turn, ball);
    if (!sameFrame) {
      const lane = board.lanes.find((each) => each !== turn.lane) ?? turn.lane;
      moved.set(turn.bowler.number, {
        lane,
        currentFrame: turn.frame < 10 ? turn.frame + 1 : null,
      });
    }
    const midFrame = [sameFrame, ...turns.filter((each) => each !== turn && each.ball > 1)];
    const bowlers = board.bowlers.map((each) => ({ ...each, ...moved.get(each.number) }));
    turns = board.lanes.flatMap(
      (lane) => midFrame.find((each) => each?.lane === lane) ?? nextFrameOn(lane, bowlers) ?? [],
    );
  }
  return turns;
}

function nextInFrame(board: BoardFragment, turn: TurnFragment, ball: Ball): TurnFragment | null {
  const mark = markOf(ball, turn);
  const fresh = turn.allowedMarks.includes('X');
  const cleared = mark === 'X' || mark === '/';
  const hasThird = turn.frame === 10 && board.rules.scoring === 'TRADITIONAL';
  const goesOn = hasThird
    ? turn.ball === 1 || (turn.ball === 2 && (fresh || cleared))
    : fresh && !cleared;
  const bowler = board.bowlers.find(({ number }) => number === turn.bowler.number);
  if (!goesOn || !bowler) return null;
  if (cleared) return { ...freshRack(bowler, turn.frame, turn.lane), ball: turn.ball + 1 };

  const pinsStanding = 10 - (Number(mark) || 0);
  const standing = 'standing' in ball ? ball.standing : pinsStanding === 10 ? ALL_TEN : null;
  return {
    ...turn,
    ball: turn.ball + 1,
    pinsStanding,
    standing,
    allowedMarks: marksUpTo(pinsStanding, '/'),
  };
}

function nextFrameOn(lane: string, bowlers: readonly BowlerFragment[]): TurnFragment | null {
  const frameOf = ({ currentFrame }: BowlerFragment): number => currentFrame ?? 11;
  const waiting = bowlers.filter((each) => !each.withdrawn && frameOf(each) <= 10);
  const present = waiting.some((each) => !each.away)
    ? waiting.filter((each) => !each.away)
    : waiting;
  const here = present.filter((each) => each.lane === lane);
  // Someone who was left in the middle of a frame is for the server to pick.
  if (here.some((each) => each.frames[frameOf(each) - 1]?.balls.length)) return null;
  const earliest = Math.min(...here.map(frameOf));
  const bowler = here.find((each) => frameOf(each) === earliest);
  return bowler ? freshRack(bowler, earliest, lane) : null;
}

function freshRack(
  { number, name, noTap }: BowlerFragment,
  frame: number,
  lane: string | null,
): TurnFragment {
  const allowedMarks = marksUpTo(noTap ?? 10, 'X');
  return {
    bowler: { number, name },
    lane,
    frame,
    ball: 1,
    pinsStanding: 10,
    standing: ALL_TEN,
    allowedMarks,
  };
}

function marksUpTo(pins: number, clearing: string): string[] {
  return ['-', ...ALL_TEN.slice(0, pins - 1).map(String), clearing, 'F'];
}
