// A leaderboard that is watched is read again from the store whenever one of its games may have changed it.
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { inProgress, type Game } from '../game/game.js';
import type { Leaderboard, Ranking } from '../game/leaderboard.js';
import type { Step } from '../log/step.js';
import type { Sql } from '../store/database.js';
import { isInContest, leaderboardIn, type Contest } from '../store/indexes/ranked-games.js';
import { LeaderboardWatcher } from './leaderboard-watcher.js';
import type { LookUps } from './look-ups.js';
import type { Rights } from './subscriber.js';

/** The leaderboards that are being watched. Those who ask alike share one. */
export class Leaderboards {
  readonly #byTopic = new Map<string, LiveLeaderboard>();

  constructor(private readonly store: Pick<Sql, 'all'>) {}

  get watcherCount(): number {
    return [...this.#byTopic.values()].reduce((count, live) => count + live.watchers.size, 0);
  }

  watch(
    asked: Contest & Ranking,
    lookUps: LookUps,
    rights: Rights<Leaderboard>,
  ): Promise<LeaderboardWatcher> {
    const topic = `leaderboard ${JSON.stringify(asked)}`;
    const live = this.#byTopic.get(topic) ?? new LiveLeaderboard(asked, this.store);
    const read = (): Promise<Leaderboard> => lookUps.atPace(() => live.read());
    const watcher = new LeaderboardWatcher(topic, read, rights, () => {
      live.watchers.delete(watcher);
      if (live.watchers.size === 0) this.#byTopic.delete(topic);
    });
    live.watchers.add(watcher);
    this.#byTopic.set(topic, live);
    return watcher.start();
  }

  tell(step: Step): void {
    if (step.kind === 'keys') {
      // Each watcher then finds out whether its own key still works.
      for (const { watchers } of this.#byTopic.values()) watchers.forEach((each) => each.deliver());
    }
    if (step.kind !== 'game') return;
    // Only a game that is over is ranked, so an ordinary ball goes no further than this.
    for (const game of [step.before, step.after]) {
      if (game && !inProgress(game)) this.#byTopic.forEach((live) => live.outdateFor(game));
    }
  }
}

class LiveLeaderboard {
  readonly watchers = new Set<LeaderboardWatcher>();
  /** So that an older read can't end after a newer one. */
  readonly #inOrder = pLimit(1);
  /** The read that began since the last change, if one has. */
  #current: Promise<Leaderboard> | null = null;
  #last?: Leaderboard;

  constructor(
    private readonly asked: Contest & Ranking,
    private readonly store: Pick<Sql, 'all'>,
  ) {}

  /** It gives the very same array for as long as no placing changes. */
  read(): Promise<Leaderboard> {
    return (this.#current ??= this.#inOrder(() => this.#readAfresh()));
  }

  outdateFor(game: Game): void {
    if (!isInContest(game, this.asked)) return;
    this.#current = null;
    for (const watcher of this.watchers) watcher.outdate();
  }

  async #readAfresh(): Promise<Leaderboard> {
    try {
      const placings = await leaderboardIn(this.store, this.asked);
      if (!this.#last || !isDeepStrictEqual(placings, this.#last)) this.#last = placings;
      return this.#last;
    } catch (error) {
      this.#current = null;
      throw error;
    }
  }
}
