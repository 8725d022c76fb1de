import pLimit from 'p-limit';
import type { Scope } from '../game/events.js';
import type { Game } from '../game/game.js';
import type { Lanes } from '../game/lanes.js';
import type { Season } from '../league/season.js';
import { asGame } from '../log/step.js';
import type { Database, Sql } from '../store/database.js';
import { Follower } from './follower.js';
import { LookUps } from './look-ups.js';
import { News } from './news.js';
import { OwnLanes } from './own-lanes.js';
import { leagueFor, type Command, type Outcome, type Request } from './request.js';
import { Seasons } from './seasons.js';
import type { Share } from './share.js';
import type { Watcher } from './watcher.js';
import { Watchers } from './watchers.js';
import { Writer } from './writer.js';

/** Leaves four of the ten connections to PostgreSQL for the writer and the follower. */
const LOOK_UPS_AT_ONCE = 6;

/** A bowling centre as one node sees it: changes go in, games and their updates come out. */
export class Centre {
  readonly #seasons: Seasons;
  readonly #watchers: Watchers;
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
    this.#watchers = new Watchers(this.#seasons);
    this.#writer = new Writer(database, follower, this.#seasons, ownLanes, news);
    news.on('step', (step) => this.#watchers.tell(step));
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

  get watcherCount(): number {
    return this.#watchers.count;
  }

  /** The lanes that have a game. */
  get occupied(): Lanes {
    return this.follower.replay.lanes;
  }

  /** Resolves once the change is on disk. It is made even if its caller has gone by then. */
  submit(request: Request, share: Share): Promise<Outcome> {
    const { command } = request;
    const isRead = this.#hasAllFor(command);
    if (isRead && share.changes.activeCount === 0) return this.#writer.submit(request);
    return new Promise((resolve, reject) => {
      const queueIt = async (): Promise<void> => {
        // Read now, in the caller's own time, so that it isn't read under everyone's lock.
        if (!isRead) await this.lookUps(share).prepare(command);
        resolve(this.#writer.submit(request));
      };
      share.changes(queueIt).catch(reject);
    });
  }

  /** The generation that a scope's keys must be of. */
  generationOf(scope: Scope): number {
    return this.follower.replay.generationOf(scope);
  }

  catchUp(): Promise<void> {
    return this.follower.catchUp();
  }

  lookUps(share: Share, hasGone = (): boolean => false): LookUps {
    return new LookUps(this.follower.replay, this.#seasons, this.#store, share, hasGone);
  }

  watchLanes(): Watcher<Game | null> {
    const lanes = this.ownLanes.list(this.occupied);
    return this.#watchers.add('lanes').start(lanes.map(({ id, game }) => ({ key: id, now: game })));
  }

  watchLane(id: string): Watcher<Game | null> {
    this.ownLanes.need(id, this.occupied);
    return this.#watchers.add('lane', id).start([{ key: id, now: this.occupied.get(id) ?? null }]);
  }

  watchGame(gameId: string, lookUps: LookUps): Promise<Watcher<Game | null>> {
    return this.#watchers.add('game', gameId).startFrom(gameId, () => lookUps.needGame({ gameId }));
  }

  watchSeries({ seriesId }: Game, lookUps: LookUps): Promise<Watcher<readonly Game[]>> {
    return this.#watchers.addForSeries(seriesId, () => lookUps.series(seriesId));
  }

  watchLeague(id: string, lookUps: LookUps): Promise<Watcher<Season>> {
    return this.#watchers.addForLeague(id, () => lookUps.needSeason(id));
  }

  /** Whether the games and the league that a command needs are in memory, and worked out. */
  #hasAllFor(command: Command): boolean {
    if (command.type === 'nextGame' && command.bowlers) return false;
    let game;
    if ('address' in command) {
      const { address } = command;
      game =
        'lane' in address
          ? this.occupied.get(address.lane)
          : asGame(this.follower.replay.known(address.gameId));
      if (game === null) return false;
    }
    const leagueId = leagueFor(command, game);
    return !leagueId || this.#seasons.isReady(leagueId);
  }
}
