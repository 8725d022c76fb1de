import { setImmediate } from 'node:timers/promises';
import type { Sql } from './database.js';
import { emptyIndexes, updateIndexes } from './indexes/all.js';
import { Log } from './log.js';
import { Replay } from './replay.js';
import { upcastStored } from './upcast.js';

const PAGE = 2000;

export type OnProgress = (done: number, all: number) => void;

/** Builds the indexes afresh, for an import or an upgrade. It throws at an entry that can't be replayed. */
export async function rebuildIndexes(sql: Sql, onProgress: OnProgress): Promise<Replay> {
  const [log, replay] = [new Log(sql), new Replay()];
  const length = await log.length();
  await emptyIndexes(sql);
  while (replay.position < length) {
    await upcastStored(sql, replay.position, replay.position + PAGE);
    await updateIndexes(sql, await replay.readPage(log, PAGE));
    onProgress(replay.position, length);
    // SQLite never waits, so without this the progress wouldn't be shown until the end.
    await setImmediate();
  }
  return replay;
}
