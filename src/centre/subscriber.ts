const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** How something stands. A subscriber to several things, such as lanes, tells them apart by `id`. */
export interface Snapshot<Value> {
  readonly id: string;
  readonly now: Value;
}

export interface Update<Value> extends Snapshot<Value> {
  /** What this subscriber was last given under the same id. */
  readonly seen?: Value;
}

/** What limits a subscriber. Null for one whom nothing does. */
export type Rights<Value> = {
  readonly expiresAt: number;
  /** Throws if they may no longer watch, or may not have the update that is next. */
  check(next: Snapshot<Value> | undefined): void;
} | null;

export interface Receiver<Value> {
  resolve(result: IteratorResult<Update<Value>>): void;
  reject(refusal: unknown): void;
}

const DONE = { done: true, value: undefined } as const;

/** One subscription's updates, as an async iterator. A generator's `return` would wait for the next ball. */
export abstract class Subscriber<Value = unknown> implements AsyncIterableIterator<Update<Value>> {
  /** Those who have asked for the next update, and had no answer yet. */
  readonly #receivers: Receiver<Value>[] = [];
  readonly #expiry?: NodeJS.Timeout;
  #hasEnded = false;

  constructor(
    readonly topic: string,
    private readonly rights: Rights<Value>,
    private readonly onEnd: () => void,
  ) {
    const left = (rights?.expiresAt ?? Infinity) - Date.now() + 10;
    // A quiet subscription ends with its key too. The timer repeats, in case the clock is set back.
    if (left <= LONGEST_TIMER_MS) this.#expiry = setInterval(() => this.deliver(), left);
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** Its queue, if it keeps one. */
  get waiting(): readonly Snapshot<Value>[] {
    return [];
  }

  /** The next update, if one is ready. If none is, `deliver` must be called once one may be. */
  protected abstract take(): Update<Value> | undefined;

  /** Called when the client has kept us waiting. A watcher may then skip, and a reader never does. */
  skipIfBehind(): void {}

  /** Gives receivers what is ready, or else a refusal if their rights have ended. */
  deliver(): void {
    try {
      while (this.#receivers.length > 0) {
        const value = this.take();
        this.rights?.check(value);
        if (!value) return;
        this.#receivers.shift()?.resolve({ done: false, value });
      }
    } catch (refusal) {
      this.fail(refusal);
    }
  }

  next(): Promise<IteratorResult<Update<Value>>> {
    return new Promise((resolve, reject) => this.read({ resolve, reject }));
  }

  /** As `next`, without the cost of a promise. */
  read(receiver: Receiver<Value>): void {
    if (this.#hasEnded) return receiver.resolve(DONE);
    this.#receivers.push(receiver);
    this.deliver();
  }

  async return(): Promise<typeof DONE> {
    if (!this.#hasEnded) this.onEnd();
    this.#hasEnded = true;
    clearInterval(this.#expiry);
    for (const receiver of this.#receivers.splice(0)) receiver.resolve(DONE);
    return DONE;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  protected fail(refusal: unknown): void {
    this.#receivers.shift()?.reject(refusal);
    void this.return();
  }
}
