import type { Entry } from '../game/events.js';
import type { Step } from '../game/step.js';
import type { Sql } from './database.js';
import { relisting } from './lists.js';
import { FORMAT } from './migrations.js';

/** Adds entries to the log, and brings the indexes along in the same transaction. */
export async function append(sql: Sql, steps: readonly Step[]): Promise<void> {
  await sql.insert(
    'events',
    steps.map((step) => rowOf(step.entry)),
  );
  for (const step of steps) {
    await indexLanes(sql, step);
    await indexLists(sql, step);
  }
}

function rowOf(entry: Entry): object {
  return {
    position: entry.position,
    game_id: entry.gameId,
    version: entry.version,
    at: entry.at,
    scope: entry.scope,
    format: FORMAT,
    request_id: entry.requestId,
    request_hash: entry.requestHash,
    event: JSON.stringify(entry.event),
  };
}

async function indexLanes(sql: Sql, { entry, lanes }: Step): Promise<void> {
  if (!['GameStarted', 'GameMoved', 'LaneCleared'].includes(entry.event.type)) return;
  for (const { id, game } of lanes) {
    await sql.all('DELETE FROM lanes WHERE id = $1', id);
    if (game) await sql.insert('lanes', [{ id, game_id: game.id }]);
  }
}

async function indexLists(sql: Sql, { before, game }: Step): Promise<void> {
  if (!game) return;
  const position = game.startPosition;
  const { off, on } = relisting(before, game);
  if (off.length > 0) {
    await sql.all('DELETE FROM listings WHERE list = ANY($1) AND position = $2', off, position);
  }
  if (on.length > 0) {
    await sql.insert(
      'listings',
      on.map((list) => ({ list, position })),
    );
  }
}
