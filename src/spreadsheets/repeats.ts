import { keyOf } from '../game/names.js';
import { badInput } from '../rules/refusal.js';
import type { PastGame } from './row-games.js';

/** Two games of a day may well be equal, but two whole series are a row that was pasted twice. */
export class Repeats {
  readonly #places = new Map<string, string>();

  needNew(games: readonly PastGame[]): void {
    const [first, second] = games;
    if (!first || !second) return;
    const scores = games.map(({ score }) => score);
    const key = JSON.stringify([keyOf(first.name), first.instant ?? first.date, scores]);
    const earlier = this.#places.get(key);
    if (earlier) throw badInput(`${earlier} has the same bowler, day and games.`);
    this.#places.set(key, first.place);
  }
}
