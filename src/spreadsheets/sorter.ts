import type { LookUps } from '../centre/look-ups.js';
import { hasFinished, isAbsent, scoreOf, sheetOf } from '../game/game.js';
import { keyOf } from '../game/names.js';
import { isUnnamed } from '../game/unnamed.js';
import { daysWithResults, resultsOn, type BowlersDay, type DayResult } from '../store/find-days.js';
import type { Choices } from './choices.js';
import { isFromAFile, lookUpIds, RequestIds, type Identified } from './request-ids.js';
import { pinsOf, titleOf, type PastGame } from './row-games.js';
import { emptyVerdict, judgeDay, type StoredGame, type Verdict } from './same-day.js';

/**
 * Sorts a file's games into those that are there already and those that are new. Where a bowler's
 * day has stored games, that can be told only once the whole file has been seen.
 */
export class Sorter {
  readonly #ids = new RequestIds();
  /** The positions of the stored games that the file has, by their ids. */
  readonly #known = new Set<number>();
  readonly #waiting = new Map<string, Identified[]>();

  constructor(
    private readonly lookUps: LookUps,
    /** Where the log ended before the file, so that its games aren't compared with each other. */
    private readonly until: number,
  ) {}

  /** For the file's next games. Those that must wait are left out. */
  async sort(games: readonly PastGame[]): Promise<Verdict> {
    const identified = games.map((game) => ({ ...game, requestId: this.#ids.next(game) }));
    const unknown: Identified[] = [];
    for (const found of await lookUpIds(identified, this.lookUps.log)) {
      const position = found.position ?? (await this.#whereBowled(found.game));
      if (position) this.#known.add(position);
      else unknown.push(found.game);
    }

    const named = unknown.filter(({ name }) => !isUnnamed(name));
    const days = [...new Map(named.map((game) => [dayKeyOf(game), game])).values()];
    for (const day of await daysWithResults(this.lookUps.log.sql, days, this.until)) {
      if (!this.#waiting.has(dayKeyOf(day))) this.#waiting.set(dayKeyOf(day), []);
    }
    const verdict = { ...emptyVerdict(), alreadyThere: games.length - unknown.length };
    for (const game of unknown) (this.#waiting.get(dayKeyOf(game)) ?? verdict.add).push(game);
    return verdict;
  }

  /** For each day that waited. */
  async *sortTheRest(onConflict: Choices['onConflict']): AsyncGenerator<Verdict> {
    for (const games of this.#waiting.values()) {
      if (games[0]) yield judgeDay(games, await this.#storedOn(games[0]), onConflict);
    }
  }

  /** Our own CSV names each game. */
  async #whereBowled({ gameId }: PastGame): Promise<number | undefined> {
    if (!/^[\w-]+$/.test(gameId)) return undefined;
    return (await this.lookUps.game({ gameId }))?.startPosition;
  }

  async #storedOn(day: BowlersDay): Promise<StoredGame[]> {
    const stored: StoredGame[] = [];
    for (const result of await resultsOn(this.lookUps.log.sql, day, this.until)) {
      const game = !this.#known.has(result.position) && (await this.#gameOf(result, day));
      if (game) stored.push(game);
    }
    return stored;
  }

  /** Null unless the bowler bowled it to the end. */
  async #gameOf(result: DayResult, day: BowlersDay): Promise<StoredGame | null> {
    const { gameId, requestId } = result;
    const total = (score: number): Omit<StoredGame, 'source'> => ({
      title: titleOf({ ...day, score }),
      score,
      pins: pinsOf([]),
      notation: '',
    });
    if (gameId === null) return { ...total(result.score ?? 0), source: 'on a recap' };
    const game = await this.lookUps.game({ gameId });
    const bowler = game?.bowlers.find(({ number }) => number === result.bowler);
    if (!bowler || isAbsent(bowler) || !hasFinished(bowler)) return null;
    return {
      ...total(scoreOf(bowler)),
      ...(bowler.score === undefined && {
        pins: pinsOf(bowler.card),
        notation: sheetOf(bowler).notation,
      }),
      ...(isFromAFile(requestId)
        ? { source: 'from a file', replaceable: { gameId, requestId } }
        : { source: 'scored here' }),
    };
  }
}

function dayKeyOf({ name, date }: BowlersDay): string {
  return `${date} ${keyOf(name)}`;
}
