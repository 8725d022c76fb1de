import type { Address } from '../game/commands.js';
import type { Scope } from '../game/events.js';
import type { Game } from '../game/game.js';
import { updateLanes, type Lanes } from '../game/lanes.js';
import type { Season } from '../league/season.js';
import type { Entry, Fact } from '../log/entry.js';
import { seasonAfter, seasonChangeIn } from '../log/season-change.js';
import { asGame, stepOf, streamAfter, type Step, type Stream } from '../log/step.js';
import { findSeries } from '../store/find-games.js';
import type { Log } from '../store/log.js';
import type { Replay } from '../store/replay.js';
import { hashOf } from './request-hash.js';
import { gameNotFound, leagueNotFound, type Request } from './request.js';
import type { Seasons } from './seasons.js';

/** The centre as it stands under the write lock, with what has been recorded but not yet committed on top. */
export class Batch {
  readonly steps: Step[] = [];
  readonly #lanes: Map<string, Game>;
  readonly #streams = new Map<string, Stream>();

  constructor(
    /** The log as committed. Neither it nor its indexes have this batch's steps. */
    readonly log: Log,
    private readonly replay: Replay,
    private readonly seasons: Seasons,
    /** The stored entries that have the batch's request ids. */
    private readonly accepted: readonly Entry[],
  ) {
    this.#lanes = new Map(replay.lanes);
  }

  get lanes(): Lanes {
    return this.#lanes;
  }

  /** What a request with this id did, if one has been accepted. */
  earlier(requestId: string | null): Entry | undefined {
    if (requestId === null) return undefined;
    const matches = (entry: Entry): boolean => entry.requestId === requestId;
    return this.accepted.find(matches) ?? this.steps.find((step) => matches(step.entry))?.entry;
  }

  async game(address: Address): Promise<Game> {
    const game =
      'lane' in address
        ? this.#lanes.get(address.lane)
        : asGame(await this.#stream(address.gameId));
    if (!game) throw gameNotFound(address);
    this.#streams.set(game.id, game);
    return game;
  }

  async season(leagueId: string): Promise<Season> {
    const stored = await this.seasons.readUnderLock(leagueId, this.log);
    if (!stored) throw leagueNotFound();
    const season = this.steps
      .flatMap((step) => seasonChangeIn(step) ?? [])
      .filter((change) => change.leagueId === leagueId)
      .reduce(seasonAfter, stored);
    this.#streams.set(leagueId, season.league);
    return season;
  }

  async latestInSeries(game: Game): Promise<Game> {
    return (await this.series(game, 1))[0] ?? game;
  }

  /** A series' last games, latest first. */
  async series({ seriesId }: Game, count: number): Promise<Game[]> {
    const started = this.steps.flatMap(({ entry: { streamId, event } }) =>
      streamId && event.type === 'GameStarted' && event.seriesId === seriesId
        ? { gameId: streamId }
        : [],
    );
    const stored = await findSeries(this.log.sql, seriesId, count);
    const games: Game[] = [];
    for (const { gameId } of [...started.reverse(), ...stored].slice(0, count)) {
      games.push(await this.game({ gameId }));
    }
    return games;
  }

  generationOf(scope: Scope): number {
    const step = this.steps.findLast((each) => each.kind === 'keys' && each.revoked.of === scope);
    return step?.kind === 'keys' ? step.revoked.generation : this.replay.generationOf(scope);
  }

  /** Records all that one request does. Its last fact is its answer, and carries its id. */
  record({ command, requestId, author }: Request, facts: readonly Fact[]): Step {
    const at = new Date().toISOString();
    const steps = facts.map(({ streamId, event }, index) => {
      // A handler has loaded any stream that it adds to.
      const before = streamId === null ? null : (this.#streams.get(streamId) ?? null);
      const id = index === facts.length - 1 ? requestId : null;
      const entry = {
        position: this.replay.position + this.steps.length + 1,
        streamId,
        version: streamId === null ? null : (before?.version ?? 0) + 1,
        at,
        scope: author.scope,
        requestId: id,
        requestHash: id === null ? null : hashOf(command),
        event,
      };
      return this.#add(stepOf(entry, before, this.#lanes));
    });
    const answer = steps.at(-1);
    if (!answer) throw new Error(`${command.type} recorded nothing.`);
    return answer;
  }

  #add(step: Step): Step {
    this.steps.push(step);
    updateLanes(this.#lanes, step.lanes);
    const stream = streamAfter(step);
    if (stream) this.#streams.set(stream.id, stream);
    return step;
  }

  async #stream(id: string): Promise<Stream | null> {
    return this.#streams.get(id) ?? this.replay.stream(id, this.log);
  }
}
