import type { ComponentChildren, VNode } from 'preact';

/** One column of a table, on screen and as CSV. */
export interface Column<Row> {
  readonly heading: string;
  /** The heading where room is short. */
  readonly short?: ComponentChildren;
  readonly value: (row: Row) => string | number | null | undefined;
  /** Draws the cell in a column of names. Such a column takes the width that figures leave, and is text in the CSV. */
  readonly name?: (row: Row) => ComponentChildren;
}

interface Props<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  /** The rows of a group stay together on paper. */
  readonly groups: readonly (readonly Row[])[];
  /** On a phone, each name has a line to itself above its figures. */
  readonly stacked?: boolean;
  /** A footer. */
  readonly children?: ComponentChildren;
}

export function Table<Row>({ label, columns, groups, stacked, children }: Props<Row>): VNode {
  const rowHeading = columns.find(({ name }) => name);
  return (
    // A table that is too wide, as with enlarged text, scrolls in this box, so the keyboard must be able to reach it.
    <div class="figures" role="group" aria-label={label} tabIndex={0}>
      <table
        aria-label={label}
        class={stacked ? 'stacked' : undefined}
        style={{ '--figures': columns.length - 1 }}
      >
        <thead>
          <tr>
            {columns.map(({ heading, short, name }) => (
              <th scope="col" class={name && 'name'}>
                {short ? <abbr title={heading}>{short}</abbr> : heading}
              </th>
            ))}
          </tr>
        </thead>
        {groups.map((rows) => (
          <tbody>
            {rows.map((row) => (
              <tr>
                {columns.map((column) =>
                  column === rowHeading ? (
                    <th scope="row" class="name">
                      {column.name?.(row)}
                    </th>
                  ) : (
                    <td class={column.name && 'name'}>{column.name?.(row) ?? column.value(row)}</td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        ))}
        {children && <tfoot>{children}</tfoot>}
      </table>
    </div>
  );
}

/** A column for each game of a match, and one for the series. */
export function gameColumns<Row>(
  games: number,
  scoresOf: (row: Row) => readonly (number | null)[],
  seriesOf: (row: Row) => number | null,
): Column<Row>[] {
  return [
    ...Array.from({ length: games }, (_, at) => ({
      heading: `Game ${at + 1}`,
      short: `G${at + 1}`,
      value: (row: Row) => scoresOf(row)[at],
    })),
    { heading: 'Total', value: seriesOf },
  ];
}
