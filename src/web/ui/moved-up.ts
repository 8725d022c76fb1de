/** A list with one item put before the one above it. */
export function movedUp<Item>(list: readonly Item[], at: number): Item[] {
  return [...list.slice(0, at - 1), ...list.slice(at - 1, at + 1).reverse(), ...list.slice(at + 1)];
}
