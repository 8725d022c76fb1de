/** The first item that is the same as an earlier one, or has the same id. */
export function repeatedIn<Item>(
  items: readonly Item[],
  idOf: (item: Item) => unknown = (item) => item,
): Item | undefined {
  const seen = new Set();
  for (const item of items) {
    const id = idOf(item);
    if (seen.has(id)) return item;
    seen.add(id);
  }
  return undefined;
}
