/** Reads lanes as people list them, such as "1-4, 9, 10". */
export function readLaneList(text: string): string[] {
  const items = text.replace(/\s*–\s*|\s+(-|to)\s+/g, '-').split(/[\s,;&]+/);
  return items.flatMap((item) => {
    const [, first, last] = (/^(\d{1,3})-(\d{1,3})$/.exec(item) ?? []).map(Number);
    if (first === undefined || last === undefined) return item && item !== 'and' ? item : [];
    return Array.from({ length: Math.abs(last - first) + 1 }, (_, at) =>
      String(Math.min(first, last) + at),
    );
  });
}

/** The first of the centre's, or numbers from 1 if it lists too few. */
export function suggestLanes(centres: readonly string[], needed: number): string {
  if (centres.length < needed) return `1-${needed}`;
  const lanes = centres.slice(0, needed);
  const range = `${lanes[0]}-${lanes[needed - 1]}`;
  return readLaneList(range).join() === lanes.join() ? range : lanes.join(', ');
}
