import './overlay.css';
import type { VNode } from 'preact';
import { WatchLaneDocument } from '../client/generated.js';
import { useAccess } from '../client/use-access.js';
import { useLive } from '../client/use-live.js';
import { Strip } from './strip.js';

/** For laying over a video. Its viewers can't tell old scores from live ones, so while it is offline it shows none. */
export function Overlay({ lane }: { lane: string }): VNode {
  const live = useLive(WatchLaneDocument, { lane }, (data) => data.scoreboardUpdated);
  // The overlay doesn't show what it is signed in as, but must still find the key that works.
  useAccess(live);
  const trouble = live.refusal?.message ?? (live.offline && 'Scores are offline');
  const board = !trouble && live.current && live.state;
  return (
    <main class="overlay">
      {trouble && (
        <p class="caption" role="alert">
          {trouble}
        </p>
      )}
      {board && <Strip key={board.gameId} pushed={board} />}
    </main>
  );
}
