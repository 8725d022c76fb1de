import type { VNode } from 'preact';
import type { BowlerFragment } from '../client/generated.js';
import { FRAMES } from '../parts/score-sheet.js';

const COLOURS = ['#e8a317', '#22b894', '#f2695c', '#5b9bf5', '#c07cf0', '#8d99ae'];

/** Twelve bowlers share six colours, so the second six are dashed. */
function lineOf(place: number): Record<string, string | undefined> {
  return {
    stroke: COLOURS[place % COLOURS.length],
    'stroke-dasharray': place < COLOURS.length ? undefined : '6 5',
  };
}

export function Plot({ bowlers }: { bowlers: readonly BowlerFragment[] }): VNode {
  const lines = bowlers.map(({ frames }) => [
    0,
    ...frames.flatMap((frame) => frame.runningTotal ?? []),
  ]);
  const top = Math.max(100, Math.ceil(Math.max(...lines.flat()) / 50) * 50);
  const x = (frame: number): number => 40 + frame * 50;
  const y = (total: number): number => 240 - (total / top) * 228;
  const levels = Array.from({ length: top / 50 + 1 }, (_, index) => index * 50);

  return (
    <section class="panel stack plot">
      <h2>Running totals</h2>
      <svg
        viewBox="0 0 555 268"
        role="img"
        aria-label="Each bowler’s running total by frame, as on the sheet"
      >
        {levels.map((total) => (
          <>
            <line class="level" x1={x(0)} x2={x(10)} y1={y(total)} y2={y(total)} />
            <text x={x(0) - 8} y={y(total) + 4} text-anchor="end">
              {total}
            </text>
          </>
        ))}
        {FRAMES.map((frame) => (
          <text x={x(frame)} y={262} text-anchor="middle">
            {frame}
          </text>
        ))}
        {lines.map((totals, place) => (
          <polyline
            {...lineOf(place)}
            points={totals.map((total, frame) => `${x(frame)},${y(total)}`).join(' ')}
          />
        ))}
      </svg>
      <ul class="row">
        {bowlers.map((bowler, place) => (
          <li key={bowler.number} class="clip">
            <svg width="24" height="10" aria-hidden="true">
              <polyline {...lineOf(place)} points="0,5 20,5" />
            </svg>
            <bdi>{bowler.name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}
