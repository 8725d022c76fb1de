// What a guest may not do in a league's game, since it would rewrite the standings.
import type { GameCommand } from '../game/commands.js';
import type { MatchRef } from '../game/events.js';
import { hasScoringBall, inProgress, type Game } from '../game/game.js';
import { hasLeftItsLane, type Lanes } from '../game/lanes.js';
import { alters, hasAnOfficialsResult } from '../game/officials.js';
import { scoreBeforehand } from './match-games.js';
import { matchAt } from './results.js';
import type { Season } from './season.js';

/** Once a match has been complete, guests have only its last game, and only while that is on its lanes. */
export function isClosedToGuests(season: Season, game: Game, ref: MatchRef, lanes: Lanes): boolean {
  const { status, entered, gameIds } = matchAt(season, ref);
  if (status !== 'COMPLETE' && !entered?.wasComplete) return false;
  const isLast = gameIds.at(-1) === game.id;
  // The last game of a match that was reopened may have been abandoned since.
  const mayBeLastAgain = status !== 'COMPLETE' && !gameIds.includes(game.id);
  return !(isLast || mayBeLastAgain) || hasLeftItsLane(game, lanes);
}

export function needsALeagueOfficial(
  season: Season,
  game: Game,
  ref: MatchRef,
  command: GameCommand,
  lanes: Lanes,
): boolean {
  if (isClosedToGuests(season, game, ref, lanes)) return true;
  const mends = command.type === 'undo' || command.type === 'correctFrame';
  if (matchAt(season, ref).status === 'COMPLETE' && !mends) return true;

  switch (command.type) {
    case 'addBowler':
      return givesAFigure(command.newcomer);
    case 'updateBowler': {
      const { changes } = command;
      const bowler = game.bowlers.find(({ number }) => number === command.bowler);
      if (givesAFigure(changes)) return true;
      if (!inProgress(game)) return (changes.name ?? changes.role) !== undefined;
      return !!bowler && bowler.card.length > 0 && alters(bowler, changes, ['role']);
    }
    case 'abandonGame':
      return hasScoringBall(game) || hasATypedTotal(season, game, ref);
    case 'updateGame':
      return command.changes.tags !== undefined;
    default:
      return false;
  }
}

/** One that was given with the line-up isn't lost, since the game that follows has it again. */
function hasATypedTotal(season: Season, game: Game, ref: MatchRef): boolean {
  return game.bowlers.some((bowler) => {
    const { slot, name, role, score } = bowler;
    if (!slot || !hasAnOfficialsResult(bowler, game)) return false;
    return score !== scoreBeforehand(season, ref, { ...slot, name, role });
  });
}

function givesAFigure(
  given: Partial<Record<'score' | 'handicap' | 'average' | 'noTap', unknown>>,
): boolean {
  return [given.score, given.handicap, given.average, given.noTap].some(
    (each) => each !== undefined,
  );
}
