import { decide, startGame } from '../../src/game/decide.js';
import { begin, evolve } from '../../src/game/evolve.js';
import { sheetOf } from '../../src/game/game.js';
import { turnOf } from '../../src/game/turn.js';
import { readCall } from '../../src/rules/call.js';
import { asCall } from './bowling.js';

const stamped = (event) => ({ at: '2026-01-01T19:00:00.000Z', scope: 'desk', event });

export const RULES = { scoring: 'TRADITIONAL', noTap: null, handicap: null };

export const lanesWith = (...games) => new Map(games.map((game) => [game.lane, game]));

export const started = (event, id = 'game') => begin(id, 1, stamped(event));

/** A new game on lane 1. A bowler is a name, or all that `startGame` takes of one. */
export function gameOf(bowlers, rules = {}) {
  const command = {
    lane: '1',
    bowlers: bowlers.map((each) => (typeof each === 'string' ? { name: each } : each)),
    rules: { ...RULES, ...rules },
  };
  return started(startGame('game', command, new Map(), '2026-01-01'));
}

export const roll = (ball, more = {}) => ({
  type: 'roll',
  address: { gameId: 'game' },
  call: readCall(asCall(ball)),
  ...more,
});
export const update = (bowler, changes) => ({ type: 'updateBowler', bowler, changes });
export const correct = (bowler, frame, notation) => ({
  type: 'correctFrame',
  bowler,
  frame,
  notation,
});
export const UNDO = { type: 'undo' };
export const ABANDON = { type: 'abandonGame' };

/** The game after some commands. A string is a ball for each mark in it. */
export function after(game, ...commands) {
  return commands
    .flatMap((each) =>
      typeof each === 'string' ? [...each.replaceAll(' ', '')].map((mark) => roll(mark)) : each,
    )
    .reduce((now, command) => evolve(now, stamped(decide(now, command, lanesWith(now)))), game);
}

export const marksIn = (game) => game.bowlers.map((bowler) => sheetOf(bowler).notation);

/** Such as "Ann 1.2": who is up, in which frame, with which ball. */
export function upIn(game) {
  const turn = turnOf(game);
  return turn && `${turn.bowler.name} ${turn.frame}.${turn.ball}`;
}
