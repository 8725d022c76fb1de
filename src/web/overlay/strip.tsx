import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BoardFragment, BowlerFragment, FrameFragment } from '../client/generated.js';
import { FrameBoxes } from '../scoreboard/frame-boxes.js';
import { leadOf } from '../scoreboard/lead.js';
import { crownedIn, sidesOf } from '../scoreboard/outcome.js';
import { ROLE_NOTES } from '../scoreboard/sheet-notes.js';
import { useMatch } from '../scoreboard/use-match.js';
import { describeGame, lanesIn } from '../scoreboard/words.js';
import { Fitted } from '../ui/fitted.js';
import { rowsOf } from './rows.js';

const FRAMES_SHOWN = 5;
const LINGER_MS = 4000;

export function Strip({ board }: { board: BoardFragment }): VNode {
  const rows = rowsOf(board, useJustBowled(board));
  const match = useMatch(board);
  const sides = sidesOf(board);
  const crowned = crownedIn(board);
  const state = {
    IN_PROGRESS: board.warmUp && 'Warming up',
    FINISHED: 'Final',
    ABANDONED: 'Stopped early',
  }[board.status];
  return (
    <>
      <h1 class="caption">
        {[describeGame(board, match), lanesIn(board), state].filter(Boolean).join(' · ')}
      </h1>
      <ul style={{ '--rows': rows.length }}>
        {rows.map(({ side, bowler }) => (
          <li
            class={crowned.includes(side) ? 'winner' : ''}
            aria-current={board.turns.some((turn) => turn.bowler.number === bowler.number)}
          >
            {side !== bowler && (
              <Fitted>
                <bdi>{side.name}</bdi>
              </Fitted>
            )}
            <div class="bowler">
              <Fitted>
                <bdi>{bowler.name}</bdi>
                <small>{bowler.withdrawn ? 'withdrawn' : ROLE_NOTES[bowler.role]}</small>
              </Fitted>
            </div>
            {latestFrames(bowler).map((frame) => (
              <div class="frame">
                <small>{frame.number}</small>
                <div class="boxes">
                  <FrameBoxes frame={frame} rules={board.rules} />
                </div>
              </div>
            ))}
            <strong>{side.scoreWithHandicap}</strong>
            <span class="lead">{sides.includes(side) && leadOf(side, sides)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function latestFrames({ frames }: BowlerFragment): FrameFragment[] {
  const begun = frames.filter(({ balls }) => balls.length > 0).length;
  const end = Math.max(FRAMES_SHOWN, Math.min(begun + 1, frames.length));
  return frames.slice(end - FRAMES_SHOWN, end);
}

/** The number of whoever bowled in the last few seconds. */
function useJustBowled({ version, lastChange }: BoardFragment): number | null {
  const [seen, setSeen] = useState(version);
  useEffect(() => {
    const timer = window.setTimeout(() => setSeen(version), LINGER_MS);
    return () => window.clearTimeout(timer);
  }, [version]);
  return version !== seen && lastChange.kind === 'BALL_ROLLED' ? lastChange.bowlerNumber : null;
}
