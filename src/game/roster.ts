import { handicapFor } from '../rules/handicap.js';
import { badFrame, readCard } from '../rules/notation.js';
import { badInput, Refusal } from '../rules/refusal.js';
import { Sheet } from '../rules/sheet.js';
import type { Variant } from '../rules/variant.js';
import { changesSide } from './baker.js';
import type { Newcomer } from './commands.js';
import type { BowlerChanges, Entrant, GameEvent, Rules } from './events.js';
import { isAbsent, type Bowler, type Game } from './game.js';
import { inTeams } from './teams.js';

export const MAX_BOWLERS = 12;

export function enter(newcomer: Newcomer, number: number, rules: Rules): Entrant {
  const { name, average = null, handicap, noTap = rules.noTap, team, role, baker } = newcomer;
  needScoreIfAbsent(name, newcomer);
  const variant = { scoring: rules.scoring, noTap: noTap === 10 ? null : noTap };
  return {
    number,
    name,
    handicap: handicap ?? handicapUnder(rules, average),
    average,
    noTap: variant.noTap,
    ...(handicap !== undefined && average !== null && { ownHandicap: true }),
    ...(team && { team }),
    ...(role && { role }),
    ...(baker && { baker }),
    ...bowledBeforehand(newcomer, variant),
  };
}

function needScoreIfAbsent(name: string, given: Pick<Newcomer, 'role' | 'score'>): void {
  if (isAbsent(given) && given.score === undefined) {
    throw badInput(
      `${name} is ${given.role === 'BLIND' ? 'a blind' : 'a vacancy'}, and so needs a score.`,
    );
  }
}

function bowledBeforehand({ name, notation, score }: Newcomer, variant: Variant): Partial<Entrant> {
  if (notation === undefined) return score === undefined ? {} : { score };
  const card = readCard(notation, variant);
  const sheet = new Sheet(card, variant);
  if (sheet.currentFrame) throw badFrame(sheet.currentFrame, `${name}’s game is unfinished.`);
  if (score !== undefined && score !== sheet.score) {
    throw badInput(`${name}’s marks add up to ${sheet.score}, but the total is ${score}.`);
  }
  return { card };
}

/** What the rules give for an average. Without a rule or an average, it is 0. */
export function handicapUnder({ handicap }: Rules, average: number | null): number {
  return handicap && average !== null ? handicapFor(average, handicap) : 0;
}

export function bowlerIn(game: Game, number: number): Bowler {
  const bowler = game.bowlers.find((each) => each.number === number);
  if (!bowler) throw badInput(`This game has no bowler ${number}.`);
  return bowler;
}

export function addBowler(game: Game, newcomer: Newcomer, returning?: number): GameEvent {
  if (game.bowlers.length >= MAX_BOWLERS) {
    const message = `A game has at most ${MAX_BOWLERS} bowlers, counting those who have withdrawn.`;
    throw new Refusal('LIMIT_EXCEEDED', message);
  }
  if (returning !== undefined && returning > game.lastNumber) {
    throw badInput(`This series has had no bowler ${returning}.`);
  }
  const there = game.bowlers.find(({ number }) => number === returning);
  if (there) throw badInput(`${there.name} is in this game already.`);
  const [joining = newcomer] = inTeams([newcomer], game);
  return {
    type: 'BowlerAdded',
    entrant: enter(joining, returning ?? game.lastNumber + 1, game.rules),
  };
}

export function updateBowler(game: Game, number: number, changes: BowlerChanges): GameEvent {
  const bowler = bowlerIn(game, number);
  if (changes.withdrawn && game.bowlers.every((each) => each === bowler || each.withdrawn)) {
    throw badInput('One bowler at least must stay in. To stop early, abandon the game.');
  }
  if (changes.noTap !== undefined && changes.noTap !== bowler.noTap && bowler.card.length > 0) {
    throw badInput(`${bowler.name} has bowled already, so their no-tap can’t change in this game.`);
  }
  if (changesSide(bowler, changes.baker) && bowler.card.length > 0) {
    throw badInput(`${bowler.name} has bowled already, so who throws can’t change in this game.`);
  }
  needScoreIfAbsent(bowler.name, changes);
  const { average, handicap } = changes;
  const rule = game.rules.handicap;
  const follows = rule && average != null && handicap === undefined;
  const worked = follows && { handicap: handicapFor(average, rule), ownHandicap: false as const };
  return { type: 'BowlerUpdated', bowler: number, changes: { ...changes, ...worked } };
}
