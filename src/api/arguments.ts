// Arguments are checked here and given one spelling, so that a retry hashes as its original did.
import type { Address, Newcomer } from '../game/commands.js';
import type { BowlerChanges, Rules } from '../game/events.js';
import { readLane } from '../game/lanes.js';
import { handicapOf, MAX_BOWLERS, readName } from '../game/roster.js';
import { badInput, inRange, Refusal } from '../rules/refusal.js';
import { readVariant } from '../rules/variant.js';
import type { BowlerInput, MutationUpdateBowlerArgs, RulesInput } from './generated.js';

const MAX_REQUEST_ID = 128;
const PRINTABLE = /^[ -~]+$/;

export interface AddressArgs {
  readonly gameId?: string | null;
  readonly lane?: string | null;
}

export function readAddress({ gameId, lane }: AddressArgs): Address {
  if (gameId != null && lane == null) return { gameId: readGameId(gameId) };
  if (lane != null && gameId == null) return { lane: readLane(lane) };
  throw badInput('Say which game is meant, with exactly one of gameId and lane.');
}

/** An id that can't be ours is as unknown as any other, and is kept from the store. */
export function readGameId(gameId: string): string {
  return PRINTABLE.test(gameId) ? gameId.trim() : '';
}

export function readRequestId(requestId: string): string {
  const message = `A requestId is 1 to ${MAX_REQUEST_ID} printable ASCII characters.`;
  if (requestId.length > MAX_REQUEST_ID) throw new Refusal('LIMIT_EXCEEDED', message);
  if (!PRINTABLE.test(requestId)) throw badInput(message);
  return requestId;
}

export function readRules(input: RulesInput | null | undefined): Rules {
  const rule = input?.handicap;
  const handicap = rule && {
    base: inRange('A handicap’s base', rule.base, 0, 300),
    percent: inRange('A handicap’s percent', rule.percent, 0, 100),
  };
  return { ...readVariant(input), handicap: handicap ?? null };
}

export function readNewcomers(inputs: readonly BowlerInput[], rules: Rules): Newcomer[] {
  inRange('The number of bowlers', inputs.length, 1, MAX_BOWLERS);
  return inputs.map(readNewcomer).map((newcomer) => {
    // Worked out now only to refuse an average that has no rule, ahead of any other refusal.
    handicapOf(newcomer, rules);
    return newcomer.noTap === (rules.noTap ?? 10) ? { ...newcomer, noTap: undefined } : newcomer;
  });
}

export function readNewcomer({ name, handicap, average, noTap }: BowlerInput): Newcomer {
  if (handicap != null && average != null) {
    throw badInput('Give a bowler a handicap or an average, not both.');
  }
  return {
    name: readName(name),
    handicap: handicap ? readHandicap(handicap) : undefined,
    average: ifGiven(average, (value) => inRange('An average', value, 0, 300)),
    noTap: ifGiven(noTap, (value) => inRange('A bowler’s no-tap', value, 7, 10)),
  };
}

export function readChanges({
  name,
  handicap,
  withdrawn,
}: MutationUpdateBowlerArgs): BowlerChanges {
  if ((name ?? handicap ?? withdrawn) == null) {
    throw badInput('Say what to change: name, handicap or withdrawn.');
  }
  return {
    ...(name != null && { name: readName(name) }),
    ...(handicap != null && { handicap: readHandicap(handicap) }),
    ...(withdrawn != null && { withdrawn }),
  };
}

export function readBowlerNumber(number: number): number {
  if (number < 1) throw badInput('Bowlers are numbered from 1.');
  return number;
}

function readHandicap(handicap: number): number {
  return inRange('A handicap', handicap, 0, 300);
}

/** GraphQL lets a client leave an argument out or send null, and means the same by both. */
export function ifGiven<T, Read>(
  value: T | null | undefined,
  read: (value: T) => Read,
): Read | undefined {
  return value == null ? undefined : read(value);
}
