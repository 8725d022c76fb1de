import pLimit, { type LimitFunction } from 'p-limit';
import type { Context } from '../../api/context.js';
import type { Submit } from '../../centre/centre.js';
import type { Pace } from '../../centre/look-ups.js';
import { Refusal } from '../../rules/refusal.js';
import { Holdings } from './holdings.js';
import type { Rate } from './rate.js';
import { Share } from './share.js';

const MAX_WAITING_READS = 5000;

/** One caller at one address, and all that is rationed to them: requests, time and memory. */
export class Visitor {
  readonly share = new Share();
  /** Ordinary pushes have a share of their own, so a crowd's screens don't wait for one guest's requests. */
  readonly shareForScreens = new Share();
  readonly holdings = new Holdings();
  readonly submit: Submit;
  readonly #largeAnswers = pLimit(1);
  readonly #statements = pLimit(2);
  /** A very long game takes a lot of memory while it is read. */
  readonly #longGames = pLimit(1);

  constructor(
    readonly baseContext: Pick<Context, 'centre' | 'keys' | 'isPrivate' | 'isDemo' | 'caller'>,
    readonly rate: Rate,
  ) {
    // A change is made even if no one waits for it.
    this.submit = baseContext.centre.submitter(this.paceOfReads(() => undefined));
  }

  /** `beforeEachPage` stops a read by throwing. */
  paceOfReads(beforeEachPage: () => void): Pace {
    return {
      page: (read) =>
        inQueue(this.#statements, async () => {
          await this.share.wait('look-ups');
          beforeEachPage();
          return read();
        }),
      longGame: (read) => inQueue(this.#longGames, read),
    };
  }

  /** Resolves once their earlier large answers are made, to a function that lets the next one go. */
  queueLargeAnswer(): Promise<() => void> {
    return new Promise((begin) => {
      void this.#largeAnswers(() => new Promise<void>((end) => begin(end)));
    });
  }
}

async function inQueue<T>(queue: LimitFunction, read: () => Promise<T>): Promise<T> {
  if (queue.pendingCount < MAX_WAITING_READS) return queue(read);
  const message = `${MAX_WAITING_READS} of your look-ups are waiting. Retry shortly.`;
  throw new Refusal('RATE_LIMITED', message);
}
