import { setImmediate, setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { RoundRobin } from './round-robin.js';

const SLICE_MS = 6;
/** A slice can overrun only by one job that can't be split. */
const OVERRUN_MS = 15;
/** What a caller may do in one pass without being timed, which would slow an ordinary ball. */
const UNTIMED_COST = 10_000;

/** Slices never overlap, so that each caller is timed for their own work. */
const thread = pLimit(1);

/**
 * One caller's share of the node's one thread. Their jobs get a short slice of each pass of the
 * event loop, so however much they ask for, everyone else is served between.
 */
export class Share {
  /** Their statements that are with the store. */
  readonly statements = pLimit(2);
  /** A very long game takes a lot of memory while it is read. */
  readonly longGames = pLimit(1);
  /** Their changes reach the writer in the order that they were made. */
  readonly changes = pLimit(1);

  readonly #jobs = new RoundRobin<{ job: () => void; wakes: boolean }>();
  #serving = false;
  #untimed = { pass: 0, cost: 0 };

  /** Runs a job in the caller's time. A caller may be a crowd, so their queues take turns too. */
  run(queue: string, job: () => void): void {
    this.#add(queue, job, false);
  }

  /**
   * Whatever follows this, until it next waits for anything else, runs in the caller's time.
   * With a `cost`, as in `api/cost.ts`, a little work from a caller who has none waiting goes straight on.
   */
  wait(queue: string, cost = Infinity): Promise<void> | undefined {
    const pass = currentPass();
    const untimed = cost + (this.#untimed.pass === pass ? this.#untimed.cost : 0);
    if (this.#serving || untimed > UNTIMED_COST) {
      return new Promise((resolve) => this.#add(queue, resolve, true));
    }
    this.#untimed = { pass, cost: untimed };
    return undefined;
  }

  #add(queue: string, job: () => void, wakes: boolean): void {
    this.#jobs.add(queue, { job, wakes });
    if (!this.#serving) void this.#serve();
  }

  async #serve(): Promise<void> {
    this.#serving = true;
    while (this.#jobs.size > 0) {
      const took = await thread(() => this.#slice());
      // A ball takes several passes to reach a screen, and must not meet a long job in each.
      await (took > OVERRUN_MS ? setTimeout(took) : setImmediate());
    }
    this.#serving = false;
  }

  /** Returns how long it took. */
  async #slice(): Promise<number> {
    const began = performance.now();
    for (let next = this.#jobs.take(); next; next = this.#jobs.take()) {
      next.job();
      // The next tick comes once every promise that the job woke has run as far as it can.
      if (next.wakes) await new Promise((resolve) => process.nextTick(resolve));
      if (performance.now() - began > SLICE_MS) break;
    }
    return performance.now() - began;
  }
}

let passes = 0;
let counting = false;

/** A number for this pass of the event loop. */
function currentPass(): number {
  if (!counting) {
    counting = true;
    passes++;
    void setImmediate().then(() => (counting = false));
  }
  return passes;
}
