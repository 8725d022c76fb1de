// Each name's latest paper recap in each league, so that names are put in order without reading every total.
import { isDeepStrictEqual } from 'node:util';
import type { League } from '../../league/league.js';
import { latestRecaps } from '../../league/recorded.js';
import type { Index } from './index.js';
import { recapsChangedBy } from './recaps.js';

export const latestRecapsIndex: Index = {
  table: 'latest_recaps',
  create: ({ bigint, text, inKeyOrder }) => [
    `CREATE TABLE latest_recaps (
       name_key ${text} NOT NULL,
       league ${bigint} NOT NULL,
       name TEXT NOT NULL,
       date ${text} NOT NULL,
       position ${bigint} NOT NULL,
       PRIMARY KEY (name_key, league)
     ) ${inKeyOrder}`,
  ],

  async update(sql, steps) {
    for (const { before, after, renames, removed, dated } of recapsChangedBy(steps)) {
      const isSame = renames.length + removed.length + dated.length === 0;
      if (isSame && after.voided === before?.voided) continue;
      const [old, now] = [rowsOf(before), rowsOf(after)];
      for (const key of old.keys()) {
        if (now.has(key)) continue;
        const statement = 'DELETE FROM latest_recaps WHERE name_key = $1 AND league = $2';
        await sql.all(statement, key, after.startPosition);
      }
      const changed = [...now].filter(([key, row]) => !isDeepStrictEqual(row, old.get(key)));
      await sql.insert(
        'latest_recaps',
        changed.map(([key, row]) => ({ name_key: key, league: after.startPosition, ...row })),
        `ON CONFLICT (name_key, league) DO UPDATE
         SET name = excluded.name, date = excluded.date, position = excluded.position`,
      );
    }
  },
};

function rowsOf(league: League | null): ReadonlyMap<string, object> {
  return league && !league.voided ? latestRecaps(league) : new Map();
}
