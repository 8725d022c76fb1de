import type { Connection } from './connection.js';
import type { Subscription } from './subscription.js';

/** A message of this size goes straight out on a socket that has nothing waiting. */
const SMALL_BYTES = 16_000;
/** Subscriptions wait for a slow reader. This stops one that keeps asking and never reads. */
const MAX_UNSENT_BYTES = 16_000_000;

/** Small pushes are put together here, since a new buffer for each watcher keeps the collector busy. */
let scratch = Buffer.alloc(SMALL_BYTES);

/** All that one socket sends. Its subscriptions take turns, in its visitor's time. */
export class Outbox {
  /** The subscriptions that have something to send. */
  #ready: Subscription[] = [];
  #pushing = false;

  constructor(private readonly connection: Connection) {}

  /** Returns whether it went straight out. If not, `onSent` says when it has. */
  send(message: string | Buffer, onSent?: () => void): boolean {
    const { socket, visitor } = this.connection;
    if (this.#goesStraightOut(message.length)) {
      socket.send(message, { binary: false });
      return true;
    }
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    const release = visitor.holdings.hold(this.connection, message.length);
    socket.send(message, { binary: false }, () => {
      release();
      onSent?.();
    });
    return false;
  }

  add(subscription: Subscription): void {
    if (!this.#ready.includes(subscription)) this.#ready.push(subscription);
    if (this.#pushing) return;
    this.#pushing = true;
    // A queue for each topic, so that a crowd on one lane doesn't keep another lane's screen waiting.
    subscription.share.run(subscription.watcher.topic, this.#push);
  }

  remove(subscription: Subscription): void {
    this.#ready = this.#ready.filter((each) => each !== subscription);
  }

  readonly #push = (): void => {
    const subscription = this.#ready.shift();
    if (!subscription) return this.#pushMore();
    if (subscription.watcher.waiting > 1) this.#ready.push(subscription);
    const message = subscription.nextMessage();
    if (!message || this.#sendJoined(...message)) this.#pushMore();
  };

  #goesStraightOut(length: number): boolean {
    return this.connection.socket.bufferedAmount === 0 && length <= SMALL_BYTES;
  }

  #sendJoined(head: Buffer, payload: Buffer): boolean {
    const length = head.length + payload.length;
    if (!this.#goesStraightOut(length)) {
      return this.send(Buffer.concat([head, payload]), this.#afterWaiting);
    }
    const { socket } = this.connection;
    scratch.set(head);
    scratch.set(payload, head.length);
    socket.send(scratch.subarray(0, length), { binary: false });
    // What the system didn't take at once is still to be read from it.
    if (socket.bufferedAmount > 0) scratch = Buffer.alloc(SMALL_BYTES);
    return true;
  }

  readonly #afterWaiting = (): void => {
    for (const { watcher } of this.#ready) watcher.skipIfBehind();
    this.#pushMore();
  };

  /** Sockets with more to send share one queue, so that those with a single message go first. */
  #pushMore(): void {
    const next = this.#ready[0];
    this.#pushing = next !== undefined;
    next?.share.run('more to send', this.#push);
  }
}
