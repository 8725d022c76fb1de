import type { Answer } from './link.js';

/** Turns this program's times into the server's. A pinsetter's computer may not even know the year. */
export class ServerClock {
  /** The server's time less ours. */
  #offset = Infinity;

  /** The server said `now` between asking and answering. So a slow answer tells little, and changes little. */
  learn(now: string, { askedAt, answeredAt }: Answer<unknown>): void {
    const [least, most] = [Date.parse(now) - answeredAt, Date.parse(now) + 1 - askedAt];
    this.#offset = Math.max(least, Math.min(most, this.#offset));
  }

  /** In milliseconds since 1970. */
  timeOf(ours: number): number {
    return ours + this.#offset;
  }
}
