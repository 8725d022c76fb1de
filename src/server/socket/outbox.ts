import type { WebSocket } from 'ws';

/** A message of this size goes straight out on a socket that has nothing waiting. */
export const SMALL_BYTES = 16_000;
/** Subscriptions wait for a slow reader. This stops one that keeps asking and never reads. */
const MAX_UNSENT_BYTES = 16_000_000;
const AS_TEXT = { binary: false };

/** All that one socket sends. */
export class Outbox {
  #backlog: Promise<void> | null = null;

  /** `hold` counts bytes against the socket's visitor, until the function that it returns is called. */
  constructor(
    private readonly socket: WebSocket,
    private readonly hold: (bytes: number) => () => void,
  ) {}

  get isEmpty(): boolean {
    return this.socket.bufferedAmount === 0;
  }

  /** While its reader keeps it waiting, a promise for when they have caught up. */
  get backlog(): Promise<void> | null {
    return this.#backlog;
  }

  send(message: string | Buffer): void {
    const { socket } = this;
    if (this.isEmpty && message.length <= SMALL_BYTES) return socket.send(message, AS_TEXT);
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    const release = this.hold(message.length);
    const sent = new Promise((resolve) => socket.send(message, AS_TEXT, resolve)).then(() => {
      release();
      if (this.#backlog === sent) this.#backlog = null;
    });
    if (!this.isEmpty) this.#backlog = sent;
  }
}
