import type { LookUps } from '../centre/look-ups.js';
import { hasFinished, isAbsent, scoreOf, sheetOf } from '../game/game.js';
import { keyOf } from '../game/names.js';
import { isUnnamed } from '../game/unnamed.js';
import { daysWithResults, resultsOn, type BowlersDay, type DayResult } from '../store/find-days.js';
import type { Choices } from './choices.js';
import { isFromAFile, RequestIds, type Identified } from './request-ids.js';
import { pinsOf, titleOf, type PastGame } from './row-games.js';
import { emptyVerdict, judgeDay, type StoredGame, type Verdict } from './same-day.js';

/**
 * Sorts a file's games into those that are there already and those that are new. Where a bowler's
 * day has stored games, that can be told only once the whole file has been seen.
 */
export class Sorter {
  readonly #ids: RequestIds;
  /** By bowler and day, the file's games that were added before, or that wait for the end of the file. */
  readonly #days = new Map<string, Identified[]>();
  /** The bowlers' days that have stored games, and so wait for the end of the file. */
  readonly #waiting = new Set<string>();
  readonly #badRows = new Map<string, string>();

  constructor(
    private readonly lookUps: LookUps,
    /** Where the log ended before the file, so that its games aren't compared with each other. */
    private readonly until: number,
  ) {
    this.#ids = new RequestIds(lookUps.log);
  }

  /** Judges the file's next games, less those that must wait for `sortTheRest`. */
  async sort(games: readonly PastGame[]): Promise<Verdict> {
    const all: Identified[] = [];
    for (const game of await this.#ids.identify(games)) {
      all.push({ ...game, position: game.position ?? (await this.#whereBowled(game)) });
    }
    const unknown = all.filter(({ position, name }) => !position && !isUnnamed(name));
    const days = [...new Map(unknown.map((game) => [dayKeyOf(game), game])).values()];
    for (const day of await daysWithResults(this.lookUps.log.sql, days, this.until)) {
      this.#waiting.add(dayKeyOf(day));
    }

    const verdict = emptyVerdict();
    for (const game of all) {
      const key = dayKeyOf(game);
      if (!game.position && !this.#waiting.has(key)) {
        verdict.add.push(game);
      } else {
        const sameDay = this.#days.get(key) ?? [];
        sameDay.push(game);
        this.#days.set(key, sameDay);
      }
    }
    return verdict;
  }

  /** A bad row whose bowler or day can't be read may be about any bowler, or any day. */
  noteBadRow(day: Partial<BowlersDay>, place: string): void {
    this.#badRows.set(dayKeyOf(day), place);
  }

  /** Judges each day that waited, once the whole file has been seen. */
  async *sortTheRest(onConflict: Choices['onConflict']): AsyncGenerator<Verdict> {
    let alreadyThere = 0;
    for (const [key, games] of this.#days) {
      if (!games[0] || !this.#waiting.has(key)) {
        alreadyThere += games.length;
        continue;
      }
      const { name, date } = games[0];
      const badRow = [{ name, date }, { name }, { date }, {}]
        .map((day) => this.#badRows.get(dayKeyOf(day)))
        .find(Boolean);
      yield judgeDay(games, await this.#storedOn({ name, date }), onConflict, badRow);
    }
    yield { ...emptyVerdict(), alreadyThere };
  }

  /** Our own CSV names each game. A total that has been changed since is compared like any other. */
  async #whereBowled({ gameId, name, score }: PastGame): Promise<number | undefined> {
    const game = /^[\w-]+$/.test(gameId) && (await this.lookUps.game({ gameId }));
    if (!game) return undefined;
    const isSame = isUnnamed(name) || game.bowlers.some((bowler) => scoreOf(bowler) === score);
    return isSame ? game.startPosition : undefined;
  }

  async #storedOn(day: BowlersDay): Promise<StoredGame[]> {
    const stored: StoredGame[] = [];
    for (const result of await resultsOn(this.lookUps.log.sql, day, this.until)) {
      const game = await this.#gameOf(result, day);
      if (game) stored.push(game);
    }
    return stored;
  }

  /** Null unless the bowler bowled it to the end. */
  async #gameOf(result: DayResult, day: BowlersDay): Promise<StoredGame | null> {
    const { gameId, requestId, position } = result;
    const total = (score: number): Omit<StoredGame, 'source'> => ({
      title: titleOf({ ...day, score }),
      position,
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

function dayKeyOf({ name = '', date = '' }: Partial<BowlersDay>): string {
  return `${date} ${keyOf(name)}`;
}
