// Each bowler's game that leaderboards rank, by date: once among all games, and once under each of its tags.
import { inProgress, scoreOf, type Game } from '../../game/game.js';
import {
  isRanked,
  placingsOf,
  type Leaderboard,
  type RankedGame,
  type Ranking,
} from '../../game/leaderboard.js';
import { keyOf } from '../../game/names.js';
import { Refusal } from '../../rules/refusal.js';
import { placesFor, type Sql } from '../database.js';
import { gamesChangedBy } from './changes.js';
import type { Index } from './index.js';
import { EARLIEST, LATEST, type Days } from './results.js';

const MAX_RANKED_GAMES = 10_000;
/** No tag has this key, since none is empty. */
const ALL_GAMES = '';

/** The games that a leaderboard is over. */
export interface Contest extends Days {
  readonly tag?: string;
}

export const rankedGamesIndex: Index = {
  table: 'ranked_games',
  create: ({ bigint, text, inKeyOrder }) => [
    `CREATE TABLE ranked_games (
       tag_key ${text} NOT NULL,
       date ${text} NOT NULL,
       position ${bigint} NOT NULL,
       bowler INTEGER NOT NULL,
       name_key TEXT NOT NULL,
       name TEXT NOT NULL,
       score INTEGER NOT NULL,
       handicap INTEGER NOT NULL,
       PRIMARY KEY (tag_key, date, position, bowler)
     ) ${inKeyOrder}`,
  ],

  async update(sql, steps) {
    const changes = gamesChangedBy(steps);
    for (const { before } of changes) {
      if (!before || inProgress(before)) continue;
      const keys = tagKeysOf(before);
      await sql.all(
        `DELETE FROM ranked_games WHERE date = $1 AND position = $2 AND tag_key IN (${placesFor(keys, 3)})`,
        before.date,
        before.startPosition,
        ...keys,
      );
    }
    await sql.insert(
      'ranked_games',
      changes.flatMap(({ after }) => rowsOf(after)),
    );
  },
};

export async function leaderboardIn(
  sql: Pick<Sql, 'all'>,
  asked: Contest & Ranking,
): Promise<Leaderboard> {
  return placingsOf(await rankedGamesIn(sql, asked), asked);
}

/** In the order bowled. It is one statement, so that they all come from one moment. */
async function rankedGamesIn(
  sql: Pick<Sql, 'all'>,
  { tag = ALL_GAMES, from = EARLIEST, to = LATEST }: Contest,
): Promise<RankedGame[]> {
  const games = await sql.all<RankedGame>(
    `SELECT name_key AS key, name, score, handicap FROM ranked_games
     WHERE tag_key = $1 AND date >= $2 AND date <= $3
     ORDER BY date, position, bowler LIMIT ${MAX_RANKED_GAMES + 1}`,
    keyOf(tag),
    from,
    to,
  );
  if (games.length <= MAX_RANKED_GAMES) return games;
  const message = `A leaderboard ranks at most ${MAX_RANKED_GAMES} bowlers’ games. Choose fewer days.`;
  throw new Refusal('LIMIT_EXCEEDED', message);
}

/** Whether `rankedGamesIn` looks at this game. */
export function isInContest(
  game: Game,
  { tag = ALL_GAMES, from = EARLIEST, to = LATEST }: Contest,
): boolean {
  return game.date >= from && game.date <= to && tagKeysOf(game).includes(keyOf(tag));
}

function tagKeysOf({ tags }: Game): string[] {
  return [ALL_GAMES, ...tags.map(keyOf)];
}

function rowsOf(game: Game): object[] {
  if (inProgress(game)) return [];
  const ranked = game.bowlers.filter((bowler) => isRanked(bowler, game));
  return tagKeysOf(game).flatMap((tagKey) =>
    ranked.map((bowler) => ({
      tag_key: tagKey,
      date: game.date,
      position: game.startPosition,
      bowler: bowler.number,
      name_key: keyOf(bowler.name),
      name: bowler.name,
      score: scoreOf(bowler),
      handicap: bowler.handicap,
    })),
  );
}
