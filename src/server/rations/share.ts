import { setImmediate, setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { RoundRobin } from '../../centre/round-robin.js';

const SLICE_MS = 6;
/** A slice can overrun only by one job that can't be split. */
const OVERRUN_MS = 15;
/** What a visitor may do in one pass without being timed, which would slow an ordinary ball. */
const UNTIMED_COST = 10_000;

/** Slices never overlap, so that each visitor is timed for their own work. */
const thread = pLimit(1);

/**
 * One visitor's share of the node's one thread. Their jobs get a short slice of each pass of the
 * event loop, so however much they ask for, everyone else is served between.
 */
export class Share {
  readonly #waiting = new RoundRobin<{ job: () => void; wakes: boolean }>();
  #serving = false;
  #untimedCost = 0;

  /**
   * Runs a job in the visitor's time. A visitor may be a crowd, so their queues take turns too.
   * A job that `wakes` a promise is timed along with the code that was waiting for it.
   */
  run(queue: string, job: () => void, wakes = false): void {
    this.#waiting.add(queue, { job, wakes });
    if (!this.#serving) void this.#serve();
  }

  /**
   * The caller's code from here to its next `await` runs as a job. If its `cost` is small and no
   * job is waiting, it goes straight on.
   */
  wait(queue: string, cost = Infinity): Promise<void> | undefined {
    if (!this.#serving && this.#mayGoUntimed(cost)) return undefined;
    return new Promise((resolve) => this.run(queue, resolve, true));
  }

  #mayGoUntimed(cost: number): boolean {
    if (this.#untimedCost + cost > UNTIMED_COST) return false;
    if (this.#untimedCost === 0) void setImmediate().then(() => (this.#untimedCost = 0));
    this.#untimedCost += cost;
    return true;
  }

  async #serve(): Promise<void> {
    this.#serving = true;
    while (this.#waiting.size > 0) {
      const took = await thread(() => this.#slice());
      // A ball takes several passes to reach a screen, and must not meet a long job in each.
      await (took > OVERRUN_MS ? setTimeout(took) : setImmediate());
    }
    this.#serving = false;
  }

  /** Returns how long it took. */
  async #slice(): Promise<number> {
    const began = performance.now();
    for (let next = this.#waiting.take(); next; next = this.#waiting.take()) {
      next.job();
      // The next tick comes once every promise that the job woke has run as far as it can.
      if (next.wakes) await new Promise((resolve) => process.nextTick(resolve));
      if (performance.now() - began > SLICE_MS) break;
    }
    return performance.now() - began;
  }
}
