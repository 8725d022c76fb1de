/** How many updates may wait for a reader that is slow, before it skips to the latest. */
const MOST_FOR_A_SLOW_READER = 64;
/** More may wait when the delay is the node's own, as in a burst of balls. */
const MOST_WAITING = 512;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** How something stands. A watcher of several things, such as lanes, tells them apart by `key`. */
export interface Snapshot<Value> {
  readonly key: string;
  readonly now: Value;
}

export interface Update<Value> extends Snapshot<Value> {
  /** What this watcher was last given under the same key. */
  readonly seen: Value | undefined;
}

/** What limits a subscriber who has a key. */
export interface Rights<Value> {
  readonly expiresAt: number;
  /** Throws if they may no longer watch, or may not have the update that is next. */
  check(next: Snapshot<Value> | undefined): void;
}

/** One subscription's updates, as an async iterator. A generator's `return` would wait for the next ball. */
export class Watcher<Value = unknown> implements AsyncIterableIterator<Update<Value>> {
  #waiting: Snapshot<Value>[] = [];
  /** How many different things it watches, as far as is known. Each may have one waiting. */
  #keys = 0;
  readonly #seen = new Map<string, Value>();
  /** The calls of `next` that have had no answer yet. */
  readonly #readers: {
    resolve(result: IteratorResult<Update<Value>>): void;
    reject(refusal: unknown): void;
  }[] = [];
  readonly #expiry?: NodeJS.Timeout;
  #hasEnded = false;

  constructor(
    readonly topic: string,
    private readonly rights: Rights<Value> | null,
    private readonly onEnd: () => void,
  ) {
    const left = (rights?.expiresAt ?? Infinity) - Date.now() + 10;
    // A quiet subscription ends with its key too. The timer repeats, in case the clock is set back.
    if (left <= LONGEST_TIMER_MS) this.#expiry = setInterval(() => this.answerReaders(), left);
  }

  get waiting(): readonly Snapshot<Value>[] {
    return this.#waiting;
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** Begins with how things stand. Whatever was pushed while that was read leads up to the latest, and wins. */
  start(snapshots: readonly Snapshot<Value>[]): this {
    if (this.#waiting.length === 0) this.#waiting = [...snapshots];
    this.#keys = snapshots.length;
    return this;
  }

  push(snapshot: Snapshot<Value>): void {
    this.#waiting.push(snapshot);
    this.#skipIfOver(MOST_WAITING);
    this.answerReaders();
  }

  /** For when the subscriber has kept us waiting. */
  skipIfBehind(): void {
    this.#skipIfOver(MOST_FOR_A_SLOW_READER);
  }

  /** Gives whoever has called `next` what is waiting, or else a refusal if their rights have ended. */
  answerReaders(): void {
    try {
      while (this.#readers.length > 0) {
        this.rights?.check(this.#waiting[0]);
        const next = this.#waiting.shift();
        if (!next) return;
        const { key, now } = next;
        const value = { key, now, seen: this.#seen.get(key) };
        this.#readers.shift()?.resolve({ done: false, value });
        if (now) this.#seen.set(key, now);
        else this.#seen.delete(key);
      }
    } catch (refusal) {
      this.#readers.shift()?.reject(refusal);
      void this.return();
    }
  }

  next(): Promise<IteratorResult<Update<Value>>> {
    if (this.#hasEnded) return this.return();
    return new Promise((resolve, reject) => {
      this.#readers.push({ resolve, reject });
      this.answerReaders();
    });
  }

  async return(): Promise<IteratorReturnResult<undefined>> {
    const done = { done: true, value: undefined } as const;
    if (!this.#hasEnded) this.onEnd();
    this.#hasEnded = true;
    clearInterval(this.#expiry);
    for (const reader of this.#readers.splice(0)) reader.resolve(done);
    return done;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #skipIfOver(most: number): void {
    if (this.#waiting.length <= most + this.#keys) return;
    // The order is kept, so that a game that changed lanes is never seen going backwards.
    const latest = new Map(this.#waiting.map((snapshot) => [snapshot.key, snapshot]));
    this.#waiting = this.#waiting.filter((snapshot) => latest.get(snapshot.key) === snapshot);
    this.#keys = latest.size;
  }
}
