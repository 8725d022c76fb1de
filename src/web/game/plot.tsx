import type { VNode } from 'preact';
import { FRAMES } from '../scoreboard/score-sheet.js';

const COLOURS = ['#e8a317', '#22b894', '#f2695c', '#5b9bf5', '#c07cf0', '#8d99ae'];

/** There are six colours, so the second six sides are dashed, and any more are dotted. */
function strokeOf(place: number): Record<string, string | undefined> {
  return {
    stroke: COLOURS[place % COLOURS.length],
    'stroke-dasharray': ['none', '6 5'][Math.floor(place / COLOURS.length)] ?? '2 4',
  };
}

export interface Line {
  readonly name: string;
  /** Its side's place on the sheet, which gives it one colour in every plot. */
  readonly place: number;
  /** Before the first frame, and after each. */
  readonly values: readonly number[];
  readonly note?: string;
}

interface Props {
  readonly title: string;
  readonly description: string;
  readonly lines: readonly Line[];
  /** The value at the top, and between one level and the next. */
  readonly top: number;
  readonly step: number;
  readonly unit?: string;
}

/** Lines through the ten frames. */
export function Plot({ title, description, lines, top, step, unit }: Props): VNode {
  const x = (frame: number): number => 45 + frame * 50;
  const y = (value: number): number => 240 - (value / top) * 228;
  const levels = Array.from({ length: top / step + 1 }, (_, index) => index * step);

  return (
    <section class="panel stack plot chart">
      <h2>{title}</h2>
      <svg viewBox="0 0 560 268" font-size="13" role="img" aria-label={description}>
        {levels.map((level) => (
          <>
            <line x1={x(0)} x2={x(10)} y1={y(level)} y2={y(level)} />
            <text x={x(0) - 8} y={y(level) + 4} text-anchor="end">
              {level}
              {unit}
            </text>
          </>
        ))}
        {FRAMES.map((frame) => (
          <text x={x(frame)} y={262} text-anchor="middle">
            {frame}
          </text>
        ))}
        {lines.map(({ values, place }) => (
          <polyline
            {...strokeOf(place)}
            points={values.map((value, frame) => `${x(frame)},${y(value)}`).join(' ')}
          />
        ))}
      </svg>
      <ul class="row">
        {lines.map(({ name, note, place }) => (
          <li class="clip">
            <svg width="24" height="10" aria-hidden="true">
              <polyline {...strokeOf(place)} points="0,5 20,5" />
            </svg>
            <bdi>{name}</bdi>
            {note && <span class="quiet"> {note}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
