import type { EventEmitter } from 'node:events';

const POLL_MS = 500;

export interface ReaderNews {
  /** The log can't be read, so screens may be out of date. */
  lost: [error: unknown];
  regained: [];
}

/** Reads on in the log, when asked and by the clock, since other nodes write to it too. */
export class Reader {
  #lost = false;
  #reading: Promise<unknown> = Promise.resolve();
  #next: Promise<void> | null = null;
  #poll: NodeJS.Timeout | null = null;

  constructor(
    private readonly readOn: () => Promise<void>,
    private readonly news: Pick<EventEmitter<ReaderNews>, 'emit'>,
  ) {}

  get lost(): boolean {
    return this.#lost;
  }

  start(): void {
    this.#poll = setInterval(() => this.nudge(), POLL_MS);
  }

  async stop(): Promise<void> {
    if (this.#poll) clearInterval(this.#poll);
    this.#poll = null;
    await this.#reading;
  }

  /** Reads on with no one waiting. A failure is told as `lost`. */
  nudge(): void {
    if (this.#poll) void this.catchUp().catch(() => null);
  }

  /** Takes in all that was committed before this call, through any node. */
  catchUp(): Promise<void> {
    // A read under way may have begun too early, so callers share the one after it.
    if (!this.#next) {
      this.#next = this.#reading.then(() => this.#read());
      this.#reading = this.#next.catch(() => null);
    }
    return this.#next;
  }

  async #read(): Promise<void> {
    this.#next = null;
    const wasLost = this.#lost;
    try {
      await this.readOn();
      this.#lost = false;
      if (wasLost) this.news.emit('regained');
    } catch (error) {
      this.#lost = true;
      if (!wasLost) this.news.emit('lost', error);
      throw error;
    }
  }
}
