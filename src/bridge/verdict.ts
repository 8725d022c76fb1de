// What to do with a ball, given how its game has gone since it was thrown.
import { isDeepStrictEqual } from 'node:util';
import type { Report } from './ball.js';
import { isUp, rolledBy, thrownAt, type Ball, type Moment, type Turn } from './moment.js';

export interface Thrown {
  readonly lane: string;
  readonly report: Report;
  /** By the server's clock. */
  readonly at: number;
  /** The versions that the pinsetter's earlier balls made in this game. This one follows them, however late they were. */
  readonly earlier: readonly number[];
}

type Verdict =
  | { readonly is: 'to be entered'; readonly bowlerNumber: number }
  | { readonly is: 'a warm-up ball' }
  | { readonly is: 'entered by hand'; readonly version: number }
  /** On a pair, its bowler may have a ball that the other lane's bridge is still holding. */
  | { readonly is: 'early' }
  | { readonly is: 'refused'; readonly reason: string }
  /** The sheet and the pinsetter disagree, so the places of the balls behind it are unknown too. */
  | { readonly is: 'out of step'; readonly reason: string };

const MOVED_ON: Verdict = { is: 'out of step', reason: 'The game has moved on. Check the sheet.' };

/** `moments` are all the versions of the game that is on the lane now. */
export function verdictOn(thrown: Thrown, moments: readonly Moment[]): Verdict {
  const now = moments.at(-1)?.board;
  const then = moments.findLast(({ at }) => Date.parse(at) <= thrown.at)?.board;
  if (!now) return refused(`Lane ${thrown.lane} has no game.`);
  if (!then?.lanes.includes(thrown.lane)) {
    return refused('It was thrown before this game was on the lane. Check the last game’s sheet.');
  }
  if (then.warmUp && now.warmUp) return { is: 'a warm-up ball' };
  if (then.warmUp) return refused('It was thrown in the warm-up, which is over.');
  if (now.warmUp) return refused('A warm-up has begun since it was thrown.');
  return verdictInPlay(thrown, moments.slice(then.version - 1));
}

/** `since` begins with the game as it was when the ball was thrown. */
function verdictInPlay(thrown: Thrown, since: readonly Moment[]): Verdict {
  const { lane, earlier } = thrown;
  const ours = (turn: Turn): boolean => turn.lane === lane;
  // The ball belongs to the first turn that comes up on its lane once the earlier balls are in.
  const placedAt = since.findIndex(
    ({ board }) =>
      board.version >= (earlier.at(-1) ?? 0) &&
      (board.status !== 'IN_PROGRESS' || board.turns.some(ours)),
  );
  if (placedAt < 0) return { is: 'early' };
  const turn = since[placedAt]?.board.turns.find(ours);
  if (!turn) return refused('The game was over.');

  const byOthers = changesNotUndone(since.slice(0, placedAt + 1)).filter(
    ({ board }) => !earlier.includes(board.version),
  );
  if (byOthers.some((change) => mayChangeTheTurn(change, momentBefore(change, since), lane))) {
    return MOVED_ON;
  }
  const isTheirLaterBall = (moment: Moment): boolean =>
    rolledBy(moment) === turn.bowler.number && thrownAt(moment) > thrown.at;
  if (byOthers.some(isTheirLaterBall)) {
    return refused(`No one was up on lane ${lane}.`);
  }
  if (isUp(turn, since.at(-1))) return { is: 'to be entered', bowlerNumber: turn.bowler.number };
  return verdictOnATakenPlace(thrown.report, turn, since.slice(placedAt));
}

function verdictOnATakenPlace(report: Report, turn: Turn, since: readonly Moment[]): Verdict {
  const byHand = changesNotUndone(since).find(
    (moment) => rolledBy(moment) === turn.bowler.number && isUp(turn, momentBefore(moment, since)),
  );
  const ball = byHand?.board.lastChange.ball;
  if (!ball) return MOVED_ON;
  if (isSameBall(report, ball, turn)) {
    return { is: 'entered by hand', version: byHand.board.version };
  }
  return {
    is: 'out of step',
    reason: `Someone entered ${ball.mark} in its place. Check the sheet.`,
  };
}

/**
 * Any change may move this lane's turn, except a ball on the other lane, or one like a rename that
 * leaves turns and bowlers alone.
 */
function mayChangeTheTurn(change: Moment, previous: Moment | undefined, ownLane: string): boolean {
  const [now, was, roller] = [change.board, previous?.board, rolledBy(change)];
  if (roller === null) {
    return !isDeepStrictEqual([now.turns, now.bowlers], [was?.turns, was?.bowlers]);
  }
  return !was?.turns.some(({ lane, bowler }) => lane !== ownLane && bowler.number === roller);
}

/** The changes after the first moment, less any that was made and taken back among them. */
function changesNotUndone(moments: readonly Moment[]): Moment[] {
  const changes = moments.slice(1);
  const made = new Set(changes.map(({ board }) => board.version));
  const undone = new Set(changes.map(({ board }) => board.lastChange.undoneVersion));
  return changes.filter(
    ({ board }) => !undone.has(board.version) && !made.has(board.lastChange.undoneVersion ?? 0),
  );
}

function momentBefore(moment: Moment, moments: readonly Moment[]): Moment | undefined {
  return moments[moments.indexOf(moment) - 1];
}

function isSameBall(report: Report, { mark, pins, foul }: Ball, turn: Turn): boolean {
  if ('mark' in report || foul) return 'mark' in report && foul;
  const fell = turn.pinsStanding - report.standing.length;
  // Under no-tap, someone who sees nine fall presses X.
  return mark === 'X' ? fell >= (turn.bowler.noTap ?? 10) : fell === pins;
}

function refused(reason: string): Verdict {
  return { is: 'refused', reason };
}
