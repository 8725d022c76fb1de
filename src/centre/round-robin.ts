/** Several queues, served one item from each in turn, so that a long one holds up no other. */
export class RoundRobin<Item> {
  readonly #queues = new Map<string, { items: (Item | undefined)[]; served: number }>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  add(name: string, item: Item): void {
    const queue = this.#queues.get(name);
    if (queue) queue.items.push(item);
    else this.#queues.set(name, { items: [item], served: 0 });
    this.#size++;
  }

  take(): Item | undefined {
    for (const [name, queue] of this.#queues) {
      // `shift` would copy a long array for each item.
      const item = queue.items[queue.served];
      queue.items[queue.served++] = undefined;
      if (queue.served * 2 >= queue.items.length) {
        queue.items.splice(0, queue.served);
        queue.served = 0;
      }
      if (queue.items.length === 0) {
        this.#queues.delete(name);
      } else if (this.#queues.size > 1) {
        // A map keeps the order of insertion, so this sends the queue to the back.
        this.#queues.delete(name);
        this.#queues.set(name, queue);
      }
      this.#size--;
      return item;
    }
    return undefined;
  }

  /** Takes up to `count` items. It stops before one that `mustBeFirst`, which then begins the next lot. */
  takeUpTo(count: number, mustBeFirst?: (item: Item) => boolean): Item[] {
    const taken: Item[] = [];
    for (let next = this.#next(); next && taken.length < count; next = this.#next()) {
      if (taken.length > 0 && mustBeFirst?.(next)) break;
      taken.push(this.take() as Item);
    }
    return taken;
  }

  #next(): Item | undefined {
    const [queue] = this.#queues.values();
    return queue?.items[queue.served];
  }
}
