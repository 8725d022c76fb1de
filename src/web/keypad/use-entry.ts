import { useState } from 'preact/hooks';
import {
  allChanges,
  cancel,
  isPending,
  submit,
  useChanges,
  type Change,
} from '../client/changes.js';
import {
  RollDocument,
  UndoDocument,
  type BoardFragment,
  type RollMutation,
  type TurnFragment,
  type TurnInput,
} from '../client/generated.js';
import { MARK_NAMES, writeBall } from '../scoreboard/words.js';
import { expectChange, say } from '../ui/shield.js';
import { isolated } from '../ui/text.js';
import { markOf, placeOf, turnsAfter, type Ball } from './turn-after.js';

const WARMING_UP = 'The game is warming up, so that ball scores nothing.';

export interface Entry {
  /** The later of what was pushed and what was answered. */
  readonly board: BoardFragment;
  /** Who is up on each lane, once the balls that are on their way have landed. */
  readonly turns: readonly TurnFragment[];
  /** The lane that the keys are for, and who is up there. */
  readonly lane: string | null;
  readonly turn: TurnFragment | null;
  readonly chooseLane: (lane: string) => void;
  /** Some are on their way. */
  readonly waiting: boolean;
  /** What `undo` would take back, in words. */
  readonly last: string | null;
  readonly bowl: (ball: Ball) => void;
  readonly undo: () => void;
}

/** Enters balls, each tied to the turn that was on screen. */
export function useEntry(pushed: BoardFragment, connection: number, ownLane: string): Entry {
  const { gameId } = pushed;
  const [answer] = useState({ board: pushed, connection });
  const [chosen, chooseLane] = useState(ownLane);
  const lane = pushed.lanes.includes(chosen) ? chosen : pushed.lane;
  useChanges();

  // Read afresh for each press, since two can come before the page is drawn again.
  function now(): Pick<Entry, 'board' | 'turns' | 'turn'> & { pending: Change[] } {
    // An answer from before an outage counts for nothing: the server may have gone back to a backup.
    const isLater = answer.connection === connection && answer.board.version > pushed.version;
    const board = isLater ? answer.board : pushed;
    const pending = allChanges().filter((each) => each.chain === gameId && isPending(each));
    const balls = pending.map(({ variables }) => variables as Ball & { expectedTurn: TurnInput });
    // Until an undo or a cancelling is answered, it isn't known who is up.
    const unknown = pending.some(
      ({ state, variables }) => state === 'cancelling' || !('expectedTurn' in variables),
    );
    const turns = unknown ? [] : turnsAfter(board, balls);
    return { board, pending, turns, turn: turns.find((each) => each.lane === lane) ?? null };
  }

  const inOrder = {
    chain: gameId,
    onEntered({ answer: { scoreboard: board } }: RollMutation): void {
      Object.assign(answer, { board, connection });
      if (board.lastChange.kind === 'WARM_UP_BALL') say(WARMING_UP);
    },
  };

  function bowl(ball: Ball): void {
    const { board, turn } = now();
    if (board.warmUp) return say(WARMING_UP);
    if (!turn) return say('No one is up just now, so that wasn’t entered.');
    const mark = markOf(ball, turn);
    if (!turn.allowedMarks.includes(mark)) {
      return say(`${MARK_NAMES[mark] ?? mark} can’t be bowled now.`);
    }
    const what = `${MARK_NAMES[mark] ?? mark} for ${isolated(turn.bowler.name)} in frame ${turn.frame}`;
    expectChange();
    // By the game's id, which outlasts a move. On a pair that alone would mean the first lane's turn.
    const bowlerNumber = board.lanes.length > 1 ? turn.bowler.number : null;
    const variables = { gameId, bowlerNumber, ...ball, expectedTurn: placeOf(turn) };
    submit(what, RollDocument, variables, inOrder);
  }

  function undo(): void {
    const { board, pending } = now();
    const [latest] = pending.slice(-1);
    const last = lastIn(board);
    if (latest) return cancel(latest.id);
    if (!last) return say('There is nothing to take back.');
    submit(`Undoing ${last}`, UndoDocument, { gameId, expectedVersion: board.version }, inOrder);
  }

  const { pending, ...shown } = now();
  const last = pending[pending.length - 1]?.what ?? lastIn(shown.board);
  return { ...shown, lane, chooseLane, waiting: pending.length > 0, last, bowl, undo };
}

function lastIn({ undoTarget, bowlers }: BoardFragment): string | null {
  if (!undoTarget) return null;
  const { ball, frame, bowlerNumber } = undoTarget;
  const name = isolated(bowlers.find(({ number }) => number === bowlerNumber)?.name ?? '');
  if (ball) return `${MARK_NAMES[ball.mark] ?? writeBall(ball)} for ${name} in frame ${frame}`;
  return frame ? `the correction of ${name}’s frame ${frame}` : 'abandoning the game';
}
