import type { VNode } from 'preact';
import type { BowlerProfileFragment } from '../client/generated.js';
import { dayIn } from '../ui/text.js';

/** More dots than this would be a smear on a phone. */
const MOST_DOTS = 400;

const mean = (scores: readonly number[]): number =>
  scores.reduce((a, b) => a + b, 0) / scores.length;

/** Each game as a dot, and the running average as a line. */
export function Trend({ days }: { days: BowlerProfileFragment['days'] }): VNode | null {
  const scores = days.flatMap((day) => day.scores);
  const [first, last] = [days[0], days[days.length - 1]];
  if (!first || !last || scores.length < 2) return null;

  // How many games the running average covers.
  const span = Math.min(
    Math.max(10, Math.round(scores.length / 20)),
    Math.floor(scores.length / 2),
  );
  const averageAt = (at: number): number => mean(scores.slice(Math.max(0, at + 1 - span), at + 1));
  const step = Math.ceil(scores.length / MOST_DOTS);
  const shown = scores.map((_, at) => at).filter((at) => (scores.length - 1 - at) % step === 0);
  const bottom = Math.floor(scores.reduce((a, b) => Math.min(a, b), 250) / 50) * 50;
  const top = Math.ceil(scores.reduce((a, b) => Math.max(a, b), bottom + 50) / 50) * 50;
  const x = (at: number): number => 34 + (at / (scores.length - 1)) * 280;
  const y = (score: number): number => 150 - ((score - bottom) / (top - bottom)) * 142;
  const levels = Array.from({ length: (top - bottom) / 50 + 1 }, (_, index) => bottom + index * 50);
  const lately = averageAt(scores.length - 1);
  const change = lately - averageAt(scores.length - 1 - span);

  return (
    <>
      <svg
        class="chart trend"
        viewBox="0 0 320 172"
        role="img"
        aria-label="Each game’s score, and the running average"
      >
        {levels.map((score) => (
          <>
            <line x1={34} x2={314} y1={y(score)} y2={y(score)} />
            <text x={28} y={y(score) + 4} text-anchor="end">
              {score}
            </text>
          </>
        ))}
        {shown.map((at) => (
          <circle cx={x(at)} cy={y(scores[at] ?? 0)} r={scores.length > 60 ? 1.4 : 2.5} />
        ))}
        <polyline
          points={shown
            .filter((at) => at >= span - 1)
            .map((at) => `${x(at)},${y(averageAt(at))}`)
            .join(' ')}
        />
        <text x={34} y={168}>
          {dayIn(first.date)}
        </text>
        <text x={314} y={168} text-anchor="end">
          {dayIn(last.date)}
        </text>
      </svg>
      {span >= 3 && (
        <p>
          The last {span} games average <strong>{lately.toFixed(1)}</strong>, {describe(change)} the{' '}
          {span} before.
        </p>
      )}
    </>
  );
}

function describe(change: number): string {
  const size = Math.abs(change).toFixed(1);
  return size === '0.0' ? 'the same as' : `${change > 0 ? 'up' : 'down'} ${size} on`;
}
