import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { BoardFragment } from '../client/generated.js';

const SHOW_MS = 3500;

/** A brief cheer. It has its own corner of the header, so it never hides a score. */
export function Moment({ board }: { board: BoardFragment }): VNode | null {
  const [cheer, setCheer] = useState<string | null>(null);
  const lastVersion = useRef(board.version);

  useEffect(() => {
    // What was bowled before the page opened, or while it was offline, is old news.
    setCheer(board.version === lastVersion.current + 1 ? cheerFor(board) : null);
    lastVersion.current = board.version;
    const timer = window.setTimeout(() => setCheer(null), SHOW_MS);
    return () => window.clearTimeout(timer);
  }, [board.version]);

  if (!cheer) return null;
  return (
    <p key={board.version} class="moment">
      {cheer}
    </p>
  );
}

function cheerFor({ lastChange, bowlers, status }: BoardFragment): string | null {
  const bowler = bowlers.find(({ number }) => number === lastChange.bowlerNumber);
  if (lastChange.kind !== 'BALL_ROLLED' || !bowler) return null;
  if (bowler.score === 300) return 'Perfect game!';
  if (status === 'FINISHED') return bowlers.length > 1 ? 'We have a winner!' : 'Well bowled!';

  const balls = bowler.frames.flatMap((frame) => frame.balls);
  if (balls.at(-1)?.mark === '/') return balls.at(-2)?.split ? 'Split made!' : 'Spare!';
  const streak = bowler.strikeStreak;
  return streak > 3
    ? `${streak} in a row!`
    : ([null, 'Strike!', 'Double!', 'Turkey!'][streak] ?? null);
}
