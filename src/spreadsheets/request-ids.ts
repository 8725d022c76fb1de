import { hash } from 'node:crypto';
import { keyOf } from '../game/names.js';
import type { PastGame } from './row-games.js';

/**
 * Gives each game of a file the id that it would have in any copy of the file, so that the log
 * refuses it a second time. Ids are stored, so what goes into them must never change.
 */
export class RequestIds {
  readonly #equals = new Map<string, number>();

  next({ name, date, score, card }: PastGame): string {
    const pins = card.map((frame) => frame.map((ball) => ball.pins));
    const digest = hash('sha256', JSON.stringify([keyOf(name), date, score, pins]), 'buffer');
    const game = digest.toString('base64url', 0, 15);
    // Two equal games on one day are still two.
    const ordinal = (this.#equals.get(game) ?? 0) + 1;
    this.#equals.set(game, ordinal);
    return `file:${game}:${ordinal}`;
  }
}
