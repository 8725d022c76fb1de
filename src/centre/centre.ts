import pLimit from 'p-limit';
import type { Scope } from '../game/events.js';
import type { Lanes } from '../game/lanes.js';
import type { Database, Sql } from '../store/database.js';
import { Feed } from './feed/feed.js';
import { Follower } from './follower.js';
import { Leaderboards } from './leaderboards.js';
import { LookUps, STEADY } from './look-ups.js';
import { News } from './news.js';
import { OwnLanes } from './own-lanes.js';
import type { Outcome, Request } from './request.js';
import { Seasons } from './seasons.js';
import { Watchers } from './watchers.js';
import { Writer } from './writer.js';

/** Leaves four of the ten connections to PostgreSQL for the writer and the follower. */
const LOOK_UPS_AT_ONCE = 6;

/** Resolves once the change is on disk. It is made even if its caller has gone by then. */
export type Submit = (request: Request) => Promise<Outcome>;

/** A bowling centre as one node sees it: changes go in, games and their updates come out. */
export class Centre {
  readonly watchers: Watchers;
  readonly leaderboards: Leaderboards;
  readonly feed: Feed;
  readonly #seasons: Seasons;
  readonly #writer: Writer;
  readonly #store: Pick<Sql, 'all'>;

  private constructor(
    private readonly database: Database,
    private readonly follower: Follower,
    readonly ownLanes: OwnLanes,
    readonly news: News,
  ) {
    const limit = pLimit(LOOK_UPS_AT_ONCE);
    this.#store = { all: (...statement) => limit(() => database.all(...statement)) };
    this.#seasons = new Seasons(follower.replay);
    this.watchers = new Watchers(follower.replay, this.#seasons, ownLanes);
    this.leaderboards = new Leaderboards(this.#store);
    this.feed = new Feed(follower);
    this.#writer = new Writer(database, follower, this.#seasons, ownLanes, news);
    for (const listener of [this.watchers, this.leaderboards, this.feed]) {
      news.on('step', (step) => listener.tell(step));
    }
  }

  static async open(database: Database, lanes: readonly string[]): Promise<Centre> {
    const news = new News();
    return new Centre(database, await Follower.start(database, news), new OwnLanes(lanes), news);
  }

  async close(): Promise<void> {
    await Promise.all([this.#writer.idle(), this.follower.stop()]);
    await this.database.close();
  }

  get lost(): boolean {
    return this.follower.lost;
  }

  /** The lanes that have a game. */
  get occupied(): Lanes {
    return this.follower.replay.lanes;
  }

  /** One caller's way to make changes. They reach the writer in the order that they were made. */
  submitter(pace = STEADY): Submit {
    const inOrder = pLimit(1);
    const lookUps = this.lookUps(pace);
    return (request) =>
      new Promise((resolve, reject) => {
        inOrder(async () => {
          // Read now, so that no one else waits for it under the write lock.
          await lookUps.prepare(request.command);
          resolve(this.#writer.submit(request));
        }).catch(reject);
      });
  }

  /** The generation that a scope's keys must be of. */
  generationOf(scope: Scope): number {
    return this.follower.replay.generationOf(scope);
  }

  catchUp(): Promise<void> {
    return this.follower.catchUp();
  }

  lookUps(pace = STEADY): LookUps {
    return new LookUps(this.follower.replay, this.#seasons, this.#store, pace);
  }
}
