// What a guest may not do even in their own game, since it would write into someone's record.
import type { GameCommand, Newcomer } from './commands.js';
import { isAbsent, type Game } from './game.js';

export function bringsAResult(given: Pick<Newcomer, 'notation' | 'score' | 'role'>): boolean {
  return given.notation !== undefined || (given.score !== undefined && !isAbsent(given));
}

export function needsAnOfficial(game: Game, command: GameCommand): boolean {
  switch (command.type) {
    case 'addBowler':
      return bringsAResult(command.newcomer);
    case 'updateBowler': {
      const bowler = game.bowlers.find(({ number }) => number === command.bowler);
      return bringsAResult({ role: bowler?.role, ...command.changes });
    }
    case 'updateGame':
      return (command.changes.date ?? command.changes.voided) !== undefined;
    case 'moveGame':
      return true;
    default:
      return false;
  }
}
