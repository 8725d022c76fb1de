import { badInput, Refusal } from '../rules/refusal.js';
import type { GameCommand, RecordGame, StartGame } from './commands.js';
import { correctFrame } from './correction.js';
import type { GameChanges, GameEvent, GameStarted, LaneCleared } from './events.js';
import { evolve } from './evolve.js';
import { inProgress, type Game } from './game.js';
import { describeLanes, hasLeftItsLane, laneNowOf, needFreeLanes, type Lanes } from './lanes.js';
import { roll } from './roll.js';
import { addBowler, bowlerIn, enter, updateBowler } from './roster.js';
import { inTeams } from './teams.js';

export function startGame(id: string, command: StartGame, lanes: Lanes, date: string): GameStarted {
  const { lane, secondLane, warmUp, rules, tags } = command;
  const bowlers = inTeams(command.bowlers).map((each, index) => enter(each, index + 1, rules));
  needFreeLanes([lane, secondLane], lanes);
  return {
    type: 'GameStarted',
    lane,
    rules,
    bowlers,
    seriesId: id,
    gameNumber: 1,
    lastNumber: bowlers.length,
    date,
    ...(tags && { tags }),
    ...(secondLane && { secondLane }),
    ...(warmUp && { warmUp }),
  };
}

/** A past game is one that starts on no lane, with every bowler finished. */
export function recordGame(id: string, { bowlers, rules, tags, date }: RecordGame): GameStarted {
  const blank = bowlers.find(
    ({ notation, score }) => notation === undefined && score === undefined,
  );
  if (blank) throw badInput(`Give ${blank.name}’s game as notation or a score.`);
  return startGame(id, { type: 'startGame', lane: null, bowlers, rules, tags }, new Map(), date);
}

export function clearLane(lane: string, lanes: Lanes): LaneCleared {
  needFreeLanes([lane], lanes);
  return { type: 'LaneCleared', lane };
}

/** What a command does to a game, or a refusal. */
export function decide(game: Game, command: GameCommand, lanes: Lanes): GameEvent {
  switch (command.type) {
    case 'roll':
      if (!inProgress(game)) throw gameOver(game);
      return roll(game, command);
    case 'undo':
      if (!game.undoable) throw new Refusal('NOTHING_TO_UNDO', 'There is nothing to take back.');
      return { type: 'Undone', version: game.undoable.change.version };
    case 'correctFrame':
      return correctFrame(bowlerIn(game, command.bowler), command.frame, command);
    case 'addBowler':
      if (!inProgress(game)) throw gameOver(game);
      return addBowler(game, command.newcomer, command.bowler);
    case 'updateBowler':
      return updateBowler(game, command.bowler, command.changes);
    case 'updateGame':
      return updateGame(game, command.changes);
    case 'abandonGame':
      if (!inProgress(game)) throw gameOver(game);
      return { type: 'GameAbandoned' };
    case 'moveGame':
      return moveGame(game, command.to, command.toSecond, lanes);
  }
}

/** Whether an event would put a game that is over back in progress. */
export function reopens(game: Game, event: GameEvent): boolean {
  return !inProgress(game) && inProgress(evolve(game, { ...game.lastChange, event }));
}

/** Refuses to put a game back in progress once play has moved on from it. */
export function needOpen(game: Game, latestInSeries: Game, lanes: Lanes): void {
  if (game.voided) {
    throw new Refusal('GAME_CLOSED', 'This game is voided. Bring it back before going on with it.');
  }
  if (game.id === latestInSeries.id && !hasLeftItsLane(game, lanes)) return;
  const reason = game.id === latestInSeries.id ? 'left its lane' : 'been followed by another';
  const message = `This game has ${reason}. It can be corrected, but not put back in progress.`;
  throw new Refusal('GAME_CLOSED', message);
}

function updateGame(game: Game, changes: GameChanges): GameEvent {
  if (changes.voided && inProgress(game)) {
    throw new Refusal('GAME_IN_PROGRESS', 'Finish or abandon this game before voiding it.');
  }
  if (changes.warmUp && game.bowlers.some(({ bowledAt }) => bowledAt > 0)) {
    throw badInput('A ball has scored already, so it is too late to warm up.');
  }
  return { type: 'GameUpdated', changes };
}

function moveGame(game: Game, to: string, toSecond: string | undefined, lanes: Lanes): GameEvent {
  const from = laneNowOf(game, lanes);
  if (from === to && game.secondLane === (toSecond ?? null)) {
    throw badInput(`This game is on ${describeLanes(to, toSecond)} already.`);
  }
  needFreeLanes([to, toSecond], lanes, game);
  return { type: 'GameMoved', from, to, ...(toSecond && { toSecond }) };
}

function gameOver(game: Game): Refusal {
  const state = game.abandoned ? 'was abandoned' : 'is over';
  return new Refusal('GAME_OVER', `This game ${state}. Start another, or undo to carry on.`);
}
