import { keyOf } from '../game/names.js';
import { badInput } from '../rules/refusal.js';
import type { PastGame } from './row-games.js';
import type { Table } from './table.js';

/** Finds rows that a file has twice. */
export class Repeats {
  readonly #first = new Map<string, { place: string; table: Table }>();

  constructor(private readonly tables: readonly Table[]) {}

  /** Two games of a day may well be equal, but two whole series are a row that was pasted twice. */
  warningsFor(games: readonly PastGame[], table: Table): string[] {
    const [game, second] = games;
    if (!game || (!second && this.tables.length === 1)) return [];
    const scores = games.map(({ score }) => score);
    const key = JSON.stringify([keyOf(game.name), game.instant ?? game.date, scores]);
    const first = this.#first.get(key);
    if (!first) this.#first.set(key, { place: game.place, table });
    if (first && second) throw badInput(`${first.place} has the same bowler, day and games.`);
    if (!first || first.table === table) return [];
    return [
      `${first.place} has the same bowler, day and total. Both count, so hide a sheet that is a copy.`,
    ];
  }
}
