import { useRef, useState } from 'preact/hooks';
import { RollDocument, UndoDocument, type BoardFragment } from '../client/generated.js';
import { useChange, type ChangeState } from '../client/use-change.js';

const TYPE_AHEAD_MS = 1000;

/** One press on the keypad. */
export type Press = { readonly mark: string } | { readonly standing: number[] } | 'undo';

export interface Entry {
  /** The later of what was pushed and what was answered. */
  readonly board: BoardFragment;
  readonly state: ChangeState;
  readonly press: (press: Press) => void;
}

/** Sends presses one at a time, each tied to the version that it was meant for. */
export function useEntry(pushed: BoardFragment): Entry {
  const [send, state] = useChange();
  const [answered, setAnswered] = useState(pushed);
  const waiting = useRef<Press[]>([]);
  const sentAt = useRef(0);
  const latest = useRef(pushed);
  if (pushed.version > latest.current.version) latest.current = pushed;

  async function sendAll(): Promise<void> {
    let { version: expectedVersion } = latest.current;
    for (const press of waiting.current) {
      sentAt.current = performance.now();
      const at = { gameId: pushed.gameId, expectedVersion };
      const data = await (press === 'undo'
        ? send(UndoDocument, at)
        : send(RollDocument, { ...at, ...press }));
      // Whatever was typed after a refused ball was meant for another situation.
      if (!data) break;
      const { scoreboard } = data.answer;
      if (scoreboard.version > latest.current.version) latest.current = scoreboard;
      setAnswered(scoreboard);
      expectedVersion++;
    }
    waiting.current = [];
  }

  return {
    board: answered.version > pushed.version ? answered : pushed,
    state,
    press(press) {
      // Typing ahead is fine, but a press after a long silence is most likely the same ball again.
      if (waiting.current.length > 0 && performance.now() - sentAt.current > TYPE_AHEAD_MS) return;
      if (waiting.current.push(press) === 1) void sendAll();
    },
  };
}
