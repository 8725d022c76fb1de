import type { VNode } from 'preact';
import type { BowlerFragment } from '../client/generated.js';
import { Plot } from './plot.js';

export function RunningTotals({ bowlers }: { bowlers: readonly BowlerFragment[] }): VNode {
  const lines = bowlers.map(({ name, frames }, place) => ({
    name,
    place,
    values: [0, ...frames.flatMap((frame) => frame.runningTotal ?? [])],
  }));
  const best = Math.max(100, ...lines.flatMap(({ values }) => values));
  return (
    <Plot
      title="Running totals"
      description="Each bowler’s running total by frame, as on the sheet"
      lines={lines}
      top={Math.ceil(best / 50) * 50}
      step={50}
    />
  );
}
