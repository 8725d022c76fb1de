import { randomUUID } from 'node:crypto';
import type { Address, Command } from '../game/commands.js';
import { clearLane, decide, needOpen, nextGame, startGame } from '../game/decide.js';
import type { Entry, Event } from '../game/events.js';
import { evolve, fold } from '../game/evolve.js';
import { inProgress, type Game } from '../game/game.js';
import { takeStep, type Step } from '../game/step.js';
import { Refusal } from '../rules/refusal.js';
import { seriesList } from '../store/lists.js';
import { END, type Log } from '../store/log.js';
import type { Follower } from './follower.js';
import type { OwnLanes } from './own-lanes.js';
import { gameNotFound, hashOf, requestIdReused, type Outcome, type Request } from './request.js';

/** Requests decided in turn under the write lock, each seeing what those before it did. */
export class Batch {
  readonly steps: Step[] = [];
  readonly #lanes: Map<string, Game>;

  constructor(
    private readonly log: Log,
    private readonly follower: Follower,
    private readonly ownLanes: OwnLanes,
    /** The stored entries that have the batch's request ids. */
    private readonly accepted: readonly Entry[],
  ) {
    this.#lanes = new Map(follower.lanes);
  }

  /** The order of the checks is a promise: replay, not found, forbidden, version, state, ball. */
  async settle(request: Request): Promise<Outcome> {
    const { command, author } = request;
    const earlier = this.#earlier(request.requestId);
    // A true retry is answered even if its lane is no longer the centre's.
    if (earlier && earlier.requestHash === hashOf(command)) return this.#replay(request, earlier);
    this.#needLanesOf(command);
    if (earlier) throw requestIdReused();

    if (command.type === 'startGame' || command.type === 'clearLane') {
      author.permit(null, this.#lanes);
      if (command.type === 'clearLane') {
        return this.#record(this.#entry(request, clearLane(command.lane, this.#lanes), null), null);
      }
      const id = randomUUID();
      return this.#record(this.#entry(request, startGame(id, command, this.#lanes), id), null);
    }

    const game = await this.#find(command.address);
    author.permit(game, this.#lanes);
    if (command.type === 'nextGame') {
      const latest = await this.#latestInSeries(game);
      author.permit(latest, this.#lanes);
      if (latest.lane !== null) this.ownLanes.need(latest.lane);
      return this.#record(this.#entry(request, nextGame(latest, this.#lanes), randomUUID()), null);
    }

    needVersion(game, request.expectedVersion);
    const entry = this.#entry(request, decide(game, command, this.#lanes), game.id, game.version);
    if (!inProgress(game) && inProgress(evolve(game, entry))) {
      needOpen(game, await this.#latestInSeries(game), this.#lanes);
    }
    return this.#record(entry, game);
  }

  #entry(request: Request, event: Event, gameId: string | null, lastVersion = 0): Entry {
    return {
      position: this.follower.position + this.steps.length + 1,
      gameId,
      version: gameId === null ? null : lastVersion + 1,
      at: new Date().toISOString(),
      scope: request.author.scope,
      requestId: request.requestId,
      requestHash: request.requestId === null ? null : hashOf(request.command),
      event,
    };
  }

  #record(entry: Entry, before: Game | null): Outcome {
    const step = takeStep(entry, before, this.#lanes);
    this.steps.push(step);
    return { replayed: false, game: step.game, change: step.game?.lastChange ?? null };
  }

  #earlier(requestId: string | null): Entry | undefined {
    if (requestId === null) return undefined;
    const matches = (entry: Entry): boolean => entry.requestId === requestId;
    return this.accepted.find(matches) ?? this.steps.find((step) => matches(step.entry))?.entry;
  }

  async #replay({ command, author }: Request, entry: Entry): Promise<Outcome> {
    author.permitReplay(entry.scope);
    if (command.type === 'clearLane') {
      return { replayed: true, game: this.#lanes.get(command.lane) ?? null, change: null };
    }
    const game = await this.#find({ gameId: entry.gameId ?? '' });
    const then =
      this.steps.find((step) => step.entry === entry)?.game ??
      fold(await this.log.ofGame(game.id, entry.position));
    return { replayed: true, game, change: then?.lastChange ?? null };
  }

  #needLanesOf(command: Command): void {
    const address = 'address' in command ? command.address : command;
    if ('lane' in address && address.lane !== null) {
      this.ownLanes.need(address.lane, command.type === 'startGame' ? undefined : this.#lanes);
    }
    if (command.type === 'moveGame') this.ownLanes.need(command.to);
  }

  async #find(address: Address): Promise<Game> {
    const game =
      'lane' in address
        ? this.#lanes.get(address.lane)
        : (this.steps.findLast((step) => step.entry.gameId === address.gameId)?.game ??
          (await this.follower.game(address.gameId, this.log)));
    if (!game) throw gameNotFound(address);
    return game;
  }

  async #latestInSeries({ id, seriesId }: Game): Promise<Game> {
    const started = this.steps.findLast(
      ({ game, before }) => !before && game?.seriesId === seriesId,
    );
    const [stored] = await this.log.listed(seriesList(seriesId), END, 1);
    return this.#find({ gameId: started?.game?.id ?? stored?.gameId ?? id });
  }
}

function needVersion({ version }: Game, expected: number | null): void {
  if (expected === null || expected === version) return;
  const message = `The game is at version ${version}, not ${expected}. Check the sheet, then try again.`;
  throw new Refusal('VERSION_CONFLICT', message, { version });
}
