// Which game is on each lane, so that a node can start without reading the whole log.
import type { Sql } from '../database.js';
import type { Index } from './index.js';

/** The types of event that can change which game is on a lane. */
export const LANE_EVENTS = ['GameStarted', 'GameMoved', 'LaneCleared'];

export const lanesIndex: Index = {
  table: 'lanes',
  create: () => ['CREATE TABLE lanes (id TEXT PRIMARY KEY, game_id TEXT NOT NULL)'],

  async update(sql, steps) {
    const changed = steps
      .filter(({ entry }) => LANE_EVENTS.includes(entry.event.type))
      .flatMap((step) => step.lanes);
    const latest = new Map(changed.map(({ id, game }) => [id, game]));
    for (const id of latest.keys()) await sql.all('DELETE FROM lanes WHERE id = $1', id);
    const rows = [...latest].flatMap(([id, game]) => (game ? { id, game_id: game.id } : []));
    await sql.insert('lanes', rows);
  },
};

/** The games on lanes, and the log's last position at that very moment. */
export async function gamesOnLanes(
  sql: Pick<Sql, 'all'>,
): Promise<{ position: number; gameIds: string[] }> {
  const rows = await sql.all<{ position: number | null; gameId: string | null }>(
    `SELECT position, game_id AS "gameId"
     FROM (SELECT MAX(position) AS position FROM events) AS head LEFT JOIN lanes ON TRUE`,
  );
  return { position: rows[0]?.position ?? 0, gameIds: rows.flatMap((row) => row.gameId ?? []) };
}
