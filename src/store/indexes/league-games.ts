// As much of each league's games as its figures need, so that a season is one scan and reads no game.
import type { MatchGame } from '../../league/season.js';
import { seasonChangeIn } from '../../log/season-change.js';
import type { Sql } from '../database.js';
import type { Index } from './index.js';

const PAGE = 250;

export const leagueGamesIndex: Index = {
  table: 'league_games',
  create: ({ bigint }) => [
    `CREATE TABLE league_games (
       league_id TEXT NOT NULL,
       position ${bigint} NOT NULL,
       game TEXT NOT NULL,
       PRIMARY KEY (league_id, position)
     )`,
  ],

  update(sql, steps) {
    const rows = new Map<number, object>();
    for (const change of steps.map(seasonChangeIn)) {
      if (!change || !('game' in change)) continue;
      const position = change.game.startPosition;
      rows.set(position, {
        league_id: change.leagueId,
        position,
        game: JSON.stringify(change.game),
      });
    }
    const replacing = 'ON CONFLICT (league_id, position) DO UPDATE SET game = excluded.game';
    return sql.insert('league_games', [...rows.values()], replacing);
  },
};

export async function gamesOfLeague(sql: Pick<Sql, 'all'>, leagueId: string): Promise<MatchGame[]> {
  const games: MatchGame[] = [];
  for (;;) {
    const rows = await sql.all<{ game: string }>(
      `SELECT game FROM league_games WHERE league_id = $1 AND position > $2 ORDER BY position LIMIT ${PAGE}`,
      leagueId,
      games.at(-1)?.startPosition ?? 0,
    );
    games.push(...rows.map(({ game }) => JSON.parse(game) as MatchGame));
    if (rows.length < PAGE) return games;
  }
}
