import { keyOf } from '../game/names.js';
import { badInput } from '../rules/refusal.js';
import { isPinfallsCsv } from './columns.js';
import type { PastGame } from './row-games.js';
import type { Row } from './rows.js';
import type { Table } from './table.js';

/** Finds games that a file may have twice. */
export class Repeats {
  readonly #series = new Map<string, string>();
  readonly #games = new Map<string, { place: string; table: Table; number?: string }>();

  constructor(private readonly tables: readonly Table[]) {}

  /** Two games of a day may well be equal, but two whole series are a row that was pasted twice. */
  needNewSeries(games: readonly PastGame[]): void {
    const [first, second] = games;
    if (!first || !second) return;
    const key = keyFor(
      first,
      games.map(({ score }) => score),
    );
    const earlier = this.#series.get(key);
    if (earlier) throw badInput(`${earlier} has the same bowler, day and games.`);
    this.#series.set(key, first.place);
  }

  /** Warns of an equal game that is on another sheet, or has the same game number. */
  warningsFor(games: readonly PastGame[], { cells }: Row, table: Table): string[] {
    // Our own CSV numbers each party's games from 1.
    const number = isPinfallsCsv(table.columns) ? undefined : cells[table.gameNumber ?? -1];
    if (this.tables.length === 1 && !number) return [];
    return games.flatMap((game) => {
      const key = keyFor(game, [game.score]);
      const earlier = this.#games.get(key);
      if (!earlier) this.#games.set(key, { place: game.place, table, number });
      const isTwin = earlier && (earlier.table !== table || (number && earlier.number === number));
      if (!isTwin || earlier.place === game.place) return [];
      return `${earlier.place} has the same bowler, day and ${game.score}. Both count, so remove any copy.`;
    });
  }
}

function keyFor({ name, date, instant }: PastGame, scores: readonly number[]): string {
  return JSON.stringify([keyOf(name), instant ?? date, scores]);
}
