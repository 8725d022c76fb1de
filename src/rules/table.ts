import { writeBall } from './frame.js';
import type { Frame } from './scoring.js';

/** Three lines of equal width: frame numbers, marks and running totals. */
export function drawTable(frames: readonly Frame[]): string[] {
  const columns = frames.map((frame) => {
    const marks = frame.balls.map(writeBall).join(' ');
    const width = Math.max(marks.length, frame.number === 10 ? 5 : 3);
    return [
      String(frame.number).padStart(width),
      marks.padStart(width),
      String(frame.runningTotal ?? '').padStart(width),
    ];
  });
  return [0, 1, 2].map((line) => `| ${columns.map((column) => column[line]).join(' | ')} |`);
}
