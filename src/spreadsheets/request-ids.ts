// A file's game has the same request id in any copy of the file, so the log knows it again, even once
// it has been corrected, renamed or voided. Ids are stored, so what goes into them must never change.
import { hash } from 'node:crypto';
import { keyOf } from '../game/names.js';
import type { Log } from '../store/log.js';
import type { PastGame } from './row-games.js';

const PREFIX = 'file:';

export type Identified = PastGame & {
  readonly requestId: string;
  /** Where it was added or bowled, if it was. */
  readonly position?: number;
};

export class RequestIds {
  readonly #timesSeen = new Map<string, number>();

  constructor(private readonly log: Log) {}

  /** Gives the file's next games their request ids, and the position of each that is in the log already. */
  async identify(games: readonly PastGame[]): Promise<Identified[]> {
    // An instant's day depends on the server's time zone, so the instant comes first.
    const ids = games.map((game) =>
      [game.instant ?? [], game.date].flat().map((when) => this.#nextIdFor(game, when)),
    );
    const positions = await this.#positionsOf(ids.flat());
    const identified: Identified[] = [];
    for (const [at, game] of games.entries()) {
      const own = ids[at] ?? [];
      const requestId = own.find((id) => positions.has(id)) ?? own[0] ?? '';
      identified.push({ ...game, ...(await this.#unlessReplaced(requestId, positions)) });
    }
    return identified;
  }

  #nextIdFor({ name, score, pins }: PastGame, when: string): string {
    const facts = [keyOf(name), when, score, JSON.parse(pins)];
    const game = hash('sha256', JSON.stringify(facts), 'buffer').toString('base64url', 0, 15);
    // Two equal games on one day are still two.
    const ordinal = (this.#timesSeen.get(game) ?? 0) + 1;
    this.#timesSeen.set(game, ordinal);
    return `${PREFIX}${game}:${ordinal}`;
  }

  /** A game that was replaced may be added again, under the next id. */
  async #unlessReplaced(
    requestId: string,
    positions: Positions,
  ): Promise<Pick<Identified, 'requestId' | 'position'>> {
    if (!positions.has(replacementIdFor(requestId))) {
      return { requestId, position: positions.get(requestId) };
    }
    const next = nextIdAfter(requestId);
    return this.#unlessReplaced(next, await this.#positionsOf([next]));
  }

  async #positionsOf(ids: readonly string[]): Promise<Positions> {
    const entries = await this.log.ofRequests([...ids, ...ids.map(replacementIdFor)]);
    return new Map(entries.map(({ requestId, position }) => [requestId, position]));
  }
}

type Positions = ReadonlyMap<string | null, number>;

export function isFromAFile(requestId: string | null): requestId is string {
  return requestId?.startsWith(PREFIX) ?? false;
}

/** The id of the request that voids a game to make way for another. */
export function replacementIdFor(requestId: string): string {
  return `${requestId}:replaced`;
}

/** The id for a game whose own is used up, by one that has since been replaced or become another. */
export function nextIdAfter(requestId: string): string {
  return `${requestId}+`;
}
