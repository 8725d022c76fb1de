import { Subscriber, type Snapshot, type Update } from './subscriber.js';

/** How many updates may wait for a client that is slow, before it skips to the latest. */
const MOST_FOR_A_SLOW_CLIENT = 64;
/** More may wait when the delay is the node's own, as in a burst of balls. */
const MOST_WAITING = 512;

/** A screen's subscription. It has a queue of snapshots, and skips to the latest if it falls far behind. */
export class Watcher<Value = unknown> extends Subscriber<Value> {
  #waiting: Snapshot<Value>[] = [];
  /** How many different things it watches, as far as is known. Each may have one waiting. */
  #ids = 0;
  readonly #seen = new Map<string, Value>();

  override get waiting(): readonly Snapshot<Value>[] {
    return this.#waiting;
  }

  /** Begins with how things stand. If anything was pushed while that was being read, it begins with that instead. */
  start(snapshots: readonly Snapshot<Value>[]): this {
    if (this.#waiting.length === 0) this.#waiting = [...snapshots];
    this.#ids = snapshots.length;
    return this;
  }

  push(snapshot: Snapshot<Value>): void {
    this.#waiting.push(snapshot);
    this.#skipIfOver(MOST_WAITING);
    this.deliver();
  }

  override skipIfBehind(): void {
    this.#skipIfOver(MOST_FOR_A_SLOW_CLIENT);
  }

  protected take(): Update<Value> | undefined {
    const next = this.#waiting.shift();
    if (!next) return undefined;
    const { id, now } = next;
    const seen = this.#seen.get(id);
    if (now) this.#seen.set(id, now);
    else this.#seen.delete(id);
    return { id, now, seen };
  }

  #skipIfOver(most: number): void {
    if (this.#waiting.length <= most + this.#ids) return;
    // The order is kept, so that a game that changed lanes is never seen going backwards.
    const latest = new Map(this.#waiting.map((snapshot) => [snapshot.id, snapshot]));
    this.#waiting = this.#waiting.filter((snapshot) => latest.get(snapshot.id) === snapshot);
    this.#ids = latest.size;
  }
}
