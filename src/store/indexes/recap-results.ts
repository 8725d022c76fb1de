// The totals on paper recaps, for bowlers' records. A recap's date and its league's voiding are
// joined as they are read, so that putting a season back, or voiding it, rewrites no total.
import { keyOf } from '../../game/names.js';
import type { Index } from './index.js';
import { recapsChangedBy } from './recaps.js';
import { deleteAt } from './results.js';

/** The recaps' totals that count, as a table with the columns of `results` and their league's. */
export const RECAP_RESULTS = `(
  SELECT name_key, date, total.position, bowler, total.name, score,
         leagues.id AS league_id, week, leagues.name AS league_name, tag_key
  FROM recap_totals AS total
  JOIN recap_dates ON recap_dates.position = total.position
  JOIN leagues ON leagues.position = total.league AND voided = 0
) AS recap_results`;

export const recapTotalsIndex: Index = {
  table: 'recap_totals',
  create: ({ bigint, text, inKeyOrder }) => [
    `CREATE TABLE recap_totals (
       name_key ${text} NOT NULL,
       position ${bigint} NOT NULL,
       bowler INTEGER NOT NULL,
       league ${bigint} NOT NULL,
       name TEXT NOT NULL,
       score INTEGER NOT NULL,
       PRIMARY KEY (name_key, position, bowler)
     ) ${inKeyOrder}`,
    'CREATE INDEX recap_totals_by_recap ON recap_totals (position)',
  ],

  async update(sql, steps) {
    for (const { after, removed, renames, added } of recapsChangedBy(steps)) {
      const league = after.startPosition;
      await deleteAt(sql, 'recap_totals', removed);
      for (const { from, to } of renames) {
        const statement =
          'UPDATE recap_totals SET name_key = $1, name = $2 WHERE name_key = $3 AND league = $4';
        await sql.all(statement, keyOf(to), to, from, league);
      }
      const rows = added.flatMap(({ at, totals }) =>
        totals.map(({ name, score }, place) => ({
          name_key: keyOf(name),
          position: at,
          bowler: place + 1,
          league,
          name,
          score,
        })),
      );
      await sql.insert('recap_totals', rows);
    }
  },
};

export const recapDatesIndex: Index = {
  table: 'recap_dates',
  create: ({ bigint, text }) => [
    `CREATE TABLE recap_dates (position ${bigint} PRIMARY KEY, week INTEGER NOT NULL, date ${text} NOT NULL)`,
    'CREATE INDEX recap_dates_by_date ON recap_dates (date, position)',
  ],

  async update(sql, steps) {
    for (const { removed, dated } of recapsChangedBy(steps)) {
      await deleteAt(sql, 'recap_dates', removed);
      const rows = dated.map(({ at, week, date }) => ({ position: at, week, date }));
      await sql.insert(
        'recap_dates',
        rows,
        'ON CONFLICT (position) DO UPDATE SET date = excluded.date',
      );
    }
  },
};
