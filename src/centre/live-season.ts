import { setImmediate, setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { nightsToWorkOut, workOutANight } from '../league/night-results.js';
import type { Season } from '../league/season.js';
import { seasonAfter, type SeasonChange } from '../log/season-change.js';

/** How many matches can be worked out without holding up a ball: a week of the largest league. */
const MATCHES_AT_ONCE = 32;
const LONG_WEEK_MS = 8;

/** Works out a season that follows no log, such as a preview's, with the same pauses as a live one. */
export async function workOutGradually(season: Season): Promise<Season> {
  const live = new LiveSeason();
  await live.load(() => Promise.resolve(season));
  await live.whenReady();
  return season;
}

/** One league's season, kept up to date from the log. */
export class LiveSeason {
  /** Readers take turns to load it, so that a crowd loads it once. */
  readonly oneLoadAtATime = pLimit(1);
  #season: Season | null = null;
  /** The changes that came while the season was being loaded. It may have some of them already. */
  readonly #missed: SeasonChange[] = [];
  #working: Promise<void> | null = null;

  get season(): Season | null {
    return this.#season;
  }

  /** It is loaded, and whoever asks for its figures has little left to work out. */
  get isReady(): boolean {
    if (!this.#season) return false;
    const matches = (nightsToWorkOut(this.#season).length * this.#season.league.teams.length) / 2;
    return matches <= MATCHES_AT_ONCE;
  }

  /** The season once it is ready. A change to week 1 moves every later handicap, so this goes a night at a time. */
  async whenReady(): Promise<Season | null> {
    if (!this.isReady) {
      await (this.#working ??= this.#workOut().finally(() => (this.#working = null)));
    }
    return this.#season;
  }

  async load(read: () => Promise<Season | null>): Promise<Season | null> {
    const season = this.#season ?? (await read());
    if (season) this.#season ??= this.#missed.splice(0).reduce(seasonAfter, season);
    return this.#season;
  }

  follow(change: SeasonChange): void {
    if (this.#season) this.#season = seasonAfter(this.#season, change);
    else this.#missed.push(change);
  }

  async #workOut(): Promise<void> {
    while (this.#season && !this.isReady) {
      const began = performance.now();
      workOutANight(this.#season);
      // A ball takes several passes of the event loop, and must not meet a long week in each.
      const took = performance.now() - began;
      await (took > LONG_WEEK_MS ? setTimeout(took) : setImmediate());
    }
  }
}
