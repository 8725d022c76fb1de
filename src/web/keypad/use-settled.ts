import { useEffect, useState } from 'preact/hooks';
import type { BoardFragment } from '../client/generated.js';

const AFTER_A_BALL_MS = 350;
/** Longer, since "Next game" appears where the keys were. */
const AFTER_THE_GAME_MS = 1000;

/** False just after a change, when a tap is a double tap or the same ball from a second phone. */
export function useSettled({ version, turn }: BoardFragment): boolean {
  const [settledAt, setSettledAt] = useState(version);
  useEffect(() => {
    const timer = window.setTimeout(
      () => setSettledAt(version),
      turn ? AFTER_A_BALL_MS : AFTER_THE_GAME_MS,
    );
    return () => window.clearTimeout(timer);
  }, [version]);
  return settledAt === version;
}
