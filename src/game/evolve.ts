import { withBall, withFrame } from '../rules/card.js';
import type { Entrant, Entry, GameEvent, GameStarted, Rules } from './events.js';
import type { Bowler, Change, Game, Progress } from './game.js';

/** The game after one more entry. It neither judges nor scores: the entry was decided already. */
export function evolve(game: Game | null, entry: Entry): Game {
  const { event, gameId, at, scope } = entry;
  const version = (game?.version ?? 0) + 1;
  if (entry.version !== version) {
    throw new Error(`Expected version ${version} of game ${gameId}, but found ${entry.version}.`);
  }
  if (!game && gameId && event.type === 'GameStarted') return started(gameId, event, entry);
  if (!game || event.type === 'GameStarted' || event.type === 'LaneCleared') {
    throw new Error(`${event.type} can’t be version ${version} of game ${gameId}.`);
  }
  const change = { version, at, scope, event };
  return {
    ...game,
    version,
    bowlersBefore: game.bowlers,
    lastChange: change,
    ...effectOf(event, game, change),
  };
}

export function fold(entries: readonly Entry[]): Game | null {
  return entries.reduce<Game | null>(evolve, null);
}

function started(id: string, event: GameStarted, { at, scope, position }: Entry): Game {
  return {
    id,
    version: 1,
    seriesId: event.seriesId,
    gameNumber: event.gameNumber,
    startedAt: at,
    startPosition: position,
    lane: event.lane,
    rules: event.rules,
    bowlers: event.bowlers.map((entrant) => joined(entrant, event.rules)),
    bowlersBefore: [],
    lastNumber: event.lastNumber,
    abandoned: false,
    lastChange: { version: 1, at, scope, event },
    undoable: null,
  };
}

function effectOf(event: GameEvent, game: Game, change: Change): Partial<Game> {
  switch (event.type) {
    case 'BallRolled':
      return marked(game, event.bowler, change, ({ card }) => ({
        card: withBall(card, event.frame, event.ball),
        bowledAt: change.version,
      }));
    case 'FrameCorrected':
      return marked(game, event.bowler, change, ({ card, bowledAt }) => ({
        card: withFrame(card, event.frame, event.balls),
        bowledAt,
      }));
    case 'Undone':
      return undone(game, change);
    case 'BowlerAdded':
      return {
        bowlers: [...game.bowlers, joined(event.entrant, game.rules)],
        lastNumber: event.entrant.number,
      };
    case 'BowlerUpdated':
      return { bowlers: updated(game, event.bowler, event.changes) };
    case 'GameMoved':
      return { lane: event.to };
    case 'GameAbandoned':
      return { abandoned: true, undoable: { change, below: game.undoable } };
    default:
      // Skipping it would show a wrong score.
      throw new Error(`Unknown event ${JSON.stringify(event satisfies never)}.`);
  }
}

function joined({ number, name, handicap, average, noTap }: Entrant, { scoring }: Rules): Bowler {
  return {
    number,
    name,
    handicap,
    average,
    noTap,
    scoring,
    withdrawn: false,
    card: [],
    bowledAt: 0,
  };
}

function marked(
  game: Game,
  number: number,
  { version, at, scope, event }: Change,
  advance: (before: Progress) => Progress,
): Partial<Game> {
  const bowler = game.bowlers.find((each) => each.number === number);
  if (!bowler) throw new Error(`Game ${game.id} has no bowler ${number}.`);
  const { card, bowledAt, scoring, noTap } = bowler;
  const change = { version, at, scope, event, before: { card, bowledAt, scoring, noTap } };
  return {
    bowlers: updated(game, number, advance(bowler)),
    lastChange: change,
    undoable: { change, below: game.undoable },
  };
}

/** Restores one bowler's frames alone, so that renames and moves outlast an undo. */
function undone(game: Game, change: Change): Partial<Game> {
  if (!game.undoable) throw new Error(`Game ${game.id} has nothing to undo.`);
  const { change: target, below } = game.undoable;
  const restored =
    'bowler' in target.event
      ? { bowlers: updated(game, target.event.bowler, target.before) }
      : { abandoned: false };
  return { ...restored, lastChange: { ...change, undone: target }, undoable: below };
}

function updated(game: Game, number: number, changes?: Partial<Bowler>): Bowler[] {
  return game.bowlers.map((each) => (each.number === number ? { ...each, ...changes } : each));
}
