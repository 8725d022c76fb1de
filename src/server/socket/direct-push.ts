// graphql-ws would serialise each push again for each socket, which halves the pushes that a core can make.
// So the bytes that watchers share are written straight to the socket. Promises would cost a quarter
// of the pushes, so it is done with callbacks.
import type { Receiver, Subscriber, Update } from '../../centre/subscriber.js';
import type { Share } from '../rations/share.js';
import { SMALL_BYTES, type Outbox } from './outbox.js';

type Done = IteratorReturnResult<unknown>;

const TAIL = Buffer.from('}');

/** Small pushes are put together here, since a new buffer for each watcher keeps the collector busy. */
let scratch = Buffer.alloc(SMALL_BYTES);

/**
 * Sends a subscriber's updates as `next` messages. graphql-ws is given an iterator with nothing in it: its one call
 * of `next` starts the pushes and settles when they end, and its call of `return` stops them.
 */
export function pushDirectly(
  id: string,
  subscriber: Subscriber,
  payloadFor: (update: Update<unknown>) => Buffer,
  share: Share,
  outbox: Outbox,
): AsyncIterableIterator<never> {
  const text = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
  // Buffer.from would slice Node's shared 8 kB pool, and keep all of it in memory while this subscription lives.
  const head = Buffer.alloc(Buffer.byteLength(text), text);

  /** Loops from `subscriber.read` to `queue` to `push` and back, until the subscription ends or is refused. */
  function pushAll(end: (done: Done) => void, reject: (error: unknown) => void): void {
    const receiver: Receiver<unknown> = {
      resolve: (next) => (next.done ? end(next) : queue(next.value)),
      reject,
    };
    // A queue for each topic, so that a crowd on one lane doesn't keep another lane's screen waiting.
    const queue = (update: Update<unknown>): void =>
      share.run(subscriber.topic, () => push(update));

    function push(update: Update<unknown>): void {
      if (outbox.backlog) {
        return void outbox.backlog.then(() => {
          subscriber.skipIfBehind();
          queue(update);
        });
      }
      try {
        if (!subscriber.hasEnded) sendJoined(head, payloadFor(update), outbox);
      } catch (error) {
        reject(error);
        void subscriber.return();
      }
      subscriber.read(receiver);
    }
    subscriber.read(receiver);
  }

  return {
    next: () => new Promise(pushAll),
    return: () => subscriber.return(),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

function sendJoined(head: Buffer, payload: Buffer, outbox: Outbox): void {
  const length = head.length + payload.length + TAIL.length;
  if (length > SMALL_BYTES || !outbox.isEmpty) {
    return outbox.send(Buffer.concat([head, payload, TAIL]));
  }
  scratch.set(head);
  scratch.set(payload, head.length);
  scratch.set(TAIL, length - TAIL.length);
  outbox.send(scratch.subarray(0, length));
  // The socket is still holding part of `scratch`, so that must not be written over.
  if (!outbox.isEmpty) scratch = Buffer.alloc(SMALL_BYTES);
}
