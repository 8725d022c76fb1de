import { bowlersWinPoints, type Rules } from './outline.js';
import type { Column } from './table.js';

interface Figures {
  readonly average: number | null;
  readonly handicap: number | null;
  readonly points: number;
}

/** A bowler's average, then `between`, with handicap and points if the league has them. */
export function figuresAround<Row extends Figures>(
  rules: Rules,
  between: readonly Column<Row>[],
): Column<Row>[] {
  const columns: (Column<Row> | false)[] = [
    { heading: 'Average', short: 'Avg', value: ({ average }) => average },
    rules.handicap !== null && {
      heading: 'Handicap',
      short: 'Hdcp',
      value: ({ handicap }) => handicap,
    },
    ...between,
    bowlersWinPoints(rules) && { heading: 'Points', short: 'Pts', value: ({ points }) => points },
  ];
  return columns.filter((column) => column !== false);
}
