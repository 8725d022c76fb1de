import { judge, type Call } from '../rules/call.js';
import { nextBall } from '../rules/card.js';
import { badInput, Refusal } from '../rules/refusal.js';
import type { GameCommand, StartGame } from './commands.js';
import { correctFrame } from './correction.js';
import type { GameEvent, GameStarted, LaneCleared } from './events.js';
import { inProgress, turnOf, type Game } from './game.js';
import { laneNowOf, type Lanes } from './lanes.js';
import { addBowler, bowlerIn, enter, updateBowler } from './roster.js';

const MAX_VERSIONS = 5000;
export const MAX_SERIES_GAMES = 100;

export function startGame(id: string, command: StartGame, lanes: Lanes): GameStarted {
  const { lane, rules } = command;
  if (lane !== null) needFreeLane(lane, lanes);
  const bowlers = command.bowlers.map((newcomer, index) => enter(newcomer, index + 1, rules));
  return {
    type: 'GameStarted',
    lane,
    rules,
    bowlers,
    seriesId: id,
    gameNumber: 1,
    lastNumber: bowlers.length,
  };
}

export function nextGame(latest: Game, lanes: Lanes): GameStarted {
  if (inProgress(latest)) {
    throw new Refusal('GAME_IN_PROGRESS', 'Finish or abandon this game before the next.');
  }
  if (hasLeftItsLane(latest, lanes)) {
    throw new Refusal('GAME_CLOSED', 'This series has left its lane. Start a new game instead.');
  }
  if (latest.gameNumber >= MAX_SERIES_GAMES) {
    const message = `A series has at most ${MAX_SERIES_GAMES} games. Start a new game instead.`;
    throw new Refusal('LIMIT_EXCEEDED', message);
  }
  const { lane, rules, seriesId, gameNumber, lastNumber } = latest;
  const bowlers = latest.bowlers
    .filter((bowler) => !bowler.withdrawn)
    .map(({ number, name, handicap, average, noTap }) => ({
      number,
      name,
      handicap,
      average,
      noTap,
    }));
  return {
    type: 'GameStarted',
    lane,
    rules,
    bowlers,
    seriesId,
    gameNumber: gameNumber + 1,
    lastNumber,
  };
}

export function clearLane(lane: string, lanes: Lanes): LaneCleared {
  needFreeLane(lane, lanes);
  return { type: 'LaneCleared', lane };
}

/** What a command does to a game, or a refusal. */
export function decide(game: Game, command: GameCommand, lanes: Lanes): GameEvent {
  if (game.version >= MAX_VERSIONS && command.type !== 'abandonGame') {
    const message = `A game has at most ${MAX_VERSIONS} versions. This one can only be abandoned.`;
    throw new Refusal('LIMIT_EXCEEDED', message);
  }
  switch (command.type) {
    case 'roll':
      return roll(game, command.call, command.bowler);
    case 'undo':
      if (!game.undoable) throw new Refusal('NOTHING_TO_UNDO', 'There is nothing to take back.');
      return { type: 'Undone', version: game.undoable.change.version };
    case 'correctFrame':
      return correctFrame(bowlerIn(game, command.bowler), command.frame, command.notation);
    case 'addBowler':
      if (!inProgress(game)) throw gameOver(game);
      return addBowler(game, command.newcomer);
    case 'updateBowler':
      return updateBowler(game, command.bowler, command.changes);
    case 'abandonGame':
      if (!inProgress(game)) throw gameOver(game);
      return { type: 'GameAbandoned' };
    case 'moveGame':
      return moveGame(game, command.to, lanes);
  }
}

/** Refuses to put a game back in progress once play has moved on from it. */
export function needOpen(game: Game, latestInSeries: Game, lanes: Lanes): void {
  if (game.id === latestInSeries.id && !hasLeftItsLane(game, lanes)) return;
  const reason = game.id === latestInSeries.id ? 'left its lane' : 'been followed by another';
  const message = `This game has ${reason}. It can be corrected, but not put back in progress.`;
  throw new Refusal('GAME_CLOSED', message);
}

function roll(game: Game, call: Call, number: number | undefined): GameEvent {
  const turn = turnOf(game);
  if (!turn) throw gameOver(game);
  const bowler = number === undefined ? turn.bowler : bowlerIn(game, number);
  const next = nextBall(bowler.card, bowler);
  if (!next || bowler.withdrawn) {
    const reason = next ? 'has withdrawn. Put them back in first' : 'has bowled all ten frames';
    const details = { pinsStanding: 0, allowedMarks: [] };
    throw new Refusal('INVALID_ROLL', `Bowler ${bowler.number} ${reason}.`, details);
  }
  const ball = judge(call, next.rack, bowler);
  return { type: 'BallRolled', bowler: bowler.number, frame: next.frame, ball };
}

function moveGame(game: Game, to: string, lanes: Lanes): GameEvent {
  const from = laneNowOf(game, lanes);
  if (from === to) throw badInput(`This game is on lane ${to} already.`);
  needFreeLane(to, lanes);
  return { type: 'GameMoved', from, to };
}

function hasLeftItsLane(game: Game, lanes: Lanes): boolean {
  return game.lane !== laneNowOf(game, lanes);
}

function needFreeLane(lane: string, lanes: Lanes): void {
  const game = lanes.get(lane);
  if (game && inProgress(game)) {
    throw new Refusal(
      'LANE_BUSY',
      `Lane ${lane} has a game in progress. Finish or abandon it first.`,
    );
  }
}

function gameOver(game: Game): Refusal {
  const state = game.abandoned ? 'was abandoned' : 'is over';
  return new Refusal('GAME_OVER', `This game ${state}. Start another, or undo to carry on.`);
}
