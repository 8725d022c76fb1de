// A row for each bowler and game, by name, so that a bowler's record is one scan and reads no game.
import { inProgress, type Game } from '../../game/game.js';
import { keyOf } from '../../game/names.js';
import { isUnnamed } from '../../game/unnamed.js';
import { tagOf } from '../../league/league.js';
import { resultOf, type Result } from '../../profile/result.js';
import type { Sql } from '../database.js';
import { gamesChangedBy, newNamesIn, type GameChange } from './changes.js';
import type { Index } from './index.js';
import { recapsChangedBy, type RecapChanges } from './recaps.js';

const PAGE = 1000;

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
    `CREATE TABLE results (
       name_key ${text} NOT NULL,
       date ${text} NOT NULL,
       position ${bigint} NOT NULL,
       bowler INTEGER NOT NULL,
       name TEXT NOT NULL,
       tags TEXT NOT NULL,
       league ${bigint},
       score INTEGER,
       tally TEXT,
       PRIMARY KEY (name_key, date, position, bowler)
     ) ${inKeyOrder}`,
    'CREATE INDEX results_by_game ON results (position)',
  ],

  async update(sql, steps) {
    const changes = gamesChangedBy(steps).filter(changesResults);
    const recaps = recapsChangedBy(steps);
    const outdated = changes.flatMap(({ before }) => before?.startPosition ?? []);
    for (const position of [...outdated, ...recaps.flatMap(({ removed }) => removed)]) {
      await sql.all('DELETE FROM results WHERE position = $1', position);
    }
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

/** An ordinary ball doesn't. */
function changesResults({ before, after }: GameChange): boolean {
  if (!before || !inProgress(before) || !inProgress(after)) return true;
  const renamed = newNamesIn({ before, after }).length > 0;
  return renamed || before.date !== after.date || before.tags !== after.tags;
}

function rowsOf(game: Game): object[] {
  const { startPosition, date, tags, voided } = game;
  return (voided ? [] : game.bowlers).map((bowler) =>
    rowOf(
      startPosition,
      bowler.number,
      resultOf(bowler, game) ?? { name: bowler.name, date, tags },
    ),
  );
}

function rowsOfRecaps({ league, added }: RecapChanges): object[] {
  return added.flatMap(({ at, totals }) =>
    totals.map((total, place) => rowOf(at, place + 1, { ...total, tags: [] }, league)),
  );
}

function rowOf(
  position: number,
  bowler: number,
  { name, date, tags, score, tally }: Pick<Result, 'name' | 'date' | 'tags'> & Partial<Result>,
  league: number | null = null,
): object {
  return {
    name_key: keyOf(name),
    date,
    position,
    bowler,
    name,
    tags: JSON.stringify(tags),
    league,
    score: score ?? null,
    tally: tally ? JSON.stringify(tally) : null,
  };
}

interface Row {
  readonly date: string;
  readonly position: number;
  readonly bowler: number;
  readonly name: string;
  readonly tags: string;
  readonly league: string | null;
  readonly score: number | null;
  readonly tally: string | null;
}

/** A bowler's results in the order bowled, a page at a time. */
export async function* resultsOf(
  sql: Pick<Sql, 'all'>,
  name: string,
  { from = EARLIEST, to = LATEST }: Days,
): AsyncGenerator<Result[]> {
  if (isUnnamed(name)) return;
  for (let after = { date: from, position: 0, bowler: 0 }; ;) {
    const rows = await sql.all<Row>(
      `SELECT date, position, bowler, name, tags, score, tally,
              (SELECT name FROM leagues WHERE position = results.league) AS league
       FROM results
       WHERE name_key = $1 AND (date, position, bowler) > ($2, $3, $4) AND date <= $5
       ORDER BY date, position, bowler LIMIT ${PAGE}`,
      keyOf(name),
      after.date,
      after.position,
      after.bowler,
      to,
    );
    yield rows.flatMap(resultIn);
    const last = rows[PAGE - 1];
    if (!last) return;
    after = last;
  }
}

function resultIn({ name, date, tags, league, score, tally }: Row): Result | [] {
  if (score === null) return [];
  return {
    name,
    date,
    score,
    tags: league === null ? (JSON.parse(tags) as string[]) : [tagOf({ name: league })],
    tally: JSON.parse(tally ?? 'null') as Result['tally'],
  };
}
