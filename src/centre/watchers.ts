import type { Lane } from '../game/lanes.js';
import type { Step } from '../game/step.js';
import { Watcher } from './watcher.js';

export type Topic = `game:${string}` | `lane:${string}` | 'lanes';

/** Who is watching what. */
export class Watchers {
  readonly #byTopic = new Map<Topic, Set<Watcher>>();

  get count(): number {
    return [...this.#byTopic.values()].reduce((count, watchers) => count + watchers.size, 0);
  }

  add(topic: Topic): Watcher {
    const watchers = this.#byTopic.get(topic) ?? new Set();
    const watcher: Watcher = new Watcher(() => {
      watchers.delete(watcher);
      if (watchers.size === 0) this.#byTopic.delete(topic);
    });
    this.#byTopic.set(topic, watchers.add(watcher));
    return watcher;
  }

  tell({ game, lanes }: Step): void {
    if (game) this.#push(`game:${game.id}`, { id: game.id, game });
    for (const lane of lanes) {
      this.#push(`lane:${lane.id}`, lane);
      this.#push('lanes', lane);
    }
  }

  #push(topic: Topic, lane: Lane): void {
    for (const watcher of this.#byTopic.get(topic) ?? []) watcher.push(lane);
  }
}
