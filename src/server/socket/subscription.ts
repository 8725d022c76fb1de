import type { Operation } from '../../api/cost.js';
import type { Share } from '../../centre/share.js';
import type { Watcher } from '../../centre/watcher.js';
import { bytesOf } from '../operation/documents.js';
import type { Connection } from './connection.js';
import { askedIn, payloadFor, type Asked } from './payloads.js';

/** Well above what a display asks for. */
const ORDINARY_COST = 8000;

/** What a live subscription takes, and what it takes more for each thing that it watches. */
const BYTES_OF_A_SUBSCRIPTION = 3000;
const BYTES_OF_A_SNAPSHOT = 200;

/** A live subscription: it turns a watcher's updates into `next` messages. */
export class Subscription {
  /** Whose time its messages are made in. */
  readonly share: Share;
  readonly #asked: Asked;
  readonly #head: Buffer;

  constructor(
    id: string,
    readonly watcher: Watcher,
    operation: Operation & { cost: number },
    private readonly connection: Connection,
    private readonly onRefusal: (refusal: unknown) => void,
  ) {
    const { holdings, screens, share } = connection.visitor;
    this.share = operation.cost <= ORDINARY_COST ? screens : share;
    this.#asked = askedIn(operation);
    const head = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
    // Not from the pool, where it would keep a whole slab alive.
    this.#head = Buffer.alloc(Buffer.byteLength(head), head);
    watcher.onReady = () => connection.outbox.add(this);
    watcher.onReady();

    const { document, bytes } = this.#asked;
    const own = BYTES_OF_A_SUBSCRIPTION + 3 * id.length + BYTES_OF_A_SNAPSHOT * watcher.waiting;
    watcher.onEnd(holdings.hold(connection, own + bytes));
    watcher.onEnd(holdings.hold(connection, bytesOf(document), document));
    const { keeps } = watcher;
    if (keeps) watcher.onEnd(holdings.hold(connection, keeps.bytes, keeps.shared));
  }

  /** Built here, since graphql-ws would serialise the same payload again for each watcher. */
  nextMessage(): [head: Buffer, payload: Buffer] | null {
    try {
      const update = this.watcher.take();
      if (!update) return null;
      const payload = payloadFor(update, this.#asked, this.connection.services.formatError);
      return [this.#head, payload];
    } catch (refusal) {
      this.end();
      this.onRefusal(refusal);
      return null;
    }
  }

  end(): void {
    this.watcher.end();
    this.connection.outbox.remove(this);
  }
}
