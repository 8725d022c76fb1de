// A row for each bowler and game, by name, so that a bowler's record is one scan and reads no game.
import { inProgress, type Game } from '../../game/game.js';
import { keyOf } from '../../game/names.js';
import { isUnnamed } from '../../game/unnamed.js';
import { resultOf, type Result } from '../../profile/result.js';
import type { Sql } from '../database.js';
import { gamesChangedBy, newNamesIn, type GameChange } from './changes.js';
import type { Index } from './index.js';
import { recapsChangedBy } from './recaps.js';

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
    `CREATE TABLE results (
       name_key ${text} NOT NULL,
       date ${text} NOT NULL,
       position ${bigint} NOT NULL,
       bowler INTEGER NOT NULL,
       name TEXT NOT NULL,
       tags TEXT NOT NULL,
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
    for (const position of [...outdated, ...recaps.keys()]) {
      await sql.all('DELETE FROM results WHERE position = $1', position);
    }
    await sql.insert('results', [
      ...changes.flatMap(({ after }) => rowsOf(after)),
      ...[...recaps].flatMap(([position, results]) =>
        results.map((result, at) => rowOf(position, at + 1, result)),
      ),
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

function rowOf(
  position: number,
  bowler: number,
  { name, date, tags, score, tally }: Pick<Result, 'name' | 'date' | 'tags'> & Partial<Result>,
): object {
  return {
    name_key: keyOf(name),
    date,
    position,
    bowler,
    name,
    tags: JSON.stringify(tags),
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
      `SELECT date, position, bowler, name, tags, score, tally FROM results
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

function resultIn({ name, date, tags, score, tally }: Row): Result | [] {
  if (score === null) return [];
  return {
    name,
    date,
    score,
    tags: JSON.parse(tags) as string[],
    tally: JSON.parse(tally ?? 'null') as Result['tally'],
  };
}
