import { handicapFor } from '../rules/handicap.js';
import { badInput, Refusal } from '../rules/refusal.js';
import type { Newcomer } from './commands.js';
import type { BowlerChanges, Entrant, GameEvent, Rules } from './events.js';
import type { Bowler, Game } from './game.js';

export const MAX_BOWLERS = 12;

const FORBIDDEN_IN_NAMES = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

export function readName(text: string): string {
  const name = text.trim();
  if (!VISIBLE.test(name) || Array.from(name.normalize()).length > 40) {
    throw badInput('A bowler’s name must be 1 to 40 characters long.');
  }
  if (FORBIDDEN_IN_NAMES.test(name)) {
    throw badInput('A bowler’s name can’t hold control characters or direction overrides.');
  }
  return name;
}

export function enter(newcomer: Newcomer, number: number, rules: Rules): Entrant {
  const { name, average = null, noTap = rules.noTap } = newcomer;
  const handicap = handicapOf(newcomer, rules);
  return { number, name, handicap, average, noTap: noTap === 10 ? null : noTap };
}

export function handicapOf({ handicap = 0, average }: Newcomer, rules: Rules): number {
  if (average === undefined) return handicap;
  if (rules.handicap) return handicapFor(average, rules.handicap);
  throw badInput('An average needs a handicap rule for the game. Set one, or give a handicap.');
}

export function bowlerIn(game: Game, number: number): Bowler {
  const bowler = game.bowlers.find((each) => each.number === number);
  if (!bowler) throw badInput(`This game has no bowler ${number}.`);
  return bowler;
}

export function addBowler(game: Game, newcomer: Newcomer): GameEvent {
  if (game.bowlers.length >= MAX_BOWLERS) {
    const message = `A game has at most ${MAX_BOWLERS} bowlers, counting those who have withdrawn.`;
    throw new Refusal('LIMIT_EXCEEDED', message);
  }
  return { type: 'BowlerAdded', entrant: enter(newcomer, game.lastNumber + 1, game.rules) };
}

export function updateBowler(game: Game, number: number, changes: BowlerChanges): GameEvent {
  const bowler = bowlerIn(game, number);
  if (changes.withdrawn && game.bowlers.every((each) => each === bowler || each.withdrawn)) {
    throw badInput('One bowler at least must stay in. To stop early, abandon the game.');
  }
  return { type: 'BowlerUpdated', bowler: number, changes };
}
