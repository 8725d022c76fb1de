import { judge } from '../rules/call.js';
import { Refusal } from '../rules/refusal.js';
import { whoThrows } from './baker.js';
import type { Place, Roll } from './commands.js';
import type { GameEvent } from './events.js';
import { nextBallOf, type Game } from './game.js';
import { bowlerIn } from './roster.js';
import { turnsOf, type Turn } from './turn.js';

/** A ball in a game that is in progress. */
export function roll(game: Game, command: Roll): GameEvent {
  const { address, call, expected } = command;
  const lane = 'lane' in address ? address.lane : null;
  if (game.warmUp) return { type: 'WarmUpBall', call, ...(lane && game.secondLane && { lane }) };
  const turn = turnsOf(game).find((each) => lane === null || each.lane === lane);
  const bowler = command.bowler === undefined ? turn?.bowler : bowlerIn(game, command.bowler);
  const next = bowler && nextBallOf(bowler);
  const place = next && !bowler.withdrawn && { bowler: bowler.number, ...next };

  // The turn is checked first: for a ball that was entered twice, it explains any other refusal.
  if (expected && !(place && isSamePlace(place, expected))) throw turnConflict(turn, lane);
  if (!bowler) throw noBall(`No one is up on lane ${lane}.`);
  if (!next) throw noBall(`Bowler ${bowler.number} has finished.`);
  if (!place) throw noBall(`Bowler ${bowler.number} has withdrawn. Put them back in first.`);
  const ball = judge(call, next.rack, bowler);
  return { type: 'BallRolled', bowler: bowler.number, frame: next.frame, ball };
}

function isSamePlace(a: Place, b: Place): boolean {
  return a.bowler === b.bowler && a.frame === b.frame && a.ball === b.ball;
}

function turnConflict(turn: Turn | undefined, lane: string | null): Refusal {
  const now = turn
    ? `${whoThrows(turn.bowler, turn.frame)} is up, with ball ${turn.ball} of frame ${turn.frame}`
    : `no one is up on lane ${lane}`;
  return new Refusal('TURN_CONFLICT', `The game has moved on: ${now}. Check the sheet.`);
}

function noBall(message: string): Refusal {
  return new Refusal('INVALID_ROLL', message, { pinsStanding: 0, allowedMarks: [] });
}
