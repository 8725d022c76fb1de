import { LRUCache } from 'lru-cache';
import { seasonOf, type Season } from '../league/season.js';
import type { SeasonChange } from '../log/season-change.js';
import { asLeague } from '../log/step.js';
import { gamesOfLeague } from '../store/indexes/league-games.js';
import { hasLeague } from '../store/indexes/leagues.js';
import type { Log } from '../store/log.js';
import type { Replay } from '../store/replay.js';
import { LiveSeason } from './live-season.js';

/** The seasons that are in memory: those being watched, and the few that were used last. */
export class Seasons {
  readonly #recent = new LRUCache<string, LiveSeason>({ max: 8 });
  readonly #watched = new Map<string, LiveSeason>();

  constructor(private readonly replay: Replay) {}

  async read(id: string, log: Log): Promise<Season | null> {
    const live = await this.#open(id, log);
    if (live && !live.season) await live.oneLoadAtATime(() => this.#load(live, id, log));
    return live && live.whenReady();
  }

  /** As `read`, for the writer. It doesn't queue, since a reader ahead of it may be waiting for the write lock. */
  async readUnderLock(id: string, log: Log): Promise<Season | null> {
    const live = await this.#open(id, log);
    return live && this.#load(live, id, log);
  }

  /** Keeps a season in memory until it is released. */
  hold(id: string): void {
    this.#watched.set(id, this.#inMemory(id) ?? new LiveSeason());
  }

  release(id: string): void {
    this.#watched.delete(id);
  }

  /** Returns the season, if it is being watched. */
  follow(change: SeasonChange): LiveSeason | undefined {
    const watched = this.#watched.get(change.leagueId);
    (watched ?? this.#recent.peek(change.leagueId))?.follow(change);
    return watched;
  }

  #inMemory(id: string): LiveSeason | undefined {
    return this.#watched.get(id) ?? this.#recent.get(id);
  }

  async #open(id: string, log: Log): Promise<LiveSeason | null> {
    // The index is asked first, so that made-up ids can't push real seasons out of memory.
    if (!this.#inMemory(id)?.season && !(await hasLeague(log.sql, id))) return null;
    const live = this.#inMemory(id) ?? new LiveSeason();
    this.#recent.set(id, live);
    return live;
  }

  #load(live: LiveSeason, id: string, log: Log): Promise<Season | null> {
    return live.load(async () => {
      const league = asLeague(await this.replay.stream(id, log));
      return league && seasonOf(league, await gamesOfLeague(log.sql, id));
    });
  }
}
