/** Waits longer after each failure, and by a random amount, so that a crowd doesn't all ask again at once. */
export function backOff(tries: number): Promise<void> {
  const ms = Math.min(250 * 2 ** tries, 2500) * (1 + Math.random());
  return new Promise((resolve) => setTimeout(resolve, ms));
}
