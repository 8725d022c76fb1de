import { bowlersWinPoints, type Rules } from './league.js';
import type { Column } from './table.js';

interface Figures {
  readonly average: number | null;
  readonly handicap: number | null;
  readonly points: number;
}

/** The columns of a bowler's average and handicap, then `between`, then points. Handicap and points are left out if the league has none. */
export function withLeagueColumns<Row extends Figures>(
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
