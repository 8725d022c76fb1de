import type { Roll } from '../game/commands.js';
import type { Game } from '../game/game.js';
import { turnsOf } from '../game/turn.js';
import { readCall } from '../rules/call.js';
import type { Rack } from '../rules/rack.js';
import { isSplit } from '../rules/splits.js';

/** What a first ball that isn't a strike may leave, the likeliest first. */
const LEAVES = [
  [10],
  [7],
  [6, 10],
  [5],
  [4],
  [2, 8],
  [3, 6, 10],
  [4, 7],
  [2, 4, 5],
  [3, 10],
  [1, 2, 4],
  [1, 2, 4, 7],
  [5, 7],
  [1, 3, 6, 10],
  [2, 4, 5, 8],
  [7, 10],
  [4, 6, 7, 10],
  [1, 2, 3, 4, 5, 7, 8],
];

/** A ball by someone who is up, if anyone is. */
export function nextRoll(game: Game): Roll | undefined {
  const turns = turnsOf(game);
  const turn = turns[Math.floor(Math.random() * turns.length)];
  if (!turn) return undefined;
  const skill = Math.min(1, Math.max(0, ((turn.bowler.average ?? 150) - 120) / 90));
  const call = readCall({ standing: leaveAfter(turn.rack, skill) });
  return { type: 'roll', address: { gameId: game.id }, bowler: turn.bowler.number, call };
}

/** The pins that a simulated bowler leaves. `skill` runs from 0 to 1. */
function leaveAfter(rack: Rack, skill: number): readonly number[] {
  if (rack.fresh) {
    if (Math.random() < 0.1 + 0.45 * skill) return [];
    return LEAVES[Math.floor(Math.random() ** (1 + skill) * LEAVES.length)] ?? [];
  }
  // Someone may have entered the first ball by its count alone.
  const standing =
    rack.standing ?? Array.from({ length: rack.pinsStanding }, (_, index) => 10 - index);
  const chance = isSplit(standing) ? 0.1 : (0.6 + 0.35 * skill) ** Math.sqrt(standing.length);
  if (Math.random() < chance) return [];
  return standing.slice(Math.floor(Math.random() * standing.length));
}
