import { asText, BYTE_ORDER_MARK, csvOf } from '../../spreadsheets/write-cells.js';
import type { Column } from './table.js';

export function fileOf<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Blob {
  const cells = rows.map((row) =>
    columns.map(({ value, name }) => (name ? asText(String(value(row) ?? '')) : value(row))),
  );
  const headings = columns.map(({ heading }) => heading);
  return new Blob([BYTE_ORDER_MARK, csvOf([headings, ...cells])], { type: 'text/csv' });
}
