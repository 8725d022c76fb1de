import './score-sheet.css';
import type { VNode } from 'preact';
import type { BoardFragment, BowlerFragment, FrameFragment } from '../client/generated.js';

interface Props {
  readonly board: BoardFragment;
  /** Each bowler's total from the series' earlier games, by number. */
  readonly earlier?: ReadonlyMap<number, number>;
  /** Makes each frame that has been started a button. */
  readonly onFrame?: (bowler: number, frame: number) => void;
}

export const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const MARK_CLASSES: Record<string, string> = { X: 'strike', '/': 'spare', F: 'foul' };

/** The classic sheet. It is sized in ems, so a page fits it by setting a font size. */
export function ScoreSheet({ board, earlier, onFrame }: Props): VNode {
  const { turn } = board;
  const tenthBalls = board.rules.scoring === 'TRADITIONAL' ? 3 : 2;

  function cell(bowler: BowlerFragment, frame: FrameFragment): VNode {
    const current = turn?.bowler.number === bowler.number && turn.frame === frame.number;
    const boxes = <Boxes frame={frame} count={frame.number === 10 ? tenthBalls : 2} />;
    return (
      <td class={current ? 'frame current' : 'frame'} data-frame={frame.number}>
        {onFrame && frame.balls.length > 0 ? (
          <button class="boxes" onClick={() => onFrame(bowler.number, frame.number)}>
            <span class="unseen">{`Correct frame ${frame.number} of ${bowler.name}:`}</span>
            {boxes}
          </button>
        ) : (
          <div class="boxes">{boxes}</div>
        )}
      </td>
    );
  }

  return (
    <table class="sheet" aria-label="Score sheet">
      <thead>
        <tr>
          <th class="name">Bowler</th>
          {FRAMES.map((number) => (
            <th class={turn?.frame === number ? 'current' : ''}>{number}</th>
          ))}
          <th>Total</th>
        </tr>
      </thead>
      <tbody>
        {board.bowlers.map((bowler) => (
          <tr
            key={bowler.number}
            class={bowler.withdrawn ? 'withdrawn' : ''}
            aria-current={turn?.bowler.number === bowler.number}
          >
            <th scope="row" class="name">
              <bdi class="clip">{bowler.name}</bdi>
              <small class="clip">{noteOn(bowler)}</small>
            </th>
            {bowler.frames.map((frame) => cell(bowler, frame))}
            <td class="total">
              <strong>{bowler.scoreWithHandicap}</strong>
              <small>
                {bowler.maxScore > bowler.score && (
                  <span>max {bowler.maxScore + bowler.handicap}</span>
                )}
                {earlier && (
                  <span>series {(earlier.get(bowler.number) ?? 0) + bowler.scoreWithHandicap}</span>
                )}
              </small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Boxes({ frame, count }: { frame: FrameFragment; count: number }): VNode {
  return (
    <>
      <span class="balls">
        {Array.from({ length: count }, (_, index) => {
          const { mark = '', split = false } = frame.balls[index] ?? {};
          return (
            <span class="ball">
              <span
                class={split ? 'split' : MARK_CLASSES[mark]}
                title={split ? 'Split' : undefined}
              >
                {mark}
              </span>
            </span>
          );
        })}
      </span>
      <span class="running">{frame.runningTotal}</span>
    </>
  );
}

function noteOn({ withdrawn, handicap, score }: BowlerFragment): VNode | string | null {
  if (withdrawn) return 'withdrawn';
  if (handicap === 0) return null;
  return (
    <>
      <span class="scratch">{score} + </span>hcp {handicap}
    </>
  );
}
