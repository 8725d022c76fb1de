import type { Answer } from './link.js';

/** Turns this program's times into the server's. A pinsetter's computer may not even know the year. */
export class ServerClock {
  /** The server's time less ours. */
  #offset = Infinity;

  /**
   * The server's clock read `now` at some time between the asking and the answer. The offset moves
   * only as far as it must to fit that.
   */
  learn(now: string, { askedAt, answeredAt }: Answer<unknown>): void {
    const [least, most] = [Date.parse(now) - answeredAt, Date.parse(now) + 1 - askedAt];
    this.#offset = Math.max(least, Math.min(most, this.#offset));
  }

  /** In milliseconds since 1970. */
  timeOf(ours: number): number {
    return ours + this.#offset;
  }
}
