/** How many updates may wait for a reader that is slow, before it skips to the latest. */
const MOST_FOR_A_SLOW_READER = 64;
/** More may wait when the delay is the node's own, as in a burst of balls. */
const MOST_WAITING = 512;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** How something stands. A watcher of several things, such as lanes, tells them apart by `id`. */
export interface Snapshot<Value> {
  readonly id: string;
  readonly now: Value;
}

export interface Update<Value> extends Snapshot<Value> {
  /** What this watcher was last given under the same id. */
  readonly seen: Value | undefined;
}

/** What limits a subscriber. Null for one whom nothing does. */
export type Rights<Value> = {
  readonly expiresAt: number;
  /** Throws if they may no longer watch, or may not have the update that is next. */
  check(next: Snapshot<Value> | undefined): void;
} | null;

export interface Reader<Value> {
  resolve(result: IteratorResult<Update<Value>>): void;
  reject(refusal: unknown): void;
}

const DONE = { done: true, value: undefined } as const;

/** One subscription's updates, as an async iterator. A generator's `return` would wait for the next ball. */
export class Watcher<Value = unknown> implements AsyncIterableIterator<Update<Value>> {
  #waiting: Snapshot<Value>[] = [];
  /** How many different things it watches, as far as is known. Each may have one waiting. */
  #ids = 0;
  readonly #seen = new Map<string, Value>();
  /** Those who have asked for the next update, and had no answer yet. */
  readonly #readers: Reader<Value>[] = [];
  readonly #expiry?: NodeJS.Timeout;
  #hasEnded = false;

  constructor(
    readonly topic: string,
    private readonly rights: Rights<Value>,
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
    this.#ids = snapshots.length;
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

  /** Gives readers what is waiting, or else a refusal if their rights have ended. */
  answerReaders(): void {
    try {
      while (this.#readers.length > 0) {
        this.rights?.check(this.#waiting[0]);
        const next = this.#waiting.shift();
        if (!next) return;
        const { id, now } = next;
        const value = { id, now, seen: this.#seen.get(id) };
        if (now) this.#seen.set(id, now);
        else this.#seen.delete(id);
        this.#readers.shift()?.resolve({ done: false, value });
      }
    } catch (refusal) {
      this.#readers.shift()?.reject(refusal);
      void this.return();
    }
  }

  next(): Promise<IteratorResult<Update<Value>>> {
    return new Promise((resolve, reject) => this.read({ resolve, reject }));
  }

  /** As `next`, without the cost of a promise. */
  read(reader: Reader<Value>): void {
    if (this.#hasEnded) return reader.resolve(DONE);
    this.#readers.push(reader);
    this.answerReaders();
  }

  async return(): Promise<typeof DONE> {
    if (!this.#hasEnded) this.onEnd();
    this.#hasEnded = true;
    clearInterval(this.#expiry);
    for (const reader of this.#readers.splice(0)) reader.resolve(DONE);
    return DONE;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #skipIfOver(most: number): void {
    if (this.#waiting.length <= most + this.#ids) return;
    // The order is kept, so that a game that changed lanes is never seen going backwards.
    const latest = new Map(this.#waiting.map((snapshot) => [snapshot.id, snapshot]));
    this.#waiting = this.#waiting.filter((snapshot) => latest.get(snapshot.id) === snapshot);
    this.#ids = latest.size;
  }
}
