import type { Game } from '../game/game.js';
import type { Season } from '../league/season.js';
import { seasonChangeIn } from '../log/season-change.js';
import type { Step } from '../log/step.js';
import type { Replay } from '../store/replay.js';
import type { LiveSeason } from './live-season.js';
import { LiveSeries } from './live-series.js';
import type { LookUps } from './look-ups.js';
import type { OwnLanes } from './own-lanes.js';
import type { Seasons } from './seasons.js';
import type { Rights, Snapshot } from './subscriber.js';
import { Watcher } from './watcher.js';

/** Null for a lane with no game. */
type OnShow = Game | null;
type Series = readonly Game[];
export type Watched = OnShow | Series | Season;

/** Who is watching what. A topic is such as `lane 7`. */
export class Watchers {
  readonly #byTopic = new Map<string, Set<Pick<Watcher, 'push' | 'deliver'>>>();
  readonly #series = new Map<string, LiveSeries>();

  constructor(
    private readonly replay: Replay,
    private readonly seasons: Seasons,
    private readonly ownLanes: OwnLanes,
  ) {}

  get count(): number {
    return [...this.#byTopic.values()].reduce((count, watchers) => count + watchers.size, 0);
  }

  watchLane(id: string, rights: Rights<OnShow>): Watcher<OnShow> {
    const { lanes } = this.replay;
    this.ownLanes.need(id, lanes);
    return this.#add(`lane ${id}`, rights).start([{ id, now: lanes.get(id) ?? null }]);
  }

  watchLanes(rights: Rights<OnShow>): Watcher<OnShow> {
    const lanes = this.ownLanes.list(this.replay.lanes);
    return this.#add('lanes', rights).start(lanes.map(({ id, game }) => ({ id, now: game })));
  }

  watchGame(id: string, lookUps: LookUps, rights: Rights<OnShow>): Promise<Watcher<OnShow>> {
    return startFrom(this.#add(`game ${id}`, rights), id, lookUps.needGame({ gameId: id }));
  }

  watchSeries(id: string, lookUps: LookUps, rights: Rights<Series>): Promise<Watcher<Series>> {
    const series = this.#series.get(id) ?? new LiveSeries();
    this.#series.set(id, series);
    const watcher = this.#add(`series ${id}`, rights, () => this.#series.delete(id));
    const reading = series.load(() => lookUps.series(id));
    return startFrom(watcher, id, reading);
  }

  watchLeague(id: string, lookUps: LookUps, rights: Rights<Season>): Promise<Watcher<Season>> {
    this.seasons.hold(id);
    const watcher = this.#add(`league ${id}`, rights, () => this.seasons.release(id));
    return startFrom(watcher, id, lookUps.needSeason(id));
  }

  /** Pushes what a step changed to whoever watches it. */
  tell(step: Step): void {
    if (step.kind === 'keys') {
      // Each then finds out whether its own key still works.
      for (const watchers of this.#byTopic.values()) {
        watchers.forEach((each) => each.deliver());
      }
    }
    if (step.kind === 'game') {
      const { id, seriesId } = step.after;
      this.#push(`game ${id}`, { id, now: step.after });
      const games = this.#series.get(seriesId)?.follow(step);
      if (games) this.#push(`series ${seriesId}`, { id: seriesId, now: games });
    }
    for (const { id, game } of step.lanes) {
      const snapshot = { id, now: game };
      this.#push(`lane ${id}`, snapshot);
      this.#push('lanes', snapshot);
    }
    const change = seasonChangeIn(step);
    const live = change && this.seasons.follow(change);
    if (live) this.#pushSeason(live);
  }

  #add<Value>(topic: string, rights: Rights<Value>, onLastEnd?: () => void): Watcher<Value> {
    const watchers = this.#byTopic.get(topic) ?? new Set();
    const watcher = new Watcher(topic, rights, () => {
      watchers.delete(watcher);
      if (watchers.size > 0) return;
      this.#byTopic.delete(topic);
      onLastEnd?.();
    });
    this.#byTopic.set(topic, watchers.add(watcher));
    return watcher;
  }

  #pushSeason(live: LiveSeason): void {
    const push = (): void => {
      const now = live.season;
      if (now) this.#push(`league ${now.league.id}`, { id: now.league.id, now });
    };
    // If the figures can't be worked out, the push meets the same fault and reports it.
    if (live.isReady) push();
    else void live.whenReady().then(push, push);
  }

  #push(topic: string, snapshot: Snapshot<Watched>): void {
    for (const watcher of this.#byTopic.get(topic) ?? []) watcher.push(snapshot);
  }
}

/** The watcher is added before the read begins, so that no change can fall between the two. */
async function startFrom<Value>(
  watcher: Watcher<Value>,
  id: string,
  reading: Promise<Value>,
): Promise<Watcher<Value>> {
  try {
    return watcher.start([{ id, now: await reading }]);
  } catch (error) {
    await watcher.return();
    throw error;
  }
}
