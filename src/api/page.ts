import { badInput, type Refusal } from '../rules/refusal.js';
import { ifGiven } from './arguments.js';
import type { PageInfo } from './generated.js';

/** A page of `count` items. If one more than that was found, there is a next page. */
export function pageOf<Item>(
  found: readonly Item[],
  count: number,
  cursorOf: (item: Item) => string,
): { nodes: Item[]; pageInfo: PageInfo } {
  const nodes = found.slice(0, count);
  const endCursor = ifGiven(nodes.at(-1), cursorOf) ?? null;
  return { nodes, pageInfo: { hasNextPage: found.length > count, endCursor } };
}

export function badCursor(): Refusal {
  return badInput('after must be the endCursor of an earlier page.');
}
