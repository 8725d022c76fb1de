import { badInput } from '../rules/refusal.js';
import type { Entry } from './entry.js';

/** Before the first entry. */
export const START = `0-${'0'.repeat(17)}`;

/** A cursor holds the entry's time, since after a restore another entry may have the same position. Programs store these. */
export function cursorOf({ position, at }: Entry): string {
  return `${position}-${at.replace(/\D/g, '')}`;
}

export function positionIn(cursor: string): number {
  const [, position] = /^(0|[1-9]\d{0,14})-\d{17}$/.exec(cursor) ?? [];
  if (position) return Number(position);
  throw badInput(`“${cursor.slice(0, 40)}” isn’t a cursor. Give an event’s cursor, unchanged.`);
}
