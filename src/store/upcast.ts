// A game in format 1 has no date. It is given one once, since the server's time zone may change later.
import { dayOf } from '../game/date.js';
import type { Entry } from '../log/entry.js';
import type { Sql } from './database.js';
import { FORMAT } from './format.js';
import { eventIn } from './log.js';

export function upcast<Old extends Pick<Entry, 'at' | 'event'>>(entry: Old): Old {
  const { at, event } = entry;
  if (event.type !== 'GameStarted' || event.date) return entry;
  return { ...entry, event: { ...event, date: dayOf(new Date(at)) } };
}

/** Upcasts the stored entries after one position, as far as another. */
export async function upcastStored(sql: Sql, after: number, until: number): Promise<void> {
  const rows = await sql.all<{ position: number; at: string; event: string }>(
    'SELECT position, at, event FROM events WHERE position > $1 AND position <= $2 AND version = 1 AND format = 1',
    after,
    until,
  );
  for (const { position, at, event } of rows) {
    const dated = JSON.stringify(upcast({ at, event: eventIn({ position, event }) }).event);
    await sql.all(
      'UPDATE events SET event = $1, format = $2 WHERE position = $3',
      dated,
      FORMAT,
      position,
    );
  }
}
