import { isBakerSide } from '../game/baker.js';
import { hasFinalScore, scoreOf, type Bowler, type Game } from '../game/game.js';
import { isStandard } from '../rules/variant.js';
import { tallyOf, type Tally } from './tally.js';

/** What one bowler did in one game that counts towards their record. */
export interface Result {
  /** As it was spelt in this game. */
  readonly name: string;
  readonly date: string;
  readonly tags: readonly string[];
  readonly score: number;
  /** Null for a game that is only a total. */
  readonly tally: Tally | null;
}

/** Whether it counts in their record: one person's game, under traditional scoring without no-tap. */
export function counts(bowler: Bowler, game: Game): boolean {
  return isStandard(bowler) && !isBakerSide(bowler) && hasFinalScore(bowler, game);
}

export function resultOf(bowler: Bowler, game: Game): Result | null {
  if (!counts(bowler, game)) return null;
  const tally = bowler.score === undefined ? tallyOf(bowler.card) : null;
  return { name: bowler.name, date: game.date, tags: game.tags, score: scoreOf(bowler), tally };
}
