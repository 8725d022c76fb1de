import { judge } from '../rules/call.js';
import { playFrame } from '../rules/frame.js';
import { badFrame, readFrame } from '../rules/notation.js';
import type { Delivery } from '../rules/rack.js';
import { badInput, Refusal } from '../rules/refusal.js';
import type { Correction } from './commands.js';
import type { GameEvent } from './events.js';
import type { Bowler } from './game.js';

export function correctFrame(bowler: Bowler, frame: number, correction: Correction): GameEvent {
  const old = bowler.card[frame - 1];
  if (!old) throw badInput(`Bowler ${bowler.number} hasn’t started frame ${frame}.`);

  const balls =
    'standing' in correction
      ? byLeaves(correction.standing, frame, bowler)
      : keepingWhatWasKnown(readFrame(correction.notation, frame, bowler), old, frame, bowler);
  if (playFrame(frame, balls, bowler).ballsLeft > 0 && frame < bowler.card.length) {
    throw badFrame(frame, 'It lacks a ball, and only a bowler’s latest frame may be unfinished.');
  }
  return { type: 'FrameCorrected', bowler: bowler.number, frame, balls };
}

function byLeaves(
  leaves: readonly (readonly number[])[],
  frame: number,
  bowler: Bowler,
): Delivery[] {
  const balls: Delivery[] = [];
  for (const standing of leaves) {
    const { ballsLeft, rack } = playFrame(frame, balls, bowler);
    if (ballsLeft === 0) throw badFrame(frame, 'It is complete, but more balls follow.');
    try {
      balls.push(judge({ standing }, rack, bowler));
    } catch (error) {
      throw error instanceof Refusal ? badFrame(frame, error.message) : error;
    }
  }
  return balls;
}

/** Typed marks say less than a pinsetter did, so leading balls that stay the same keep what it reported. */
function keepingWhatWasKnown(
  typed: readonly Delivery[],
  old: readonly Delivery[],
  frame: number,
  bowler: Bowler,
): Delivery[] {
  const marksOf = (balls: readonly Delivery[]): string[] =>
    playFrame(frame, balls, bowler).balls.map((ball) => ball.mark);
  const [marks, oldMarks] = [marksOf(typed), marksOf(old)];
  const firstChanged = marks.findIndex((mark, index) => mark !== oldMarks[index]);
  const sameMarks = firstChanged === -1 && marks.length === oldMarks.length;

  return typed.map((delivery, index) => {
    const kept = firstChanged === -1 || index < firstChanged ? old[index] : undefined;
    if (!kept) return delivery;
    // Leaving the parentheses out can mean "no split" only when nothing else was changed.
    if (kept.split !== delivery.split) return delivery.split || sameMarks ? delivery : kept;
    // A typed X doesn't say that a no-tap strike took all ten.
    return kept.standing || delivery.pins === 10 ? kept : delivery;
  });
}
