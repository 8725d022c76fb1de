// A row for each bowler and game, by name, so that a bowler's record is one scan and reads no game.
import { inProgress, type Game } from '../../game/game.js';
import { keyOf } from '../../game/names.js';
import { resultOf } from '../../profile/result.js';
import { placesFor, type Sql } from '../database.js';
import { gamesChangedBy, newNamesIn, type GameChange } from './changes.js';
import type { Index } from './index.js';

/** SQLite keeps a statement for each length of list. */
const DELETES_AT_ONCE = 64;

export interface Days {
  readonly from?: string;
  readonly to?: string;
}

/** Before and after every date. */
export const [EARLIEST, LATEST] = ['', '9999-99'];

export const resultsIndex: Index = {
  table: 'results',
  create: ({ bigint, text, inKeyOrder }) => [
    // `score` is null until the game counts. The row is there from the start, so that searches find the name.
    `CREATE TABLE results (
       name_key ${text} NOT NULL,
       date ${text} NOT NULL,
       position ${bigint} NOT NULL,
       bowler INTEGER NOT NULL,
       name TEXT NOT NULL,
       tags TEXT NOT NULL,
       league_id TEXT,
       week INTEGER,
       score INTEGER,
       tally TEXT,
       PRIMARY KEY (name_key, date, position, bowler)
     ) ${inKeyOrder}`,
    'CREATE INDEX results_by_game ON results (position)',
  ],

  async update(sql, steps) {
    const changes = gamesChangedBy(steps).filter(changesResults);
    const outdated = changes.flatMap(({ before }) => before?.startPosition ?? []);
    await deleteAt(sql, 'results', outdated);
    await sql.insert(
      'results',
      changes.flatMap(({ after }) => rowsOf(after)),
    );
  },
};

export async function deleteAt(
  sql: Sql,
  table: string,
  positions: readonly number[],
): Promise<void> {
  for (let done = 0; done < positions.length; done += DELETES_AT_ONCE) {
    const some = positions.slice(done, done + DELETES_AT_ONCE);
    await sql.all(`DELETE FROM ${table} WHERE position IN (${placesFor(some)})`, ...some);
  }
}

/** Whether a game's rows must be written again. For an ordinary ball they needn't. */
export function changesResults({ before, after }: GameChange): boolean {
  if (!before || !inProgress(before) || !inProgress(after)) return true;
  const renamed = newNamesIn({ before, after }).length > 0;
  return renamed || before.date !== after.date || before.tags !== after.tags;
}

function rowsOf(game: Game): object[] {
  const { startPosition, date, tags, voided, match } = game;
  return (voided ? [] : game.bowlers).map((bowler) => {
    const result = resultOf(bowler, game);
    return {
      name_key: keyOf(bowler.name),
      date,
      position: startPosition,
      bowler: bowler.number,
      name: bowler.name,
      tags: JSON.stringify(tags),
      league_id: match?.leagueId ?? null,
      week: match?.week ?? null,
      score: result?.score ?? null,
      tally: result?.tally ? JSON.stringify(result.tally) : null,
    };
  });
}
