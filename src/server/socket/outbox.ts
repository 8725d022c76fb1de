import pLimit from 'p-limit';
import type { WebSocket } from 'ws';

/** A message of this size goes straight out on a socket that has nothing waiting. */
export const SMALL_BYTES = 16_000;
/** Subscriptions wait for a slow reader. This stops one that keeps asking and never reads. */
const MAX_UNSENT_BYTES = 16_000_000;

/** All that one socket sends. */
export class Outbox {
  /** Its subscriptions push one at a time, so a socket with many gets no more time than one with few. */
  readonly inTurn = pLimit(1);

  /** `hold` counts bytes against the socket's visitor, until the function that it returns is called. */
  constructor(
    private readonly socket: WebSocket,
    private readonly hold: (bytes: number) => () => void,
  ) {}

  get isEmpty(): boolean {
    return this.socket.bufferedAmount === 0;
  }

  /** If the message can't go straight out, this returns a promise for when it has gone. */
  send(message: string | Buffer): Promise<void> | undefined {
    const { socket } = this;
    if (this.isEmpty && message.length <= SMALL_BYTES) {
      return void socket.send(message, { binary: false });
    }
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    const release = this.hold(message.length);
    return new Promise((resolve) => socket.send(message, { binary: false }, resolve)).then(release);
  }
}
