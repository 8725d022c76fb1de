import { Refusal } from '../rules/refusal.js';
import type { Updates } from './feed.js';

const MAX_SUBSCRIPTIONS = 200;

/** One socket's subscriptions. graphql-ws can lose track of one whose id is used again at once. */
export class Subscribed {
  readonly #byId = new Map<string, Updates | null>();

  /** Takes a place for a subscription that is starting. `running` is what graphql-ws has under way. */
  reserve(id: string, running: object): void {
    for (const other of this.#byId.keys()) if (!(other in running)) this.#end(other);
    this.#end(id);
    if (this.#byId.size >= MAX_SUBSCRIPTIONS) {
      throw new Refusal(
        'LIMIT_EXCEEDED',
        `A socket can have at most ${MAX_SUBSCRIPTIONS} subscriptions.`,
      );
    }
    this.#byId.set(id, null);
  }

  start(id: string, updates: Updates): void {
    this.#end(id);
    this.#byId.set(id, updates);
  }

  endAll(): void {
    for (const id of this.#byId.keys()) this.#end(id);
  }

  #end(id: string): void {
    void this.#byId.get(id)?.return?.();
    this.#byId.delete(id);
  }
}
