import { Refusal } from '../../rules/refusal.js';

/** An operation counts once for each whole multiple of this in its cost, and at least once. */
const COST_OF_ONE = 5000;
/** What reading one character of a new document costs, in fields. */
export const COST_OF_A_CHARACTER = 5;

/** Counted apart, so that screens that are coming back don't wait for each other's queries. */
type Counted = 'operations' | 'new subscriptions' | 'new sockets';

/** How much one visitor has asked for in this second. */
export class Rate {
  #secondBegan = 0;
  #counts: Partial<Record<Counted, number>> = {};

  constructor(private readonly limit: number) {}

  /** Counts one more, and refuses one too many. */
  count(what: Counted): void {
    if (this.#add(what, 1) <= this.limit) return;
    const message = `The limit is ${this.limit} ${what} a second from one address. Wait, then retry.`;
    throw new Refusal('RATE_LIMITED', message);
  }

  /** Counts more for work that was costly. If it uses the rate up, it is the next operation that is refused. */
  charge(cost: number, what: Counted = 'operations'): void {
    this.#add(what, Math.max(0, Math.floor(cost / COST_OF_ONE) - 1));
  }

  #add(what: Counted, times: number): number {
    const now = Date.now();
    // The clock may be set back.
    if (Math.abs(now - this.#secondBegan) >= 1000) {
      this.#secondBegan = now;
      this.#counts = {};
    }
    return (this.#counts[what] = (this.#counts[what] ?? 0) + times);
  }
}
