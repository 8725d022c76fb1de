import { setImmediate } from 'node:timers/promises';
import type { Address } from '../game/commands.js';
import { MAX_MATCH_GAMES } from '../game/room.js';
import type { Change, Game } from '../game/game.js';
import type { Leaderboard, Ranking } from '../game/leaderboard.js';
import type { Season } from '../league/season.js';
import type { Renaming } from '../log/entry.js';
import { asGame, type Stream } from '../log/step.js';
import { Profile } from '../profile/profile.js';
import type { Param, Sql } from '../store/database.js';
import { gamesToRename, leaguesOfBoth, leaguesToRename } from '../store/find-bowler.js';
import {
  findGames,
  findSeries,
  type Found,
  type GameFilter,
  type ListPlace,
} from '../store/find-games.js';
import {
  findResults,
  resultsOf,
  type ListedResult,
  type ResultFilter,
  type ResultPlace,
} from '../store/find-results.js';
import { leaguesBefore, type LeagueSummary } from '../store/indexes/leagues.js';
import { latestNames } from '../store/indexes/names.js';
import { leaderboardIn, type Contest } from '../store/indexes/ranked-games.js';
import { Log, PAGE } from '../store/log.js';
import type { Replay } from '../store/replay.js';
import { GAMES_IN_A_RENAME } from './renaming.js';
import { gameNotFound, leagueFor, leagueNotFound, type Command } from './request.js';
import type { Seasons } from './seasons.js';

/** How a caller's reads give way to other work. Either may stop a read, by throwing. */
export interface Pace {
  /** Runs one statement. */
  page<T>(read: () => Promise<T>): Promise<T>;
  /** Runs the whole read of a game that takes many statements. */
  longGame<T>(read: () => Promise<T>): Promise<T>;
}

/** For a caller who has the node to themselves, or nearly. */
export const STEADY: Pace = {
  page: (read) => setImmediate().then(read),
  longGame: (read) => read(),
};

/** Reads games and leagues from memory, or else from the store. */
export class LookUps {
  /** The log, read at the caller's pace. */
  readonly log: Log;

  constructor(
    private readonly replay: Replay,
    private readonly seasons: Seasons,
    store: Pick<Sql, 'all'>,
    private readonly pace: Pace,
  ) {
    const all = <Row>(statement: string, ...params: Param[]): Promise<Row[]> =>
      pace.page(() => store.all<Row>(statement, ...params));
    this.log = new Log({ all });
  }

  async game(address: Address): Promise<Game | null> {
    if ('lane' in address) return this.replay.lanes.get(address.lane) ?? null;
    const { gameId } = address;
    return this.#known(gameId) ?? this.#current(gameId, await this.log.lengthOf(gameId));
  }

  async needGame(address: Address): Promise<Game> {
    const game = await this.game(address);
    if (!game) throw gameNotFound(address);
    return game;
  }

  season(leagueId: string): Promise<Season | null> {
    return this.seasons.read(leagueId, this.log);
  }

  async needSeason(leagueId: string): Promise<Season> {
    const season = await this.season(leagueId);
    if (!season) throw leagueNotFound();
    return season;
  }

  /** The leagues that were created before a position, latest first. */
  leagues(before: number, count: number): Promise<LeagueSummary[]> {
    return leaguesBefore(this.log.sql, before, count);
  }

  /** Brings into memory the games and the league that a command will need. */
  async prepare(command: Command): Promise<void> {
    if (command.type === 'renameBowler') return this.#prepareToRename(command);
    const game = 'address' in command ? await this.game(command.address) : null;
    if (game && command.type === 'nextGame' && command.bowlers) await this.series(game.seriesId);
    const leagueId = leagueFor(command, game);
    if (leagueId) await this.season(leagueId);
  }

  async gameAt(gameId: string, version: number): Promise<Game | null> {
    const known = this.#known(gameId);
    if (known?.version === version) return known;
    const game = await this.#reading(version, () => this.log.fold(gameId, { version }));
    return game?.version === version ? game : null;
  }

  async history(gameId: string, afterVersion: number, count: number): Promise<Change[]> {
    const version = afterVersion + Math.max(count, 1);
    const changes: Change[] = [];
    const keep = (stream: Stream): void => {
      const game = asGame(stream);
      if (game && game.version > afterVersion) changes.push(game.lastChange);
    };
    const game = await this.#reading(version, () => this.log.fold(gameId, { version }, keep));
    if (!game) throw gameNotFound({ gameId });
    return changes.slice(0, count);
  }

  /** A series' last games, oldest first. */
  async series(seriesId: string, count = MAX_MATCH_GAMES): Promise<Game[]> {
    return (await this.#read(await findSeries(this.log.sql, seriesId, count))).reverse();
  }

  /** The games that come after a place, latest first. */
  async games(filter: GameFilter, after: ListPlace | null, count: number): Promise<Game[]> {
    return this.#read(await findGames(this.log.sql, filter, after, count));
  }

  bowlerNames(search: string, count: number): Promise<string[]> {
    return latestNames(this.log.sql, search, count);
  }

  async profile(filter: ResultFilter): Promise<Profile> {
    const profile = new Profile(filter.name);
    for await (const page of resultsOf(this.log.sql, filter)) {
      for (const result of page) profile.add(result);
    }
    return profile;
  }

  /** The results that come after a place, latest first. */
  results(filter: ResultFilter, after: ResultPlace | null, count: number): Promise<ListedResult[]> {
    return findResults(this.log.sql, filter, after, count);
  }

  leaderboard(asked: Contest & Ranking): Promise<Leaderboard> {
    return leaderboardIn(this.log.sql, asked);
  }

  /** Waits for the caller's turn, as a statement does, before a read that others may share. */
  atPace<T>(read: () => Promise<T>): Promise<T> {
    return this.pace.page(read);
  }

  async #prepareToRename(renaming: Renaming): Promise<void> {
    const { sql } = this.log;
    const [next] = await leaguesToRename(sql, renaming);
    for (const id of await leaguesOfBoth(sql, renaming)) await this.season(id);
    if (next) await this.season(next.id);
    for (const gameId of await gamesToRename(sql, renaming, GAMES_IN_A_RENAME)) {
      await this.game({ gameId });
    }
  }

  async #read(found: readonly Found[]): Promise<Game[]> {
    const games: Game[] = [];
    for (const { gameId, version } of found) {
      // The node may be behind the list or ahead of it, and a game must fit the list that it is on.
      const current = this.#known(gameId) ?? (await this.#current(gameId, version));
      const game = current?.version === version ? current : await this.gameAt(gameId, version);
      if (game) games.push(game);
    }
    return games;
  }

  #known(gameId: string): Game | null {
    return asGame(this.replay.known(gameId));
  }

  #current(gameId: string, length: number): Promise<Game | null> {
    return this.#reading(length, () => this.replay.stream(gameId, this.log));
  }

  async #reading(length: number, read: () => Promise<Stream | null>): Promise<Game | null> {
    return asGame(await (length > PAGE ? this.pace.longGame(read) : read()));
  }
}
