import type { Step } from '../../log/step.js';
import type { Sql } from '../database.js';
import { lanesIndex } from './lanes.js';
import { latestRecapsIndex } from './latest-recaps.js';
import { leagueGamesIndex } from './league-games.js';
import { leagueNamesIndex } from './league-names.js';
import { leaguesIndex } from './leagues.js';
import { listsIndex } from './lists.js';
import { namesIndex } from './names.js';
import { rankedGamesIndex } from './ranked-games.js';
import { recapDatesIndex, recapTotalsIndex } from './recap-results.js';
import { resultTagsIndex } from './result-tags.js';
import { resultsIndex } from './results.js';
import { revocationsIndex } from './revocations.js';

const INDEXES = [
  lanesIndex,
  listsIndex,
  resultsIndex,
  resultTagsIndex,
  rankedGamesIndex,
  recapTotalsIndex,
  recapDatesIndex,
  latestRecapsIndex,
  namesIndex,
  leaguesIndex,
  leagueGamesIndex,
  leagueNamesIndex,
  revocationsIndex,
];

export async function emptyIndexes(sql: Sql): Promise<void> {
  for (const index of INDEXES) {
    await sql.all(`DROP TABLE IF EXISTS ${index.table}`);
    for (const statement of index.create(sql)) await sql.all(statement);
  }
}

export async function updateIndexes(sql: Sql, steps: readonly Step[]): Promise<void> {
  for (const index of INDEXES) await index.update(sql, steps);
}
