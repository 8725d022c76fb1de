import type { Game } from '../game/game.js';
import type { Season } from '../league/season.js';
import { seasonChangeIn } from '../log/season-change.js';
import type { Step } from '../log/step.js';
import type { LiveSeason } from './live-season.js';
import { LiveSeries } from './live-series.js';
import type { Seasons } from './seasons.js';
import { Watcher, type Snapshot } from './watcher.js';

/** What can be watched, and what its watchers are given. */
interface Topics {
  /** One game, by its id. */
  game: Game | null;
  /** One lane, by its name. */
  lane: Game | null;
  /** Every lane. */
  lanes: Game | null;
  /** One series' games, by its id. */
  series: readonly Game[];
  /** One league, by its id. */
  league: Season;
}

/** Who is watching what. */
export class Watchers {
  readonly #byTopic = new Map<string, Set<Pick<Watcher, 'push' | 'onReady'>>>();
  readonly #series = new Map<string, LiveSeries>();

  constructor(private readonly seasons: Seasons) {}

  get count(): number {
    return [...this.#byTopic.values()].reduce((count, watchers) => count + watchers.size, 0);
  }

  add<Kind extends keyof Topics>(kind: Kind, id = ''): Watcher<Topics[Kind]> {
    const topic = `${kind} ${id}`;
    const watchers = this.#byTopic.get(topic) ?? new Set();
    const watcher = new Watcher<Topics[Kind]>(topic);
    this.#byTopic.set(topic, watchers.add(watcher));
    watcher.onEnd(() => {
      watchers.delete(watcher);
      if (watchers.size === 0) this.#byTopic.delete(topic);
    });
    return watcher;
  }

  async addForSeries(id: string, read: () => Promise<Game[]>): Promise<Watcher<readonly Game[]>> {
    const series = this.#series.get(id) ?? new LiveSeries();
    this.#series.set(id, series);
    const watcher = this.add('series', id);
    watcher.onEnd(() => this.#byTopic.has(watcher.topic) || this.#series.delete(id));
    await watcher.startFrom(id, () => series.load(read));
    watcher.keeps = { shared: series, bytes: series.bytes };
    return watcher;
  }

  async addForLeague(id: string, read: () => Promise<Season>): Promise<Watcher<Season>> {
    const season = this.seasons.hold(id);
    const watcher = this.add('league', id);
    watcher.onEnd(() => this.#byTopic.has(watcher.topic) || this.seasons.release(id));
    await watcher.startFrom(id, read);
    watcher.keeps = { shared: season, bytes: season.bytes };
    return watcher;
  }

  tell(step: Step): void {
    if (step.kind === 'keys') {
      // Each then finds out whether its own key still works.
      for (const watchers of this.#byTopic.values()) watchers.forEach((each) => each.onReady());
    }
    if (step.kind === 'game') {
      const { id, seriesId } = step.after;
      this.#push('game', id, { key: id, now: step.after });
      const games = this.#series.get(seriesId)?.follow(step);
      if (games) this.#push('series', seriesId, { key: seriesId, now: games });
    }
    const change = seasonChangeIn(step);
    const live = change && this.seasons.follow(change);
    if (live) this.#pushSeason(live);
    for (const { id, game } of step.lanes) {
      const snapshot = { key: id, now: game };
      this.#push('lane', id, snapshot);
      this.#push('lanes', '', snapshot);
    }
  }

  #pushSeason(live: LiveSeason): void {
    const push = (): void => {
      const now = live.season;
      if (now) this.#push('league', now.league.id, { key: now.league.id, now });
    };
    // If the figures can't be worked out, the push meets the same fault and reports it.
    if (live.isReady) push();
    else void live.whenReady().then(push, push);
  }

  #push<Kind extends keyof Topics>(kind: Kind, id: string, snapshot: Snapshot<Topics[Kind]>): void {
    const watchers = this.#byTopic.get(`${kind} ${id}`) ?? [];
    for (const watcher of watchers) watcher.push(snapshot);
  }
}
