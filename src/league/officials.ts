// What a guest may not do in a league's game, since it would rewrite the standings.
import type { GameCommand } from '../game/commands.js';
import type { MatchRef } from '../game/events.js';
import type { Game } from '../game/game.js';
import { hasLeftItsLane, type Lanes } from '../game/lanes.js';
import { hasAnOfficialsResult, needsAnOfficialInAMatch } from '../game/officials.js';
import { hasGame } from './bowled.js';
import { scoreBeforehand } from './match-games.js';
import { matchAt } from './results.js';
import type { Season } from './season.js';

/** Once a match has been complete, guests have only its last game, and only while that is on its lanes. */
export function isClosedToGuests(season: Season, game: Game, ref: MatchRef, lanes: Lanes): boolean {
  const match = matchAt(season, ref);
  if (!match) return true;
  const { status, entered, games } = match;
  if (status !== 'COMPLETE' && !entered?.wasComplete) return false;
  const isLast = games.at(-1)?.gameId === game.id;
  // The last game of a match that was reopened may have been abandoned since.
  const mayBeLastAgain = status !== 'COMPLETE' && !hasGame(match, game.id);
  return !(isLast || mayBeLastAgain) || hasLeftItsLane(game, lanes);
}

export function needsALeagueOfficial(
  season: Season,
  game: Game,
  ref: MatchRef,
  command: GameCommand,
  lanes: Lanes,
): boolean {
  return (
    isClosedToGuests(season, game, ref, lanes) ||
    needsAnOfficialInAMatch(game, command, matchAt(season, ref)?.status === 'COMPLETE') ||
    (command.type === 'abandonGame' && hasATypedTotal(season, game, ref))
  );
}

/** Whether abandoning the game would lose a typed total. One from the line-up comes back in the next game. */
function hasATypedTotal(season: Season, game: Game, ref: MatchRef): boolean {
  return game.bowlers.some((bowler) => {
    const { slot, name, role, score } = bowler;
    if (!slot || !hasAnOfficialsResult(bowler, game)) return false;
    return score !== scoreBeforehand(season, ref, { ...slot, name, role });
  });
}
