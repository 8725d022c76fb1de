import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { BowlerFragment } from '../client/generated.js';
import { crownedIn, type Board } from '../scoreboard/outcome.js';

const SHOW_MS = 3500;

interface Props {
  readonly board: Board;
  /** Those on this screen's sheet. The other TV of a pair cheers the rest. */
  readonly bowlers: readonly BowlerFragment[];
}

/** A brief cheer. It has its own corner of the header, so it never hides a score. */
export function Moment({ board, bowlers }: Props): VNode | null {
  const [cheer, setCheer] = useState<{ words: string | null; version: number } | null>(null);
  const lastVersion = useRef(board.version);

  useEffect(() => {
    // What was bowled before the page opened, or while it was offline, is old news.
    const { version, lastChange, status } = board;
    const isNews = version === lastVersion.current + 1;
    lastVersion.current = version;
    const isOurs = bowlers.some(({ number }) => number === lastChange.bowlerNumber);
    // The other team's ball doesn't cut a cheer short.
    if (lastChange.kind === 'BALL_ROLLED' && status === 'IN_PROGRESS' && !isOurs) return;
    setCheer({ words: isNews ? cheerFor(board) : null, version });
  }, [board.version]);

  useEffect(() => {
    if (!cheer) return;
    const timer = window.setTimeout(() => setCheer(null), SHOW_MS);
    return () => window.clearTimeout(timer);
  }, [cheer]);

  if (!cheer?.words) return null;
  return (
    <p key={cheer.version} class="moment">
      {cheer.words}
    </p>
  );
}

function cheerFor(board: Board): string | null {
  const { lastChange, bowlers, status } = board;
  const bowler = bowlers.find(({ number }) => number === lastChange.bowlerNumber);
  if (lastChange.kind !== 'BALL_ROLLED' || !bowler) return null;
  if (bowler.score === 300) return 'Perfect game!';
  if (status === 'FINISHED') {
    // A league's result comes a moment later, with its recap.
    const winners = board.match ? 0 : crownedIn(board).length;
    if (winners === 0) return 'Well bowled!';
    return winners > 1 ? 'It’s a tie!' : 'We have a winner!';
  }

  const [last, previous] = bowler.frames.flatMap((frame) => frame.balls).reverse();
  if (last?.mark === '/') return previous?.split ? 'Split made!' : 'Spare!';
  const streak = bowler.strikeStreak;
  return streak > 3
    ? `${streak} in a row!`
    : ([null, 'Strike!', 'Double!', 'Turkey!'][streak] ?? null);
}
