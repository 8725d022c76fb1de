import { setImmediate } from 'node:timers/promises';
import type { Step } from '../log/step.js';
import { Refusal } from '../rules/refusal.js';
import { append } from '../store/append.js';
import { isUnavailable, type Database } from '../store/database.js';
import { Log } from '../store/log.js';
import { Batch } from './batch.js';
import type { Follower } from './follower.js';
import { handle } from './handlers/handle.js';
import type { News } from './news.js';
import type { OwnLanes } from './own-lanes.js';
import type { Outcome, Request } from './request.js';
import { RoundRobin } from './round-robin.js';
import type { Seasons } from './seasons.js';

const MAX_QUEUE = 10_000;
const MAX_BATCH = 64;
const MAX_GATHER_MS = 15;

interface Waiting {
  readonly request: Request;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
}

/** A batch that is on disk, and a function for each of its requests that answers it. */
interface Committed {
  readonly steps: readonly Step[];
  readonly answers: readonly (() => void)[];
}

/** A rename finds its games in the indexes, which would lack whatever came before it in its batch. */
function mustBeFirst({ request }: Waiting): boolean {
  return request.command.type === 'renameBowler';
}

/** Group commit: whatever waits is decided in turn, committed once, and only then told to anyone. */
export class Writer {
  /** A queue for each lane's or party's keys, so that a flood from one leaves room for the rest. */
  readonly #waiting = new RoundRobin<Waiting>();
  #running: Promise<void> | null = null;

  constructor(
    private readonly database: Database,
    private readonly follower: Follower,
    private readonly seasons: Seasons,
    private readonly ownLanes: OwnLanes,
    private readonly news: News,
  ) {}

  submit(request: Request): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.size >= MAX_QUEUE) {
        const message = `${MAX_QUEUE} changes are waiting already. Retry shortly.`;
        throw new Refusal('RATE_LIMITED', message);
      }
      this.#waiting.add(request.author.scope, { request, resolve, reject });
      this.#running ??= this.#run();
    });
  }

  async idle(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#waiting.size > 0) {
      await this.#gather();
      await this.#write(this.#waiting.takeUpTo(MAX_BATCH, mustBeFirst));
    }
    this.#running = null;
  }

  /** A commit costs the same however little it holds, so it waits a little while requests keep coming. */
  async #gather(): Promise<void> {
    const until = performance.now() + MAX_GATHER_MS;
    let size;
    do {
      size = this.#waiting.size;
      await setImmediate();
    } while (this.#waiting.size > size && size < MAX_BATCH && performance.now() < until);
  }

  #write(taken: readonly Waiting[]): Promise<void> {
    const began = performance.now();
    // Not `.then().catch()`, since an error in `#announce` must not retry a batch that is on disk.
    return this.#commit(taken).then(
      (committed) => this.#announce(committed, (performance.now() - began) / 1000),
      (error: unknown) => this.#failOrRetry(taken, error),
    );
  }

  #commit(taken: readonly Waiting[]): Promise<Committed> {
    return this.database.write(async (sql) => {
      const log = new Log(sql);
      await this.follower.readOn(log);
      const requestIds = taken.flatMap(({ request }) => request.requestId ?? []);
      const accepted = await log.ofRequests(requestIds);
      const batch = new Batch(log, this.follower.replay, this.seasons, accepted);
      const answers = [];
      for (const waiting of taken) answers.push(await this.#answerTo(waiting, batch));
      await append(sql, batch.steps);
      return { steps: batch.steps, answers };
    });
  }

  #announce({ steps, answers }: Committed, seconds: number): void {
    this.news.tell('committed', steps, seconds);
    try {
      for (const step of steps) this.follower.apply(step);
    } catch (error) {
      // The follower's next read of the log makes up for it.
      this.news.tell('fault', error);
    }
    for (const answer of answers) answer();
  }

  async #failOrRetry(taken: readonly Waiting[], error: unknown): Promise<void> {
    if (isUnavailable(error)) {
      this.news.tell('failed', error);
      // Those still waiting would only sit out the same fault, one batch after another.
      for (const { reject } of [...taken, ...this.#waiting.takeUpTo(Infinity)]) reject(error);
    } else if (taken.length > 1) {
      // A bug of ours must fail only the request that met it.
      for (const waiting of taken) await this.#write([waiting]);
    } else {
      taken[0]?.reject(error);
    }
  }

  /** Even a refusal waits for the commit, since it may rest on what came before it in the batch. */
  async #answerTo({ request, resolve, reject }: Waiting, batch: Batch): Promise<() => void> {
    try {
      const outcome = await handle(request, batch, this.ownLanes);
      return () => resolve(outcome);
    } catch (error) {
      if (!(error instanceof Refusal) || isUnavailable(error)) throw error;
      return () => reject(error);
    }
  }
}
