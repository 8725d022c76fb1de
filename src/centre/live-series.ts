import { inProgress, type Game } from '../game/game.js';
import type { GameStep } from '../log/step.js';

/** The games of a series that someone is watching, kept up to date from the log. */
export class LiveSeries {
  /** By their number in the series. Until it is loaded, there may be holes. */
  #games: Game[] = [];
  #loaded = false;

  async load(read: () => Promise<Game[]>): Promise<readonly Game[]> {
    if (!this.#loaded) for (const game of await read()) this.#takeIn(game);
    this.#loaded = true;
    return this.#games;
  }

  /** Returns the games if the step is news: a game started, ended, or changed while it was over. */
  follow({ before, after }: GameStep): readonly Game[] | null {
    const isNews = !before || !inProgress(before) || !inProgress(after);
    return this.#takeIn(after) && isNews && this.#loaded ? this.#games : null;
  }

  /** What was read may be older than what was followed meanwhile, or newer. */
  #takeIn(game: Game): boolean {
    const place = game.gameNumber - 1;
    if (game.version <= (this.#games[place]?.version ?? 0)) return false;
    // A copy, since watchers keep the old one as a snapshot.
    this.#games = Object.assign(this.#games.slice(), { [place]: game });
    return true;
  }
}
