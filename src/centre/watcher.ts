/** How many updates may wait for a reader that is slow, before it skips to the latest. */
const MOST_FOR_A_SLOW_READER = 64;
/** More may wait when the delay is the node's own, as in a burst of balls. */
const MOST_WAITING = 512;

/** How something stands. A watcher of several things, such as lanes, tells them apart by `key`. */
export interface Snapshot<Value> {
  readonly key: string;
  readonly now: Value;
}

export interface Update<Value> extends Snapshot<Value> {
  /** What this watcher was last given under the same key. */
  readonly seen: Value | undefined;
}

/** One subscription's queue of snapshots. Whoever starts it must end it. */
export class Watcher<Value = unknown> {
  /** Called when there is something new to `take`. */
  onReady: () => void = () => null;
  /** Asked before each update is given out. It throws if the subscriber may no longer have it. */
  check: (update: Update<Value> | undefined) => void = () => null;
  /** What it keeps in memory along with others of its topic, if that may be a lot. */
  keeps?: { readonly shared: object; readonly bytes: number };

  #waiting: Snapshot<Value>[] = [];
  /** How many different things it watches, as far as is known. Each may have one waiting. */
  #keys = 0;
  readonly #seen = new Map<string, Value>();
  readonly #onEnd: (() => void)[] = [];

  constructor(readonly topic: string) {}

  get waiting(): number {
    return this.#waiting.length;
  }

  /** Begins with how things stand. */
  start(snapshots: readonly Snapshot<Value>[]): this {
    this.#waiting = [...snapshots];
    this.#keys = snapshots.length;
    return this;
  }

  /** As `start`, for something that takes a while to read. */
  async startFrom(key: string, read: () => Promise<Value>): Promise<this> {
    try {
      const now = await read();
      // Whatever was pushed meanwhile leads up to the latest with no gap, and `now` may lie among it.
      return this.waiting > 0 ? this : this.start([{ key, now }]);
    } catch (error) {
      this.end();
      throw error;
    }
  }

  push(snapshot: Snapshot<Value>): void {
    this.#waiting.push(snapshot);
    this.#skipIfOver(MOST_WAITING);
    this.onReady();
  }

  take(): Update<Value> | undefined {
    const next = this.#waiting.shift();
    const update = next && { key: next.key, now: next.now, seen: this.#seen.get(next.key) };
    this.check(update);
    if (next?.now) this.#seen.set(next.key, next.now);
    else if (next) this.#seen.delete(next.key);
    return update;
  }

  /** For when the subscriber has kept us waiting. */
  skipIfBehind(): void {
    this.#skipIfOver(MOST_FOR_A_SLOW_READER);
  }

  onEnd(cleanUp: () => void): void {
    this.#onEnd.push(cleanUp);
  }

  end(): void {
    for (const cleanUp of this.#onEnd.splice(0)) cleanUp();
  }

  /** What graphql-js expects of a subscription. Our socket calls `take` itself, in its caller's time. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Update<Value>> {
    try {
      for (;;) {
        const update = this.take();
        if (update) yield update;
        else await new Promise<void>((resolve) => (this.onReady = resolve));
      }
    } finally {
      this.end();
    }
  }

  #skipIfOver(most: number): void {
    if (this.#waiting.length <= most + this.#keys) return;
    // The order is kept, so that a game that changed lanes is never seen going backwards.
    const latest = new Map(this.#waiting.map((snapshot) => [snapshot.key, snapshot]));
    this.#waiting = this.#waiting.filter((snapshot) => latest.get(snapshot.key) === snapshot);
    this.#keys = latest.size;
  }
}
