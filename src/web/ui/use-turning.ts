import { useTick } from '../client/use-tick.js';

const TURN_MS = 10_000;

interface Turning<Item> {
  readonly pages: readonly (readonly Item[])[];
  readonly shown: number;
  /** Such as "2 of 5", or empty when all of it fits. */
  readonly label: string;
}

/** Shares a list out evenly among pages, and turns them, since no one touches a TV. */
export function useTurning<Item>(items: readonly Item[], most: number): Turning<Item> {
  const count = Math.max(1, Math.ceil(items.length / most));
  const startOf = (page: number): number => Math.ceil((page * items.length) / count);
  const shown = useTick(TURN_MS) % count;
  return {
    pages: Array.from({ length: count }, (_, at) => items.slice(startOf(at), startOf(at + 1))),
    shown,
    label: count > 1 ? `${shown + 1} of ${count}` : '',
  };
}
