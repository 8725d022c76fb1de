import { withBall, withFrame } from '../rules/card.js';
import type { BowlerChanges, Entrant, GameEvent, GameStarted, Rules, Stamped } from './events.js';
import { statusOf, type Bowler, type Change, type Game, type Progress } from './game.js';
import { lanesOf } from './lanes.js';

/** A game at version 1. */
export function begin(id: string, position: number, stamped: Stamped<GameStarted>): Game {
  const { at, scope, event } = stamped;
  return withFinishTime({
    kind: 'game',
    id,
    version: 1,
    deskVersions: scope === 'desk' ? 1 : 0,
    seriesId: event.seriesId,
    gameNumber: event.gameNumber,
    startedAt: at,
    lastBallAt: at,
    finishedAt: null,
    date: event.date ?? at.slice(0, 10),
    tags: event.tags ?? [],
    voided: false,
    startPosition: position,
    lane: event.lane,
    secondLane: event.secondLane ?? null,
    formerLanes: event.fromLanes ?? [],
    earlierTeams: event.earlierTeams ?? [],
    warmUp: event.warmUp ?? false,
    match: event.match ?? null,
    rules: event.rules,
    bowlers: event.bowlers.map((entrant) => {
      const bowler = joined(entrant, event.rules);
      return event.match && entrant.score !== undefined ? { ...bowler, preBowled: true } : bowler;
    }),
    bowlersBefore: [],
    lastNumber: event.lastNumber,
    abandoned: false,
    lastChange: { version: 1, at, scope, event },
    undoable: null,
  });
}

/** The game after one more event. It neither judges nor scores: the event was decided already. */
export function evolve(game: Game, { at, scope, event }: Stamped<GameEvent>): Game {
  const change = { version: game.version + 1, at, scope, event };
  return withFinishTime({
    ...game,
    version: change.version,
    deskVersions: game.deskVersions + (scope === 'desk' ? 1 : 0),
    lastBallAt: event.type === 'BallRolled' ? at : game.lastBallAt,
    bowlersBefore: game.bowlers,
    lastChange: change,
    ...effectOf(event, game, change),
  });
}

function withFinishTime(game: Game): Game {
  const finishedAt = statusOf(game) === 'FINISHED' ? (game.finishedAt ?? game.lastChange.at) : null;
  return finishedAt === game.finishedAt ? game : { ...game, finishedAt };
}

function effectOf(event: GameEvent, game: Game, change: Change): Partial<Game> {
  switch (event.type) {
    case 'BallRolled':
      return withCardChanged(game, event.bowler, change, ({ card }) => ({
        card: withBall(card, event.frame, event.ball),
        bowledAt: change.version,
      }));
    case 'FrameCorrected':
      return withCardChanged(game, event.bowler, change, ({ card, bowledAt }) => ({
        card: withFrame(card, event.frame, event.balls),
        bowledAt,
      }));
    case 'WarmUpBall':
      return {};
    case 'Undone':
      return undone(game, change);
    case 'BowlerAdded':
      return {
        bowlers: [...game.bowlers, joined(event.entrant, game.rules)],
        lastNumber: Math.max(game.lastNumber, event.entrant.number),
      };
    case 'BowlerUpdated': {
      const from = game.bowlers.find(({ number }) => number === event.bowler)?.name;
      const to = event.changes.name;
      const isAnother = to !== undefined && to !== from;
      return {
        bowlers: updated(game, event.bowler, {
          ...(isAnother && { enteredAs: undefined }),
          ...byHand(event.changes),
        }),
        ...(from && to && { lastChange: { ...change, renamed: { from, to } } }),
      };
    }
    case 'GameMoved':
      return {
        lane: event.to,
        secondLane: event.toSecond ?? null,
        formerLanes: [...new Set([...game.formerLanes, ...lanesOf(game)])],
        lastChange: { ...change, lanesBefore: lanesOf(game) },
      };
    case 'GameUpdated':
      return event.changes;
    case 'GameAbandoned':
      return { abandoned: true, undoable: { change, below: game.undoable } };
  }
}

function joined(entrant: Entrant, { scoring }: Rules): Bowler {
  return {
    ...entrant,
    scoring,
    role: entrant.role ?? 'BOWLER',
    withdrawn: false,
    away: false,
    card: entrant.card ?? [],
    bowledAt: 0,
  };
}

/** What is set for one bowler is their own from then on, unless the event says otherwise. */
function byHand(changes: BowlerChanges): Partial<Bowler> {
  return {
    ...(changes.handicap !== undefined && { ownHandicap: true }),
    ...(changes.noTap !== undefined && { ownNoTap: true }),
    ...(changes.role !== undefined && { score: undefined }),
    ...((changes.role ?? changes.score) !== undefined && { leagueScore: undefined }),
    ...changes,
  };
}

function withCardChanged(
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
