import type { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { Step } from '../game/step.js';
import { Refusal } from '../rules/refusal.js';
import { append } from '../store/append.js';
import type { Database } from '../store/database.js';
import { Log } from '../store/log.js';
import { Batch } from './batch.js';
import type { Follower } from './follower.js';
import type { OwnLanes } from './own-lanes.js';
import type { Outcome, Request } from './request.js';
import { MAX_WAITING } from './watcher.js';

const MAX_QUEUE = 10_000;

export interface WriterNews {
  committed: [steps: readonly Step[], seconds: number];
  failed: [error: unknown];
}

interface Waiting {
  readonly request: Request;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
}

/** Group commit: whatever waits is decided in turn, committed once, and only then told to anyone. */
export class Writer {
  readonly #queue: Waiting[] = [];
  #running: Promise<void> | null = null;

  constructor(
    private readonly database: Database,
    private readonly follower: Follower,
    private readonly ownLanes: OwnLanes,
    private readonly news: Pick<EventEmitter<WriterNews>, 'emit'>,
  ) {}

  submit(request: Request): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      if (this.#queue.length >= MAX_QUEUE) {
        throw new Refusal(
          'RATE_LIMITED',
          `${MAX_QUEUE} changes are waiting already. Retry shortly.`,
        );
      }
      this.#queue.push({ request, resolve, reject });
      this.#running ??= this.#run();
    });
  }

  async idle(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#queue.length > 0) {
      // Lets the requests that arrived together join, and watchers send the last batch.
      await setImmediate();
      // No more than a watcher can hold, or one that keeps up would be made to skip.
      const taken = this.#queue.splice(0, MAX_WAITING);
      try {
        await this.#commit(taken);
      } catch (error) {
        this.news.emit('failed', error);
        // Those still waiting would only sit out the same fault, one batch after another.
        for (const { reject } of [...taken, ...this.#queue.splice(0)]) reject(error);
      }
    }
    this.#running = null;
  }

  async #commit(taken: readonly Waiting[]): Promise<void> {
    const began = performance.now();
    const answers: (() => void)[] = [];
    const batch = await this.database.write(async (sql) => {
      const log = new Log(sql);
      await this.follower.readOn(log);
      const accepted = await log.ofRequests(
        taken.flatMap(({ request }) => request.requestId ?? []),
      );
      const batch = new Batch(log, this.follower, this.ownLanes, accepted);
      for (const waiting of taken) answers.push(await answerTo(waiting, batch));
      await append(sql, batch.steps);
      return batch;
    });
    this.news.emit('committed', batch.steps, (performance.now() - began) / 1000);
    for (const step of batch.steps) this.follower.adopt(step);
    for (const answer of answers) answer();
  }
}

/** Even a refusal waits for the commit, since it may rest on what came before it in the batch. */
async function answerTo({ request, resolve, reject }: Waiting, batch: Batch): Promise<() => void> {
  try {
    const outcome = await batch.settle(request);
    return () => resolve(outcome);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'UNAVAILABLE') throw error;
    return () => reject(error);
  }
}
