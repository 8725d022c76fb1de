import { OperationTypeNode } from 'graphql';
import pLimit from 'p-limit';
import type { Context } from '../../api/context.js';
import { afford, type Operation } from '../../api/cost.js';
import { ONE_GO } from '../../api/prices.js';
import { callerHasGone } from '../../centre/look-ups.js';
import { Share } from '../../centre/share.js';
import { Holdings, type Holder } from './holdings.js';
import type { Rate } from './rate.js';

/** What an operation takes while it waits, and the most that a byte of JSON takes once it is parsed. */
const BYTES_OF_AN_OPERATION = 4000;
const BYTES_ONCE_PARSED = 25;

/** One operation's context, and its claim on what its visitor is allowed. */
export interface Ticket extends Context {
  /** Refuses an operation that costs too much. A large one waits here for the visitor's last to end. */
  readonly pay: (operation: Operation) => Promise<void>;
  readonly end: () => void;
}

/** One caller at one address, and all that is rationed to them: requests, time and memory. */
export class Visitor {
  readonly share = new Share();
  /** Ordinary pushes have a share of their own, so a crowd's screens don't wait for one guest's requests. */
  readonly screens = new Share();
  readonly holdings = new Holdings();
  readonly #largeAnswers = pLimit(1);

  constructor(
    private readonly standing: Pick<Context, 'centre' | 'keys' | 'isPrivate' | 'isDemo' | 'caller'>,
    readonly rate: Rate,
  ) {}

  /** Begins an operation that came in a message of so many bytes. */
  begin(holder: Holder, bytes: number, hasGone: () => boolean): Ticket {
    const { share } = this;
    const { centre, keys, isPrivate, isDemo, caller } = this.standing;
    const toRelease = [
      this.holdings.hold(holder, BYTES_OF_AN_OPERATION + bytes * BYTES_ONCE_PARSED),
    ];
    let cost = 0;
    return {
      centre,
      keys,
      isPrivate,
      isDemo,
      caller,
      share,
      lookUps: centre.lookUps(share, hasGone),
      cost: () => cost,
      pay: async (asked) => {
        cost = afford(asked);
        const isSubscription = asked.operation.operation === OperationTypeNode.SUBSCRIPTION;
        this.rate.charge(cost, isSubscription ? 'new subscriptions' : 'operations');
        if (cost <= ONE_GO) return;
        toRelease.push(await this.#waitToBeLarge());
        // A change is made even if no one waits for it.
        if (hasGone() && asked.operation.operation === OperationTypeNode.QUERY) {
          throw callerHasGone();
        }
      },
      end: () => toRelease.splice(0).forEach((release) => release()),
    };
  }

  /** Resolves to a function that lets the next one go. */
  #waitToBeLarge(): Promise<() => void> {
    return new Promise((resolve) => void this.#largeAnswers(() => new Promise<void>(resolve)));
  }
}
