import type { ComponentChildren, VNode } from 'preact';
import { asText, BYTE_ORDER_MARK, csvOf } from '../../spreadsheets/write-cells.js';
import { saveFile } from '../ui/save-file.js';
import type { Column } from './table.js';

interface Props<Row> {
  readonly title: string;
  /** `name` is the file's name without ".csv". */
  readonly csv: { name: string; columns: readonly Column<Row>[]; rows: readonly Row[] };
  readonly children: ComponentChildren;
}

/** A part of the page whose figures can be downloaded. */
export function Section<Row>({ title, csv, children }: Props<Row>): VNode {
  function download(): void {
    const { name, columns, rows } = csv;
    const cells = rows.map((row) =>
      columns.map(({ value, name }) => (name ? asText(String(value(row) ?? '')) : value(row))),
    );
    const text = csvOf([columns.map(({ heading }) => heading), ...cells]);
    saveFile(`${name}.csv`, new Blob([BYTE_ORDER_MARK, text], { type: 'text/csv' }));
  }

  return (
    <section>
      <div class="heading">
        <h2 class="grow">{title}</h2>
        <button aria-label={`Download ${csv.name}.csv`} onClick={download}>
          CSV
        </button>
      </div>

      {children}
    </section>
  );
}

/** Such as "week-4-results". */
export function fileNameOf(night: { week: number; makeUp: boolean }, what: string): string {
  return `week-${night.week}${night.makeUp ? '-make-up' : ''}-${what}`;
}
