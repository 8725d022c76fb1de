// A change can name what its author saw, and is refused if that has gone.
import type { Game } from '../../game/game.js';
import type { Lanes } from '../../game/lanes.js';
import { Refusal } from '../../rules/refusal.js';
import type { Expected } from '../request.js';

export function needVersion(
  what: 'game' | 'recap' | 'league',
  version: number,
  expected: Expected | undefined,
): void {
  if (expected?.version === undefined || expected.version === version) return;
  const message = `The ${what} has changed since you last saw it. Check it, then try again.`;
  throw new Refusal('VERSION_CONFLICT', message, { version });
}

/** Refuses a change to a game that another has followed, which its version alone wouldn't show. */
export function needLatest(game: Game, latest: Game, expected: Expected | undefined): void {
  if (expected?.version === undefined || game.id === latest.id) return;
  const message = 'Another game has followed this one since you last saw it.';
  throw new Refusal('VERSION_CONFLICT', message, { version: game.version });
}

/** Returns the game, or refuses if it has left the lane. */
export function needOnLane(gameId: string, lane: string, lanes: Lanes): Game {
  const game = lanes.get(lane);
  if (game?.id === gameId) return game;
  throw new Refusal('LANE_CONFLICT', `That game is no longer on lane ${lane}. Check the lane.`);
}

/** Refuses if a game would take a lane from one that wasn't listed. */
export function needOnlyReplacing(
  gameId: string,
  wanted: readonly (string | null | undefined)[],
  lanes: Lanes,
  expected: Expected | undefined,
): void {
  if (!expected?.replacing) return;
  for (const lane of wanted) {
    const there = lane && lanes.get(lane);
    if (!there || there.id === gameId || expected.replacing.includes(there.id)) continue;
    const message = `Lane ${lane} has another game since you last saw it. Check the lane.`;
    throw new Refusal('LANE_CONFLICT', message);
  }
}
