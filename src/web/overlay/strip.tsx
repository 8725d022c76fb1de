import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { byTheRecap } from '../../league/by-the-recap.js';
import type { BoardFragment, BowlerFragment, FrameFragment } from '../client/generated.js';
import { FrameBoxes } from '../scoreboard/frame-boxes.js';
import { crownedIn, headlineOf, leadOf, type Board } from '../scoreboard/outcome.js';
import { ROLE_NOTES } from '../scoreboard/sheet-notes.js';
import { useMatch } from '../scoreboard/use-match.js';
import { describeGame, lanesIn, partyOf } from '../scoreboard/words.js';
import { Fitted } from '../ui/fitted.js';
import { rowsOf } from './rows.js';

const FRAMES_SHOWN = 5;
const LINGER_MS = 4000;

export function Strip({ pushed }: { pushed: BoardFragment }): VNode {
  const match = useMatch(pushed);
  const board = byTheRecap(pushed, match);
  const rows = rowsOf(board, useJustBowled(board));
  const crowned = crownedIn(board);
  const hasHandicaps = board.bowlers.some(({ handicap }) => handicap !== 0);
  return (
    <>
      <h1 class="caption">
        {[
          describeGame(board, match),
          lanesIn(board),
          hasHandicaps && 'With handicap',
          stateOf(board),
        ]
          .filter(Boolean)
          .join(' · ')}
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
            <span class="lead">{leadOf(side, board)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function stateOf(board: Board): string | false {
  if (board.voided) return 'Voided';
  if (board.matchResult) {
    const { who, words } = headlineOf(board);
    return who.length === 1 ? `${partyOf({ teams: who, bowlers: [] })}: ${words}` : words;
  }
  const states = {
    IN_PROGRESS: board.warmUp && 'Warming up',
    FINISHED: 'Final',
    ABANDONED: 'Stopped early',
  };
  return states[board.status];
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
