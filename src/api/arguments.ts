// Arguments are checked and given one spelling, so that a retry hashes as its original did.
import type { Address } from '../game/commands.js';
import { readDate } from '../game/date.js';
import { readLane } from '../game/lanes.js';
import { badInput, Refusal } from '../rules/refusal.js';
import type { Days } from '../store/indexes/results.js';

const MAX_REQUEST_ID = 128;
const PRINTABLE = /^[ -~]+$/;

interface AddressArgs {
  readonly gameId?: string | null;
  readonly lane?: string | null;
}

export function readAddress({ gameId, lane }: AddressArgs): Address {
  if (gameId != null && lane == null) return { gameId: readId(gameId) };
  if (lane != null && gameId == null) return { lane: readLane(lane) };
  throw badInput('Say which game is meant, with exactly one of gameId and lane.');
}

/** An id that can't be ours is as unknown as any other, and is kept from the store. */
export function readId(id: string): string {
  return PRINTABLE.test(id) ? id.trim() : '';
}

export function readRequestId(requestId: string): string {
  const message = `A requestId is 1 to ${MAX_REQUEST_ID} printable ASCII characters.`;
  if (requestId.length > MAX_REQUEST_ID) throw new Refusal('LIMIT_EXCEEDED', message);
  if (!PRINTABLE.test(requestId)) throw badInput(message);
  return requestId;
}

export function readDays({ from, to }: { from?: unknown; to?: unknown }): Days {
  return { from: ifGiven(from, readDate), to: ifGiven(to, readDate) };
}

/** An empty search is none. */
export function readSearch(search: string | null | undefined): string | undefined {
  return search?.trim() || undefined;
}

/** GraphQL lets a client leave an argument out or send null, and means the same by both. */
export function ifGiven<T, Read>(
  value: T | null | undefined,
  read: (value: T) => Read,
): Read | undefined {
  return value == null ? undefined : read(value);
}
