import pLimit from 'p-limit';
import type { Season } from '../league/season.js';
import { seasonAfter, type SeasonChange } from '../log/season-change.js';

const BYTES_OF_A_MATCH = 8000;

/** One league's season, kept up to date from the log. */
export class LiveSeason {
  /** Readers take turns to load it, so that a crowd loads it once. */
  readonly turns = pLimit(1);
  #season: Season | null = null;
  /** What was followed before it was loaded. What is read may be older than these, or newer. */
  readonly #missed: SeasonChange[] = [];

  get season(): Season | null {
    return this.#season;
  }

  get bytes(): number {
    const { weeks = [], teams = [] } = this.#season?.league ?? {};
    return (weeks.length * teams.length * BYTES_OF_A_MATCH) / 2;
  }

  async load(read: () => Promise<Season | null>): Promise<Season | null> {
    const season = this.#season ?? (await read());
    if (season) this.#season ??= this.#missed.splice(0).reduce(seasonAfter, season);
    return this.#season;
  }

  follow(change: SeasonChange): Season | null {
    if (this.#season) this.#season = seasonAfter(this.#season, change);
    else this.#missed.push(change);
    return this.#season;
  }
}
