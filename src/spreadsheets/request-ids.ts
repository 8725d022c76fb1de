// A file's game has the same request id in any copy of the file, so the log knows it again, even once
// it has been corrected, renamed or voided. Ids are stored, so what goes into them must never change.
import { hash } from 'node:crypto';
import { keyOf } from '../game/names.js';
import type { Log } from '../store/log.js';
import type { PastGame } from './row-games.js';

const PREFIX = 'file:';

export type Identified = PastGame & { readonly requestId: string };

export class RequestIds {
  readonly #equals = new Map<string, number>();

  next({ name, date, instant, score, pins }: PastGame): string {
    // An instant's day depends on the server's time zone.
    const facts = [keyOf(name), instant ?? date, score, JSON.parse(pins)];
    const game = hash('sha256', JSON.stringify(facts), 'buffer').toString('base64url', 0, 15);
    // Two equal games on one day are still two.
    const ordinal = (this.#equals.get(game) ?? 0) + 1;
    this.#equals.set(game, ordinal);
    return `${PREFIX}${game}:${ordinal}`;
  }
}

export function isFromAFile(requestId: string | null): requestId is string {
  return requestId?.startsWith(PREFIX) ?? false;
}

/** The id of the request that voids a game to make way for another. */
export function replacing(requestId: string): string {
  return `${requestId}:replaced`;
}

/** Each game with where it was added, if it was. One that was since replaced may come back, under a new id. */
export async function lookUpIds(
  games: readonly Identified[],
  log: Log,
): Promise<{ game: Identified; position?: number }[]> {
  const ids = games.flatMap(({ requestId }) => [requestId, replacing(requestId)]);
  const entries = await log.ofRequests(ids);
  const positions = new Map(entries.map(({ requestId, position }) => [requestId, position]));
  const found = [];
  for (const game of games) {
    const { requestId } = game;
    if (positions.has(replacing(requestId))) {
      found.push(...(await lookUpIds([{ ...game, requestId: `${requestId}+` }], log)));
    } else {
      found.push({ game, position: positions.get(requestId) });
    }
  }
  return found;
}
