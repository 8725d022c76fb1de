import type { VNode } from 'preact';
import type { Report } from '../../spreadsheets/report.js';
import { gamesIn } from '../scoreboard/words.js';

/** What a file would add, or has added. */
export function FileReport({ report, isPreview }: { report: Report; isPreview: boolean }): VNode {
  const { reading, sample, slips, rows, rowsRead, added, badRows, done } = report;
  return (
    <>
      {isPreview && reading.map((line) => <p class="quiet">{line}</p>)}
      {isPreview && sample.length > 0 && (
        <ul class="sample" aria-label="The first games">
          {sample.map((game) => (
            <li>{game}</li>
          ))}
          {added > sample.length && (
            <li class="quiet">and {(added - sample.length).toLocaleString()} more</li>
          )}
        </ul>
      )}
      {slips.length > 0 && (
        <ul class="slips" aria-label="Slips" tabIndex={0}>
          {slips.map((slip) => (
            <li>{slip}</li>
          ))}
          {badRows > slips.length && <li>Mend these to see the rest.</li>}
        </ul>
      )}
      {!done && <progress aria-label="Rows read" max={rows} value={rowsRead} />}
      <p role="status">{done && summaryOf(report, isPreview)}</p>
    </>
  );
}

function summaryOf(
  { added, alreadyThere, passedOver, badRows }: Report,
  isPreview: boolean,
): string {
  const rows = (count: number): string =>
    count === 1 ? '1 row' : `${count.toLocaleString()} rows`;
  const parts = [
    isPreview ? `${gamesIn(added)} to add.` : `Added ${gamesIn(added)}.`,
    alreadyThere > 0 && `${gamesIn(alreadyThere)} already here.`,
    passedOver > 0 && `${rows(passedOver)} with no result.`,
    badRows > 0 && `${rows(badRows)} left out.`,
  ];
  return parts.filter(Boolean).join(' ');
}
