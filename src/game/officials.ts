// What a guest may not do even in their own game, since it would write into someone's record.
import { changesSide } from './baker.js';
import type { GameCommand, Newcomer } from './commands.js';
import type { BowlerChanges } from './events.js';
import { hasScoringBall, inProgress, isAbsent, type Bowler, type Game } from './game.js';

export function bringsAResult(given: Pick<Newcomer, 'notation' | 'score' | 'role'>): boolean {
  return given.notation !== undefined || (given.score !== undefined && !isAbsent(given));
}

export function needsAnOfficial(game: Game, command: GameCommand): boolean {
  switch (command.type) {
    case 'addBowler':
      return bringsAResult(command.newcomer);
    case 'updateBowler': {
      const bowler = game.bowlers.find(({ number }) => number === command.bowler);
      if (bringsAResult({ role: bowler?.role, ...command.changes })) return true;
      return !!bowler && hasAnOfficialsResult(bowler, game) && takesItAway(bowler, command.changes);
    }
    case 'updateGame':
      return (command.changes.date ?? command.changes.voided) !== undefined;
    case 'moveGame':
      return true;
    default:
      return false;
  }
}

/** What else needs an official in a league's game, so that a guest can't rewrite the standings. */
export function needsAnOfficialInAMatch(
  game: Game,
  command: GameCommand,
  isComplete: boolean,
): boolean {
  const mends = command.type === 'undo' || command.type === 'correctFrame';
  if (isComplete && !mends) return true;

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
      return hasScoringBall(game);
    case 'updateGame':
      return command.changes.tags !== undefined;
    default:
      return false;
  }
}

function givesAFigure(
  given: Partial<Record<'score' | 'handicap' | 'average' | 'noTap', unknown>>,
): boolean {
  return [given.score, given.handicap, given.average, given.noTap].some(
    (each) => each !== undefined,
  );
}

/** A total, or a whole game's marks. An absentee's score is one only if it was typed in a league's game. */
export function hasAnOfficialsResult(bowler: Bowler, game: Game): boolean {
  if (isAbsent(bowler)) return game.match !== null && !bowler.leagueScore;
  return bowler.score !== undefined || (bowler.card.length > 0 && bowler.bowledAt === 0);
}

/** Whether changes would erase a bowler's result, or take it out of their record. */
function takesItAway(bowler: Bowler, changes: BowlerChanges): boolean {
  const dropsTheTotal = changes.role !== undefined && bowler.score !== undefined;
  const isAnother = changesSide(bowler, changes.baker);
  return dropsTheTotal || isAnother || alters(bowler, changes, ['name', 'role', 'noTap']);
}

/** Sending what a bowler has already alters nothing. */
function alters(
  bowler: Bowler,
  changes: BowlerChanges,
  fields: readonly ('name' | 'role' | 'noTap')[],
): boolean {
  return fields.some((field) => changes[field] !== undefined && changes[field] !== bowler[field]);
}
