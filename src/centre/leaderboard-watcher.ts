import type { Leaderboard } from '../game/leaderboard.js';
import { Subscriber, type Rights, type Update } from './subscriber.js';

/** A screen's subscription to a leaderboard. It reads only when it is asked for an update, so a slow screen skips. */
export class LeaderboardWatcher extends Subscriber<Leaderboard> {
  #isOutdated = false;
  #isReading = false;
  #latest?: Leaderboard;
  #given?: Leaderboard;

  constructor(
    topic: string,
    private readonly readLatest: () => Promise<Leaderboard>,
    rights: Rights<Leaderboard>,
    onEnd: () => void,
  ) {
    super(topic, rights, onEnd);
  }

  /** Makes the first read, so that a leaderboard that is too large is refused at once. */
  async start(): Promise<this> {
    try {
      await this.#readOn();
      return this;
    } catch (error) {
      await this.return();
      throw error;
    }
  }

  outdate(): void {
    this.#isOutdated = true;
    this.deliver();
  }

  protected take(): Update<Leaderboard> | undefined {
    if (this.#latest && this.#latest !== this.#given) {
      this.#given = this.#latest;
      return { id: '', now: this.#latest };
    }
    if (this.#isOutdated && !this.#isReading) this.#readOn().catch((error) => this.fail(error));
    return undefined;
  }

  async #readOn(): Promise<void> {
    this.#isOutdated = false;
    this.#isReading = true;
    this.#latest = await this.readLatest();
    this.#isReading = false;
    this.deliver();
  }
}
