import { useRef, useState } from 'preact/hooks';
import { RollDocument, UndoDocument, type BoardFragment } from '../client/generated.js';
import { useChange, type ChangeState } from '../client/use-change.js';

const TYPE_AHEAD_MS = 1000;
const NOT_ENTERED = 'The last ball hasn’t been answered yet, so that key wasn’t entered.';

/** One press on the keypad. */
export type Press = { readonly mark: string } | { readonly standing: number[] } | 'undo';

export interface Entry {
  /** The later of what was pushed and what was answered. */
  readonly board: BoardFragment;
  readonly state: ChangeState;
  readonly press: (press: Press) => void;
}

/** Sends presses one at a time, each tied to the version that it was meant for. */
export function useEntry(pushed: BoardFragment, connection: number): Entry {
  const [send, state] = useChange();
  const [answer, setAnswer] = useState({ board: pushed, connection });
  const [ignored, setIgnored] = useState(false);
  const waiting = useRef<Press[]>([]);
  const inFlight = useRef({ since: 0, version: 0 });

  // An answer from before an outage counts for nothing: the server may have gone back to a backup.
  const board =
    answer.connection === connection && answer.board.version > pushed.version
      ? answer.board
      : pushed;
  const shown = useRef(board);
  shown.current = board;

  async function sendAll(): Promise<void> {
    let expectedVersion = shown.current.version;
    for (const press of waiting.current) {
      inFlight.current = { since: performance.now(), version: expectedVersion };
      const at = { gameId: pushed.gameId, expectedVersion: expectedVersion++ };
      const data = await (press === 'undo'
        ? send(UndoDocument, at)
        : send(RollDocument, { ...at, ...press }));
      // Whatever was typed after a refused ball was meant for another situation.
      if (!data) break;
      shown.current = data.answer.scoreboard;
      setAnswer({ board: shown.current, connection });
    }
    waiting.current = [];
  }

  function press(press: Press): void {
    // Typing ahead is fine, but a press after a long silence is most likely the same ball again.
    const { since, version } = inFlight.current;
    const silent =
      waiting.current.length > 0 &&
      board.version === version &&
      performance.now() - since > TYPE_AHEAD_MS;
    setIgnored(silent);
    if (!silent && waiting.current.push(press) === 1) void sendAll();
  }

  return {
    board,
    state: { ...state, refusal: state.refusal ?? (ignored ? NOT_ENTERED : undefined) },
    press,
  };
}
