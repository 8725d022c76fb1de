import { setImmediate } from 'node:timers/promises';
import { stringify } from 'safe-stable-stringify';
import type { Entry } from '../log/entry.js';
import type { Step } from '../log/step.js';
import { unavailable, type Database } from '../store/database.js';
import { FORMAT, formatOf } from '../store/format.js';
import { gamesOnLanes } from '../store/indexes/lanes.js';
import { Log } from '../store/log.js';
import { Replay } from '../store/replay.js';
import type { News } from './news.js';

const POLL_MS = 500;
const PAGE = 64;

/** Keeps this node level with the log, which other nodes write to as well. */
export class Follower {
  #lost = false;
  /** Why the store is no longer the one that this node has been following. */
  #diverged: Error | null = null;
  #reading: Promise<unknown> = Promise.resolve();
  #nextRead: Promise<void> | null = null;
  #poll: NodeJS.Timeout | null = setInterval(() => this.#nudge(), POLL_MS);

  private constructor(
    readonly replay: Replay,
    public lastEntry: Entry | undefined,
    private readonly log: Log,
    private readonly news: News,
  ) {}

  /** Starts from the games now on lanes, however long the log is. */
  static async start(database: Database, news: News): Promise<Follower> {
    const log = new Log(database);
    const { position, gameIds } = await gamesOnLanes(database);
    const [lastEntry] = position > 0 ? await log.after(position - 1, 1) : [];
    const follower = new Follower(await Replay.from(position, gameIds, log), lastEntry, log, news);
    database.listen?.(() => follower.#nudge());
    return follower;
  }

  async stop(): Promise<void> {
    if (this.#poll) clearInterval(this.#poll);
    this.#poll = null;
    await this.#reading;
  }

  get lost(): boolean {
    return this.#lost;
  }

  /** Takes in all that was committed before this call, through any node. */
  catchUp(): Promise<void> {
    // A read under way may have begun too early, so callers share the one after it.
    if (!this.#nextRead) {
      this.#nextRead = this.#reading.then(() => this.#readAndReport());
      this.#reading = this.#nextRead.catch(() => null);
    }
    return this.#nextRead;
  }

  /** Checks the store, and applies what others have written. Any number of these may run at once. */
  async readOn(log: Log): Promise<void> {
    try {
      if (this.#diverged) throw this.#diverged;
      const format = await formatOf(log.sql);
      if (format > FORMAT) this.#markDiverged(`a newer Pinfall has moved it to format ${format}`);
      // The pause lets screens be sent a page before the next one comes.
      while ((await this.#readPage(log)) === PAGE) await setImmediate();
    } catch (error) {
      // Whatever the cause, a node that can't follow the log must show and write nothing.
      throw unavailable(error);
    }
  }

  /** Applies a step that has been committed, unless a read got there first. */
  apply(step: Step): void {
    if (step.entry.position <= this.replay.position) return;
    this.replay.apply(step);
    this.lastEntry = step.entry;
    this.news.tell('step', step);
  }

  async #readPage(log: Log): Promise<number> {
    // Reading the last entry again shows up a store that was restored under us.
    const last = this.lastEntry;
    const entries = await log.after((last?.position ?? 1) - 1, PAGE);
    if (last && stringify(entries[0]) !== stringify(last)) {
      this.#markDiverged(`its event ${last.position} is no longer the one that this node saw`);
    }
    for (const entry of entries) {
      const step = await this.replay.stepFor(entry, log);
      if (step) this.apply(step);
    }
    return entries.length;
  }

  /** The node then refuses to follow the log until a restart, since a restore may be only half done. */
  #markDiverged(reason: string): never {
    this.#diverged = new Error(`${reason}; restart Pinfall`);
    throw this.#diverged;
  }

  #nudge(): void {
    // No one is waiting, so a failure is told only as `lost`.
    if (this.#poll) this.catchUp().catch(() => null);
  }

  async #readAndReport(): Promise<void> {
    this.#nextRead = null;
    const wasLost = this.#lost;
    try {
      await this.readOn(this.log);
      this.#lost = false;
      if (wasLost) this.news.tell('regained');
    } catch (error) {
      this.#lost = true;
      if (!wasLost) this.news.tell('lost', error);
      throw error;
    }
  }
}
