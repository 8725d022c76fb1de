import type { VNode } from 'preact';
import { summaryOf, type Report } from '../../spreadsheets/report.js';
import { MAX_LISTED } from './send-file.js';

/** What a file would add, or has added. */
export function FileReport({ report, isPreview }: { report: Report; isPreview: boolean }): VNode {
  const { reading, sample, voids, slips, rows, rowsRead, added, voided, done } = report;
  return (
    <>
      {reading.map((line) => (
        <p class="quiet">{line}</p>
      ))}
      {isPreview && <Games title="To add" first={sample} count={added} />}
      <Games title={isPreview ? 'To void' : 'Voided'} first={voids} count={voided} />
      {slips.length > 0 && (
        <ul class="slips" aria-label="Slips" tabIndex={0}>
          {slips.map((slip) => (
            <li>{slip}</li>
          ))}
          {slips.length === MAX_LISTED && <li>Mend these to see any more.</li>}
        </ul>
      )}
      {!done && <progress aria-label="Rows read" max={rows} value={rowsRead} />}
      <p role="status">{done && summaryOf(report, isPreview)}</p>
    </>
  );
}

interface GamesProps {
  readonly title: string;
  readonly first: readonly string[];
  readonly count: number;
}

function Games({ title, first, count }: GamesProps): VNode | null {
  if (count === 0) return null;
  return (
    <ul class="sample" aria-label={title} tabIndex={0}>
      <li class="quiet">{title}</li>
      {first.map((game) => (
        <li>{game}</li>
      ))}
      {count > first.length && (
        <li class="quiet">and {(count - first.length).toLocaleString()} more</li>
      )}
    </ul>
  );
}
