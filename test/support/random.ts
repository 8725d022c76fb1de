/** Numbers from 0 to 1, the same for the same seed. */
export function seeded(seed) {
  let state = 1 + ((seed * 2_654_435_761) % 2_147_483_646);
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  return Object.assign(random, { pick: (items) => items[Math.floor(random() * items.length)] });
}
