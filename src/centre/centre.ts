import { EventEmitter } from 'node:events';
import pLimit from 'p-limit';
import type { Address } from '../game/commands.js';
import { MAX_SERIES_GAMES } from '../game/decide.js';
import type { Scope } from '../game/events.js';
import { evolve, fold } from '../game/evolve.js';
import type { Change, Game } from '../game/game.js';
import { laneNowOf, type Lane, type Lanes } from '../game/lanes.js';

import type { Database } from '../store/database.js';
import { filteredList, seriesList, type GameFilter } from '../store/lists.js';
import { END, Log } from '../store/log.js';
import { Follower } from './follower.js';
import { OwnLanes } from './own-lanes.js';
import { Reader, type ReaderNews } from './reader.js';
import { gameNotFound, type Outcome, type Request } from './request.js';
import type { Watcher } from './watcher.js';
import { Watchers } from './watchers.js';
import { Writer, type WriterNews } from './writer.js';

const LOOK_UPS_AT_ONCE = 2;

/** A bowling centre as one node sees it: changes go in, games and their updates come out. */
export class Centre extends EventEmitter<WriterNews & ReaderNews> {
  readonly #watchers = new Watchers();
  readonly #follower = new Follower((step) => this.#watchers.tell(step));
  readonly #reader: Reader = new Reader(() => this.#follower.readOn(new Log(this.database)), this);
  readonly #log: Log;
  readonly #writer: Writer;

  private constructor(
    private readonly database: Database,
    private readonly ownLanes: OwnLanes,
  ) {
    super();
    // Look-ups wait their turn here, so that however many there are, none holds up a ball or a screen.
    const inTurn = pLimit(LOOK_UPS_AT_ONCE);
    this.#log = new Log({
      all: (statement, ...params) => inTurn(() => database.all(statement, ...params)),
    });
    this.#writer = new Writer(database, this.#follower, ownLanes, this);
  }

  static async open(database: Database, lanes: readonly string[]): Promise<Centre> {
    const centre = new Centre(database, new OwnLanes(lanes));
    await centre.#follower.start(centre.#log);
    centre.#reader.start();
    database.listen?.(() => centre.#reader.nudge());
    return centre;
  }

  async close(): Promise<void> {
    await Promise.all([this.#writer.idle(), this.#reader.stop()]);
    await this.database.close();
  }

  get lost(): boolean {
    return this.#reader.lost;
  }

  get watcherCount(): number {
    return this.#watchers.count;
  }

  get occupied(): Lanes {
    return this.#follower.lanes;
  }

  submit(request: Request): Promise<Outcome> {
    return this.#writer.submit(request);
  }

  catchUp(): Promise<void> {
    return this.#reader.catchUp();
  }

  async game(address: Address): Promise<Game | null> {
    if ('lane' in address) return this.occupied.get(address.lane) ?? null;
    return this.#follower.game(address.gameId, this.#log);
  }

  async #needGame(address: Address): Promise<Game> {
    const game = await this.game(address);
    if (!game) throw gameNotFound(address);
    return game;
  }

  /** What a key for this address covers: a lane, or a game's whole series. */
  async scopeOf(address: Address): Promise<Scope> {
    await this.catchUp();
    if ('lane' in address) {
      this.ownLanes.need(address.lane, this.occupied);
      return `lane:${address.lane}`;
    }
    return `series:${(await this.#needGame(address)).seriesId}`;
  }

  /** The lane on which a key of this scope can bowl now. */
  async laneOf(scope: Scope): Promise<string | null> {
    const [kind, id = null] = scope.split(':');
    if (kind !== 'series' || id === null) return id;
    const [latest] = await this.#listed(seriesList(id), END, 1);
    return latest ? laneNowOf(latest, this.occupied) : null;
  }

  async gameAt(gameId: string, version: number): Promise<Game | null> {
    const game = fold(await this.#log.ofGame(gameId, END, version));
    return game?.version === version ? game : null;
  }

  async history(gameId: string, afterVersion: number, count: number): Promise<Change[]> {
    const entries = await this.#log.ofGame(gameId, END, afterVersion + Math.max(count, 1));
    if (entries.length === 0) throw gameNotFound({ gameId });
    let game: Game | null = null;
    const changes = entries.map((entry) => (game = evolve(game, entry)).lastChange);
    return changes.slice(afterVersion, afterVersion + count);
  }

  /** Oldest first. */
  async series({ seriesId }: Game): Promise<Game[]> {
    return (await this.#listed(seriesList(seriesId), END, MAX_SERIES_GAMES)).reverse();
  }

  /** The games that started before a position, latest first. */
  games(filter: GameFilter, before: number | null, count: number): Promise<Game[]> {
    return this.#listed(filteredList(filter), before ?? END, count);
  }

  async #listed(list: string, before: number, count: number): Promise<Game[]> {
    const listed = await this.#log.listed(list, before, count);
    // The index may name a game that this node hasn't read yet.
    if (listed.some(({ position }) => position > this.#follower.position)) await this.catchUp();
    const games: Game[] = [];
    for (const { gameId } of listed) {
      const game = await this.game({ gameId });
      if (game) games.push(game);
    }
    return games;
  }

  lane(id: string): Lane | null {
    return this.ownLanes.has(id, this.occupied)
      ? { id, game: this.occupied.get(id) ?? null }
      : null;
  }

  lanes(): Lane[] {
    return this.ownLanes.list(this.occupied);
  }

  watchLanes(): Watcher {
    const watcher = this.#watchers.add('lanes');
    watcher.start(this.lanes());
    return watcher;
  }

  watchLane(id: string): Watcher {
    this.ownLanes.need(id, this.occupied);
    const watcher = this.#watchers.add(`lane:${id}`);
    watcher.start([{ id, game: this.occupied.get(id) ?? null }]);
    return watcher;
  }

  async watchGame(gameId: string): Promise<Watcher> {
    // Watching comes before reading, so that no version can fall between the two.
    const watcher = this.#watchers.add(`game:${gameId}`);
    try {
      watcher.start([{ id: gameId, game: await this.#needGame({ gameId }) }]);
      return watcher;
    } catch (error) {
      await watcher.return();
      throw error;
    }
  }
}
