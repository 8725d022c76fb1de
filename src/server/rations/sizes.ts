// Guesses at the memory that things take, in bytes.
import type { DocumentNode } from 'graphql';
import { LeaderboardWatcher } from '../../centre/leaderboard-watcher.js';
import type { Subscriber } from '../../centre/subscriber.js';
import type { Watched } from '../../centre/watchers.js';
import { sum } from '../../rules/scoring.js';

const OF_AN_OPERATION = 4000;
/** The most that a byte of JSON takes once it is parsed. */
const ONCE_PARSED = 25;
const OF_A_TOKEN = 350;
const OF_A_SUBSCRIPTION = 3000;
const OF_A_SNAPSHOT = 200;
const OF_A_GAMES_VERSION = 300;
const OF_A_MATCH = 8000;
const OF_THE_LONGEST_LEADERBOARD = 200_000;

export function bytesOfOperation(messageBytes: number): number {
  return OF_AN_OPERATION + messageBytes * ONCE_PARSED;
}

/** Comments count too, as they stay in the chain of tokens. */
export function bytesOfDocument({ loc }: DocumentNode): number {
  let bytes = 1 + 2 * (loc?.end ?? 0);
  for (let token = loc?.startToken ?? null; token; token = token.next) bytes += OF_A_TOKEN;
  return bytes;
}

/** `textLength` is that of the subscription's id and variables. */
export function bytesOfSubscription(textLength: number, snapshots: number): number {
  return OF_A_SUBSCRIPTION + 3 * textLength + OF_A_SNAPSHOT * snapshots;
}

/** A series, a season or a leaderboard, which is in memory only because it is watched. */
export function bytesOfWatched(subscriber: Subscriber): number {
  if (subscriber instanceof LeaderboardWatcher) return OF_THE_LONGEST_LEADERBOARD;
  const watched = subscriber.waiting[0]?.now as Watched | undefined;
  if (!watched || 'kind' in watched) return 0;
  if (!('league' in watched)) return sum(watched.map((game) => game.version)) * OF_A_GAMES_VERSION;
  return (watched.league.weeks.length * watched.league.teams.length * OF_A_MATCH) / 2;
}
