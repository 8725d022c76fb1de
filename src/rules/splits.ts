//  7 8 9 10
//   4 5 6
//    2 3
//     1

/** Each pin with the two diagonally behind it. */
const TRIANGLES = [
  [1, 2, 3],
  [2, 4, 5],
  [3, 5, 6],
  [4, 7, 8],
  [5, 8, 9],
  [6, 9, 10],
] as const;

const SLEEPERS = [
  [2, 8],
  [3, 9],
] as const;

const NEIGHBOURS: readonly (readonly [number, number])[] = [
  ...TRIANGLES.flatMap(([ahead, left, right]) => [[ahead, left] as const, [ahead, right] as const]),
  ...SLEEPERS,
];

/** Whether the pins left by a rack's first ball are a split. */
export function isSplit(leave: readonly number[]): boolean {
  const up = new Set(leave);
  if (up.has(1) || up.size < 2) return false;
  const gapAhead = TRIANGLES.some(
    ([ahead, left, right]) => up.has(left) && up.has(right) && !up.has(ahead),
  );
  return gapAhead || !isOneGroup(up);
}

function isOneGroup(up: ReadonlySet<number>): boolean {
  const group = new Set([Math.min(...up)]);
  // A set's iterator also visits what is added on the way.
  for (const pin of group) {
    for (const [a, b] of NEIGHBOURS) {
      if (a === pin && up.has(b)) group.add(b);
      if (b === pin && up.has(a)) group.add(a);
    }
  }
  return group.size === up.size;
}
