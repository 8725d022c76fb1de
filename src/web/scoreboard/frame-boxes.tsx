import './frame-boxes.css';
import type { VNode } from 'preact';
import type { BoardFragment, FrameFragment } from '../client/generated.js';

const MARK_CLASSES: Record<string, string> = { X: 'strike', '/': 'spare', F: 'foul' };

interface Props {
  readonly frame: FrameFragment;
  readonly rules: BoardFragment['rules'];
}

/** A frame's marks and running total. They go inside an element of class `boxes`. */
export function FrameBoxes({ frame, rules }: Props): VNode {
  const count = frame.number === 10 && rules.scoring === 'TRADITIONAL' ? 3 : 2;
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
