import { LRUCache } from 'lru-cache';
import type { Scope } from '../game/events.js';
import { inProgress, type Game } from '../game/game.js';
import { lanesOf, updateLanes, type Lanes } from '../game/lanes.js';
import type { Entry, KeysRevoked } from '../log/entry.js';
import { asGame, stepOf, streamAfter, type Step, type Stream } from '../log/step.js';
import { generationsAt } from './indexes/revocations.js';
import type { Log } from './log.js';

/** A stream takes memory for each of its versions, and about twenty versions' worth besides. */
const sizeCalculation = ({ version }: Stream): number => version + 20;

/** What the log adds up to at one position. A node, an export and a rebuild each keep one. */
export class Replay {
  #position = 0;
  readonly #lanes = new Map<string, Game>();
  readonly #generations = new Map<KeysRevoked['of'], number>();
  // Kept apart, so that games which are over can't push out those that are about to change.
  readonly #playing = new LRUCache<string, Stream>({ maxSize: 200_000, sizeCalculation });
  readonly #over = new LRUCache<string, Stream>({ max: 200, maxSize: 100_000, sizeCalculation });
  readonly #leagues = new LRUCache<string, Stream>({ max: 16 });
  /** Streams that `readPage` had to read again. Each is held until its last version, so none is read a third time. */
  readonly #held = new Map<string, { readonly until: number; stream?: Stream }>();
  /** The streams being read from the log, and whether each has changed since its read began. */
  readonly #loading = new Set<{ readonly id: string; stale: boolean }>();

  /** Starts in the middle of the log, from the games that were on lanes there. */
  static async from(position: number, onLanes: readonly string[], log: Log): Promise<Replay> {
    const replay = new Replay();
    replay.#position = position;
    for (const { scope, generation } of await generationsAt(log.sql, position)) {
      replay.#generations.set(scope, generation);
    }
    for (const id of onLanes) {
      const game = asGame(await replay.stream(id, log));
      if (game) for (const lane of lanesOf(game)) replay.#lanes.set(lane, game);
    }
    return replay;
  }

  get position(): number {
    return this.#position;
  }

  get lanes(): Lanes {
    return this.#lanes;
  }

  /** The generation that a scope's keys must be of. The first is 0. */
  generationOf(scope: Scope): number {
    return Math.max(this.#generations.get(scope) ?? 0, this.#generations.get('all') ?? 0);
  }

  /** The latest generation of any scope's keys. */
  get lastGeneration(): number {
    return [...this.#generations.values()].reduce((a, b) => Math.max(a, b), 0);
  }

  /** The stream, if it is in memory. */
  known(id: string): Stream | undefined {
    return (
      this.#playing.get(id) ??
      this.#over.get(id) ??
      this.#leagues.get(id) ??
      this.#held.get(id)?.stream
    );
  }

  /** The stream as of the position at the time of the call. */
  async stream(id: string, log: Log): Promise<Stream | null> {
    const known = this.known(id);
    if (known) return known;
    const load = { id, stale: false };
    this.#loading.add(load);
    try {
      const stream = await log.fold(id, { position: this.#position });
      if (stream && !load.stale) this.#keep(stream);
      return stream;
    } finally {
      this.#loading.delete(load);
    }
  }

  /** What the next entry does. Null if the replay has passed it, as it may while this waits. */
  async stepFor(entry: Entry, log: Log): Promise<Step | null> {
    const { position, streamId, version } = entry;
    if (position <= this.#position) return null;
    const before = streamId === null || version === 1 ? null : await this.stream(streamId, log);
    return position > this.#position ? stepOf(entry, before, this.#lanes) : null;
  }

  apply(step: Step): void {
    const { position } = step.entry;
    if (position !== this.#position + 1) {
      throw new Error(`The log has a gap: event ${position} follows ${this.#position}.`);
    }
    this.#position = position;
    updateLanes(this.#lanes, step.lanes);
    if (step.kind === 'keys') this.#generations.set(step.revoked.of, step.revoked.generation);
    const stream = streamAfter(step);
    if (!stream) return;
    this.#keep(stream);
    for (const load of this.#loading) load.stale ||= load.id === stream.id;
  }

  /** Applies up to `count` more entries. */
  async readPage(log: Log, count: number): Promise<Step[]> {
    const steps: Step[] = [];
    for (const entry of await log.after(this.#position, count)) {
      const { streamId, version } = entry;
      if (streamId !== null && version !== 1 && !this.known(streamId)) {
        this.#held.set(streamId, { until: await log.lengthOf(streamId) });
      }
      const step = await this.stepFor(entry, log);
      if (!step) continue;
      this.apply(step);
      steps.push(step);
    }
    return steps;
  }

  #keep(stream: Stream): void {
    const held = this.#held.get(stream.id);
    if (held && stream.version < held.until) {
      held.stream = stream;
      return;
    }
    this.#held.delete(stream.id);
    const game = asGame(stream);
    if (!game) return void this.#leagues.set(stream.id, stream);
    if (inProgress(game)) {
      this.#over.delete(game.id);
      this.#playing.set(game.id, game);
    } else {
      this.#playing.delete(game.id);
      this.#over.set(game.id, game);
    }
  }
}
