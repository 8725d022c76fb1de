import { judge, readCall, type CallInput } from './call.js';
import { nextBall, struckOut, withBall, type Card } from './card.js';
import { writeBall } from './frame.js';
import { allowedMarks } from './rack.js';
import { Refusal } from './refusal.js';
import { pointsIn, pointsOnCard, scoreCard, type Frame } from './scoring.js';
import { statsOf, type Stats } from './stats.js';
import { drawTable } from './table.js';
import type { Variant } from './variant.js';

type ThirdBall = 'UNDECIDED' | 'EARNED' | 'NOT_EARNED';

/** One bowler's ten frames, scored. It never changes: `roll` returns the next sheet. */
export class Sheet {
  /** Always ten. */
  readonly frames: readonly Frame[];
  readonly #card: Card;
  readonly #variant: Variant;
  #maxScore?: number;

  constructor(card: Card, variant: Variant) {
    this.frames = scoreCard(card, variant);
    this.#card = card;
    this.#variant = variant;
  }

  /** The sheet after one more ball. Throws a `Refusal` for a ball that can't be bowled now. */
  roll(ball: CallInput): Sheet {
    const call = readCall(ball);
    const next = nextBall(this.#card, this.#variant);
    if (!next) throw new Refusal('GAME_OVER', 'All ten frames have been bowled.');
    const delivery = judge(call, next.rack, this.#variant);
    return new Sheet(withBall(this.#card, next.frame, delivery), this.#variant);
  }

  /** Each mark that the next ball can get. */
  get allowedMarks(): string[] {
    const next = nextBall(this.#card, this.#variant);
    return next ? allowedMarks(next.rack, this.#variant) : [];
  }

  /** Every point earned so far, with the bonus balls already bowled. */
  get score(): number {
    return pointsIn(this.frames);
  }

  /** The last running total that the sheet shows. */
  get settledScore(): number {
    return Math.max(...this.frames.map((frame) => frame.runningTotal ?? 0));
  }

  /** The score if every remaining ball clears the deck. */
  get maxScore(): number {
    return (this.#maxScore ??= pointsOnCard(struckOut(this.#card, this.#variant), this.#variant));
  }

  get currentFrame(): number | null {
    return this.frames.find((frame) => !frame.complete)?.number ?? null;
  }

  /** Balls left in the current frame. The tenth's third counts once it is earned. */
  get rollsRemaining(): number {
    return nextBall(this.#card, this.#variant)?.ballsLeft ?? 0;
  }

  get thirdBall(): ThirdBall {
    const kind = this.frames[9]?.kind;
    if (this.#variant.scoring === 'CURRENT_FRAME' || kind === 'OPEN') return 'NOT_EARNED';
    return kind ? 'EARNED' : 'UNDECIDED';
  }

  get finished(): boolean {
    return this.currentFrame === null;
  }

  /** Strikes in a row up to the latest ball. */
  get strikeStreak(): number {
    const isStrike = this.frames.flatMap((frame) => frame.marks).map((mark) => mark === 'X');
    return isStrike.length - 1 - isStrike.lastIndexOf(false);
  }

  /** The marks of the frames begun, such as X|7/|(8)1. */
  get notation(): string {
    const begun = this.frames.slice(0, this.#card.length);
    return begun.map((frame) => frame.balls.map(writeBall).join('')).join('|');
  }

  get table(): string[] {
    return drawTable(this.frames);
  }

  get stats(): Stats {
    return statsOf(this.frames);
  }

  /** `JSON.stringify` would pass over the figures, which are getters. */
  toJSON(): Omit<Sheet, 'roll' | 'toJSON'> {
    const { frames, score, settledScore, maxScore, currentFrame, rollsRemaining, thirdBall } = this;
    const { finished, strikeStreak, notation, table, stats, allowedMarks } = this;
    return {
      frames,
      score,
      settledScore,
      maxScore,
      currentFrame,
      rollsRemaining,
      thirdBall,
      finished,
      strikeStreak,
      notation,
      table,
      stats,
      allowedMarks,
    };
  }
}
