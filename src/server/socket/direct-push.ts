// graphql-ws would serialise each push again for each socket, which halves the pushes that a core can make.
// So the bytes that watchers share are written straight to the socket.
import type { Update, Watcher } from '../../centre/watcher.js';
import type { Ticket } from '../rations/ticket.js';
import { SMALL_BYTES, type Outbox } from './outbox.js';

const TAIL = Buffer.from('}');

/** Small pushes are put together here, since a new buffer for each watcher keeps the collector busy. */
let scratch = Buffer.alloc(SMALL_BYTES);

/**
 * Sends a watcher's updates as `next` messages. What it returns is for graphql-ws, which still starts
 * and stops the subscription, and reports a refusal. It is given no update to send.
 */
export function pushDirectly(
  id: string,
  watcher: Watcher,
  payloadFor: (update: Update<unknown>) => Buffer,
  ticket: Ticket,
  outbox: Outbox,
): AsyncIterableIterator<never> {
  const text = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
  // Buffer.from would slice Node's shared 8 kB pool, and keep all of it in memory while this subscription lives.
  const head = Buffer.alloc(Buffer.byteLength(text), text);

  async function push(update: Update<unknown>): Promise<void> {
    await ticket.waitToPush(watcher.topic);
    const sending = watcher.hasEnded ? undefined : sendJoined(head, payloadFor(update), outbox);
    if (!sending) return;
    await sending;
    watcher.skipIfBehind();
  }

  return {
    async next() {
      for await (const update of watcher) await outbox.inTurn(push, update);
      return watcher.return();
    },
    return: () => watcher.return(),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

function sendJoined(head: Buffer, payload: Buffer, outbox: Outbox): Promise<void> | undefined {
  const length = head.length + payload.length + TAIL.length;
  if (length > SMALL_BYTES || !outbox.isEmpty) {
    return outbox.send(Buffer.concat([head, payload, TAIL]));
  }
  scratch.set(head);
  scratch.set(payload, head.length);
  scratch.set(TAIL, length - TAIL.length);
  const sending = outbox.send(scratch.subarray(0, length));
  // What the system didn't take at once is still to be read from it.
  if (!outbox.isEmpty) scratch = Buffer.alloc(SMALL_BYTES);
  return sending;
}
