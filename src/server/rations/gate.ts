import { LRUCache } from 'lru-cache';
import { DESK, Keys, type Caller } from '../../api/keys/keys.js';
import type { Centre } from '../../centre/centre.js';
import { DEFAULTS, type Settings } from '../settings.js';
import { Rate } from './rate.js';
import { Visitor } from './visitor.js';

/** Where both transports learn who is calling. */
export class Gate {
  readonly #keys: Keys | null;
  readonly #visitors = new LRUCache<string, Visitor>({ max: 10_000 });

  constructor(
    private readonly centre: Centre,
    private readonly settings: Settings,
  ) {
    this.#keys = settings.token === undefined ? null : new Keys(settings.token);
  }

  /** Each key at an address is a visitor apart from the crowd there. */
  async visitor(authorization: unknown, address: string): Promise<Visitor> {
    return this.#visitorFor(this.#keys ? await this.#keys.identify(authorization) : DESK, address);
  }

  /** All who have no credentials at an address are one visitor. */
  crowdAt(address: string): Visitor {
    return this.#visitorFor(this.#keys ? null : DESK, address);
  }

  #visitorFor(caller: Caller | null, address: string): Visitor {
    const { centre, settings } = this;
    const id = `${address} ${caller?.scope} ${caller?.readOnly} ${caller?.expiresAt} ${caller?.keyGeneration}`;
    let visitor = this.#visitors.get(id);
    if (!visitor) {
      const { rateLimit = DEFAULTS.rateLimit, private: isPrivate = false, demo } = settings;
      const rate = new Rate(caller === DESK ? Infinity : rateLimit);
      visitor = new Visitor({ centre, keys: this.#keys, isPrivate, isDemo: !!demo, caller }, rate);
      this.#visitors.set(id, visitor);
    }
    return visitor;
  }
}
