// A row for each bowler and game, by name, so that a bowler's record is one scan and reads no game.
import { inProgress, type Game } from '../../game/game.js';
import { keyOf } from '../../game/names.js';
import { resultOf, type Result } from '../../profile/result.js';
import { placesFor, type Sql } from '../database.js';
import { gamesChangedBy, newNamesIn, type GameChange } from './changes.js';
import type { Index } from './index.js';
import { recapsChangedBy, type RecapChanges } from './recaps.js';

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
    // A paper recap's row names its `league` in place of a tag, so that renaming the league changes no row.
    // `league_id` and `week` are there for a league's game on the lanes too.
    `CREATE TABLE results (
       name_key ${text} NOT NULL,
       date ${text} NOT NULL,
       position ${bigint} NOT NULL,
       bowler INTEGER NOT NULL,
       name TEXT NOT NULL,
       tags TEXT NOT NULL,
       league ${bigint},
       league_id TEXT,
       week INTEGER,
       score INTEGER,
       tally TEXT,
       PRIMARY KEY (name_key, date, position, bowler)
     ) ${inKeyOrder}`,
    'CREATE INDEX results_by_game ON results (position)',
    'CREATE INDEX results_of_recaps ON results (name_key, date, position, bowler, league) WHERE league IS NOT NULL',
  ],

  async update(sql, steps) {
    const changes = gamesChangedBy(steps).filter(changesResults);
    const recaps = recapsChangedBy(steps);
    const outdated = changes.flatMap(({ before }) => before?.startPosition ?? []);
    await deleteAt(sql, 'results', [...outdated, ...recaps.flatMap(({ removed }) => removed)]);
    for (const { league, renames } of recaps) {
      for (const { from, to } of renames) {
        const statement =
          'UPDATE results SET name_key = $1, name = $2 WHERE name_key = $3 AND league = $4';
        await sql.all(statement, keyOf(to), to, from, league);
      }
    }
    await sql.insert('results', [
      ...changes.flatMap(({ after }) => rowsOf(after)),
      ...recaps.flatMap(rowsOfRecaps),
    ]);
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

/** An ordinary ball doesn't. */
export function changesResults({ before, after }: GameChange): boolean {
  if (!before || !inProgress(before) || !inProgress(after)) return true;
  const renamed = newNamesIn({ before, after }).length > 0;
  return renamed || before.date !== after.date || before.tags !== after.tags;
}

function rowsOf(game: Game): object[] {
  const { startPosition: position, date, tags, voided, match } = game;
  return (voided ? [] : game.bowlers).map((bowler) =>
    rowOf(
      { position, bowler: bowler.number, leagueId: match?.leagueId, week: match?.week },
      resultOf(bowler, game) ?? { name: bowler.name, date, tags },
    ),
  );
}

function rowsOfRecaps({ league, leagueId, added }: RecapChanges): object[] {
  return added.flatMap(({ at, week, totals }) =>
    totals.map((total, place) =>
      rowOf({ position: at, bowler: place + 1, league, leagueId, week }, { ...total, tags: [] }),
    ),
  );
}

interface Source {
  readonly position: number;
  readonly bowler: number;
  readonly league?: number;
  readonly leagueId?: string;
  readonly week?: number;
}

function rowOf(
  { position, bowler, league, leagueId, week }: Source,
  { name, date, tags, score, tally }: Pick<Result, 'name' | 'date' | 'tags'> & Partial<Result>,
): object {
  return {
    name_key: keyOf(name),
    date,
    position,
    bowler,
    name,
    tags: JSON.stringify(tags),
    league: league ?? null,
    league_id: leagueId ?? null,
    week: week ?? null,
    score: score ?? null,
    tally: tally ? JSON.stringify(tally) : null,
  };
}
