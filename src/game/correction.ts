import { playFrame } from '../rules/frame.js';
import { badFrame, readFrame } from '../rules/notation.js';
import { badInput } from '../rules/refusal.js';
import type { GameEvent } from './events.js';
import type { Bowler } from './game.js';

export function correctFrame(bowler: Bowler, frame: number, notation: string): GameEvent {
  const old = bowler.card[frame - 1];
  if (!old) throw badInput(`Bowler ${bowler.number} hasn’t started frame ${frame}.`);

  const typed = readFrame(notation, frame, bowler);
  const played = playFrame(frame, typed, bowler);
  if (played.ballsLeft > 0 && frame < bowler.card.length) {
    throw badFrame(frame, 'It lacks a ball, and only a bowler’s latest frame may be unfinished.');
  }

  // Typed marks say less than a pinsetter did, so balls that stay the same keep what it reported.
  const oldBalls = playFrame(frame, old, bowler).balls;
  const firstChanged = played.balls.findIndex((ball, index) => ball.mark !== oldBalls[index]?.mark);
  const balls = typed.map((delivery, index) => {
    const unchanged = firstChanged === -1 || index < firstChanged;
    const kept = unchanged ? old[index] : undefined;
    // A typed X doesn't say that a no-tap strike took all ten.
    return kept && (kept.standing || delivery.pins === 10) ? kept : delivery;
  });
  return { type: 'FrameCorrected', bowler: bowler.number, frame, balls };
}
