import { OperationTypeNode } from 'graphql';
import type { Context } from '../../api/context.js';
import { afford, MAX_COST_WITHOUT_A_PAUSE, type Operation } from '../../api/cost.js';
import type { Subscriber } from '../../centre/subscriber.js';

import { Refusal } from '../../rules/refusal.js';
import type { Holder } from './holdings.js';
import type { Share } from './share.js';
import { bytesOfDocument, bytesOfOperation, bytesOfSubscription, bytesOfWatched } from './sizes.js';
import type { Visitor } from './visitor.js';

/** Well above what a display asks for. */
const COST_OF_AN_ORDINARY_PUSH = 8000;

/** One operation's claim on what its visitor is allowed. Whoever makes one must `release` it. */
export class Ticket {
  /** A plain object of closures, since Apollo Server runs resolvers with a copy of it. */
  readonly context: Context;
  readonly #toRelease: (() => void)[] = [];
  #cost = 0;
  #isKept = false;

  constructor(
    readonly visitor: Visitor,
    private readonly holder: Holder,
    messageBytes: number,
    private readonly hasGone: () => boolean,
  ) {
    const { centre, keys, isPrivate, isDemo, caller } = visitor.baseContext;
    this.#hold(bytesOfOperation(messageBytes));
    this.context = {
      centre,
      keys,
      isPrivate,
      isDemo,
      caller,
      lookUps: centre.lookUps(visitor.paceOfReads(() => this.#needStillWanted())),
      submit: visitor.submit,
      pause: () => visitor.share.wait('operations', this.#cost),
      pauseBetween: (items) =>
        this.#cost <= MAX_COST_WITHOUT_A_PAUSE
          ? items
          : items.map((item) => visitor.share.wait('large answers')?.then(() => item) ?? item),
    };
  }

  /** Refuses an operation that costs too much. A large one waits here until the visitor's earlier large ones end. */
  async pay(operation: Operation): Promise<void> {
    const type = operation.operation.operation;
    this.charge(afford(operation), type === OperationTypeNode.SUBSCRIPTION);
    if (this.#cost > MAX_COST_WITHOUT_A_PAUSE) {
      this.#toRelease.push(await this.visitor.queueLargeAnswer());
    }
    // A change keeps its place in the order, and is made even if no one waits for it.
    if (type !== OperationTypeNode.QUERY) return;
    // Introspection has no resolver of ours to pause in.
    await this.context.pause();
    this.#needStillWanted();
  }

  charge(cost: number, isSubscription = false): void {
    this.#cost = cost;
    this.visitor.rate.charge(cost, isSubscription ? 'new subscriptions' : 'operations');
  }

  /** From now on the ticket holds a live subscription's memory, in place of the message that began it. */
  keep(subscriber: Subscriber, operation: Operation, id = ''): void {
    const { topic, waiting } = subscriber;
    const { document, variableValues } = operation;
    const text = id + JSON.stringify(variableValues);
    this.release();
    this.#isKept = true;
    this.#hold(bytesOfSubscription(text.length, waiting.length));
    this.#hold(bytesOfDocument(document), document);
    this.#hold(bytesOfWatched(subscriber), topic);
  }

  get isKept(): boolean {
    return this.#isKept;
  }

  /** Whose time a subscription's pushes are made in. */
  get shareForPushes(): Share {
    return this.#cost <= COST_OF_AN_ORDINARY_PUSH
      ? this.visitor.shareForScreens
      : this.visitor.share;
  }

  release(): void {
    for (const release of this.#toRelease.splice(0)) release();
  }

  #hold(bytes: number, shared?: object | string): void {
    this.#toRelease.push(this.visitor.holdings.hold(this.holder, bytes, shared));
  }

  #needStillWanted(): void {
    if (this.hasGone()) throw new Refusal('UNAVAILABLE', 'No one is waiting for the answer.');
  }
}
