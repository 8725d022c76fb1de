import { RateLimiterMemory } from 'rate-limiter-flexible';
import { DESK, Keys, type Caller } from '../api/caller.js';
import type { Context } from '../api/context.js';
import type { Centre } from '../centre/centre.js';
import { Refusal } from '../rules/refusal.js';
import { DEFAULT_RATE_LIMIT, type Settings } from './settings.js';

/** An operation counts once for each whole multiple of this in its cost, and at least once. */
const COST_OF_ONE = 5000;

type Counted = 'operations' | 'new sockets';

/** A client at one address. */
export interface Visitor {
  readonly context: Context;
  /** Counts one operation or one new socket, and refuses one too many. */
  admit(what: Counted): Promise<void>;
}

/** Where both transports learn who is calling, and whether they call too often. */
export class Gate {
  readonly #keys: Keys | null;
  readonly #rate: number;
  readonly #limiter: RateLimiterMemory;

  constructor(
    private readonly centre: Centre,
    private readonly settings: Settings,
  ) {
    this.#keys = settings.token === undefined ? null : new Keys(settings.token);
    this.#rate = settings.rateLimit ?? DEFAULT_RATE_LIMIT;
    // An address is forgotten after its second, so this stays small.
    this.#limiter = new RateLimiterMemory({ points: this.#rate, duration: 1 });
  }

  async visitor(authorization: unknown, address: string): Promise<Visitor> {
    const caller: Caller | null = this.#keys ? await this.#keys.identify(authorization) : DESK;
    const count = (what: Counted, times: number): Promise<void> =>
      caller === DESK ? Promise.resolve() : this.#count(what, address, times);
    const charge = (cost: number): Promise<void> =>
      count('operations', Math.max(0, Math.floor(cost / COST_OF_ONE) - 1));
    const isPrivate = this.settings.private ?? false;
    return {
      context: { centre: this.centre, keys: this.#keys, isPrivate, caller, charge },
      admit: (what) => count(what, 1),
    };
  }

  /** It takes the same steps for any count, so that balls sent together on a socket keep their order. */
  async #count(what: Counted, address: string, times: number): Promise<void> {
    const { consumedPoints } = await this.#limiter.penalty(`${what} ${address}`, times);
    // Whatever arrives while there is any allowance left goes through, however costly.
    if (times === 0 || consumedPoints - times < this.#rate) return;
    const message = `The limit is ${this.#rate} ${what} a second from one address. Wait, then retry.`;
    throw new Refusal('RATE_LIMITED', message);
  }
}
