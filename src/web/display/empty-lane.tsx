import type { VNode } from 'preact';
import type { Board } from '../scoreboard/outcome.js';
import { useMovedTo } from '../scoreboard/use-moved.js';
import { lanesIn } from '../scoreboard/words.js';
import { Notice } from '../ui/notices.js';

interface Props {
  readonly lane: string;
  readonly connection: number;
  /** The game that this screen showed last. */
  readonly last?: Board;
}

/** Says where the lane's game went, and otherwise how to start one. */
export function EmptyLane({ lane, connection, last }: Props): VNode {
  const lanes = useMovedTo(lane, connection);
  if (lanes?.length) {
    // The same side of the new pair has the same team's sheet.
    const next = lanes[last?.lanes.indexOf(lane) ?? 0] ?? lanes[0];
    return (
      <Notice title={`Moved to ${lanesIn({ lanes })}`}>
        <a href={`/lane/${next}`}>Follow on lane {next}</a>
      </Notice>
    );
  }
  return (
    <Notice title={lanes ? 'Ready to bowl' : 'No one is bowling here'}>
      <p>
        Start a game at the desk, or on <a href={`/lane/${lane}/console`}>this lane’s keypad</a>.
      </p>
    </Notice>
  );
}
