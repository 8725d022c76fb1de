// What to do with a ball, given how its game has gone since it was thrown.
import type { Report } from './ball.js';

export const MOMENT = `version status warmUp lanes
  turns { lane frame ball pinsStanding bowler { number noTap } }
  lastChange { at kind bowlerNumber undoneVersion ball { mark pins foul } }`;

/** A game at one version, with the fields of `MOMENT`. */
export interface Moment {
  readonly version: number;
  readonly status: string;
  readonly warmUp: boolean;
  readonly lanes: readonly string[];
  readonly turns: readonly Turn[];
  readonly lastChange: {
    readonly at: string;
    readonly kind: string;
    readonly bowlerNumber: number | null;
    readonly undoneVersion: number | null;
    readonly ball: { readonly mark: string; readonly pins: number; readonly foul: boolean } | null;
  };
}

interface Turn {
  readonly lane: string;
  readonly frame: number;
  readonly ball: number;
  readonly pinsStanding: number;
  readonly bowler: { readonly number: number; readonly noTap: number | null };
}

export interface Thrown {
  readonly lane: string;
  readonly report: Report;
  /** By the server's clock. */
  readonly at: number;
  /** The version that the lane's last ball made in this game, or 0. This one follows it, however late that was. */
  readonly follows: number;
}

export type Verdict =
  | { readonly is: 'to be entered'; readonly bowlerNumber?: number }
  | { readonly is: 'entered by hand'; readonly version: number }
  /** On a pair, its bowler may be waiting for a ball that the other lane's bridge is holding. */
  | { readonly is: 'early' | 'refused'; readonly reason: string }
  /** The sheet and the pinsetter disagree, so the places of the balls behind it are unknown too. */
  | { readonly is: 'out of step'; readonly reason: string };

/** `moments` are all the versions of the game that is on the lane now. */
export function verdictOn(thrown: Thrown, moments: readonly Moment[]): Verdict {
  const { lane, at, follows } = thrown;
  const now = moments.at(-1);
  const then = moments.findLast(({ lastChange }) => Date.parse(lastChange.at) <= at);
  if (!now) return refused(`Lane ${lane} has no game.`);
  if (!then?.lanes.includes(lane)) {
    return refused('It was thrown before this game was on the lane.');
  }
  if (then.warmUp && now.warmUp) return { is: 'to be entered' };
  if (then.warmUp) return refused('It was thrown in the warm-up, which is over.');
  if (now.warmUp) return refused('A warm-up has begun since it was thrown.');

  const since = moments.slice(Math.max(then.version, follows) - 1);
  if (since[0]?.status !== 'IN_PROGRESS') return refused('The game was over.');
  const turn = since.flatMap(({ turns }) => turns).find((each) => each.lane === lane);
  if (!turn) return { is: 'early', reason: `No one is up on lane ${lane}.` };
  if (isUp(turn, now)) return { is: 'to be entered', bowlerNumber: turn.bowler.number };

  const byHand = ballThatTook(turn, since);
  const ball = byHand?.lastChange.ball;
  if (!ball) return { is: 'out of step', reason: 'The game has moved on. Check the sheet.' };
  if (isSameBall(thrown.report, ball, turn)) {
    return { is: 'entered by hand', version: byHand.version };
  }
  return {
    is: 'out of step',
    reason: `Someone entered ${ball.mark} in its place. Check the sheet.`,
  };
}

function refused(reason: string): Verdict {
  return { is: 'refused', reason };
}

function isUp({ bowler, frame, ball }: Turn, moment: Moment | undefined): boolean {
  return !!moment?.turns.some(
    (turn) => turn.bowler.number === bowler.number && turn.frame === frame && turn.ball === ball,
  );
}

function ballThatTook(turn: Turn, since: readonly Moment[]): Moment | undefined {
  const undone = since.map(({ lastChange }) => lastChange.undoneVersion);
  return since.find(
    ({ version, lastChange: { kind, bowlerNumber } }, at) =>
      kind === 'BALL_ROLLED' &&
      bowlerNumber === turn.bowler.number &&
      isUp(turn, since[at - 1]) &&
      !undone.includes(version),
  );
}

function isSameBall(
  report: Report,
  { mark, pins, foul }: NonNullable<Moment['lastChange']['ball']>,
  { pinsStanding, bowler }: Turn,
): boolean {
  if ('mark' in report || foul) return 'mark' in report && foul;
  const fell = pinsStanding - report.standing.length;
  // Under no-tap, someone who sees nine fall presses X.
  return mark === 'X' ? fell >= (bowler.noTap ?? 10) : fell === pins;
}
