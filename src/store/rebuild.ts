// Builds the indexes from the log, for an import or an upgrade. The table `rebuild` says how far it has got.
import { setTimeout } from 'node:timers/promises';
import type { Sql, Write } from './database.js';
import { emptyIndexes, updateIndexes } from './indexes/all.js';
import { gamesOnLanes } from './indexes/lanes.js';
import { Log } from './log.js';
import { Replay } from './replay.js';
import { upcastStored } from './upcast.js';

/** Few enough to stay well inside PostgreSQL's time-outs. */
const CHUNK = 2000;

export type OnProgress = (done: number, all: number) => void;

export async function beginRebuild(sql: Sql): Promise<void> {
  await emptyIndexes(sql);
  await sql.all('DELETE FROM rebuild');
  await sql.insert('rebuild', [{ position: 0 }]);
}

export async function isRebuilding(sql: Pick<Sql, 'all'>): Promise<boolean> {
  return (await checkpointIn(sql)) !== undefined;
}

/** Indexes a chunk in each `write`. Several nodes may do this at once. */
export async function finishRebuild(write: Write, onProgress: OnProgress): Promise<void> {
  let replay = new Replay();

  async function indexChunk(sql: Sql): Promise<'more' | 'done'> {
    const log = new Log(sql);
    const checkpoint = await checkpointIn(sql);
    if (checkpoint === undefined) return 'done';
    if (checkpoint !== replay.position) {
      replay = await Replay.from(checkpoint, (await gamesOnLanes(sql)).gameIds, log);
    }
    await upcastStored(sql, checkpoint, checkpoint + CHUNK);
    const steps = await replay.readPage(log, CHUNK);
    if (steps.length === 0) {
      await sql.all('DELETE FROM rebuild');
      return 'done';
    }
    await updateIndexes(sql, steps);
    await sql.all('UPDATE rebuild SET position = $1', replay.position);
    onProgress(replay.position, await log.length());
    return 'more';
  }

  // The pause lets another process that is waiting for SQLite's lock have it.
  while ((await write(indexChunk)) === 'more') await setTimeout(2);
}

async function checkpointIn(sql: Pick<Sql, 'all'>): Promise<number | undefined> {
  const [row] = await sql.all<{ position: number }>('SELECT position FROM rebuild');
  return row?.position;
}
