import { nextBall, withBall, type Card } from '../rules/card.js';
import type { Rack } from '../rules/rack.js';
import { pointsOnCard, scoreCard } from '../rules/scoring.js';
import type { Variant } from '../rules/variant.js';
import type { Skill } from './ball.js';
import { certain, oneOf, shifted, type Spread } from './spread.js';

const NOTHING = certain(0);

/** A few hundred for each variant. */
const known = new Map<string, Situation>();

/** All that the rest of a bowler's game depends on: the frame, the rack and the bonuses pending. */
export class Situation {
  /** For each count of the next ball, the points that it earns and where it leads. */
  readonly #outcomes: readonly { points: number; next: Situation | null }[];
  readonly #toCome = new Map<Skill, Spread>();

  /** Null once the game is over. */
  static of(card: Card, variant: Variant): Situation | null {
    const next = nextBall(card, variant);
    if (!next) return null;
    const { frame, ball, rack } = next;
    const pending = scoreCard(card, variant).flatMap((each) => each.bonusBallsPending || []);
    const key = [
      variant.scoring,
      variant.noTap,
      frame,
      ball,
      rack.fresh,
      rack.pinsStanding,
      pending,
    ].join();
    const situation = known.get(key) ?? new Situation(card, variant, frame, rack);
    known.set(key, situation);
    return situation;
  }

  /** The rules themselves score each ball, on the first card that was met in this situation. */
  private constructor(
    card: Card,
    variant: Variant,
    frame: number,
    private readonly rack: Rack,
  ) {
    const before = pointsOnCard(card, variant);
    this.#outcomes = Array.from({ length: rack.pinsStanding + 1 }, (_, pins) => {
      const after = withBall(card, frame, { pins });
      const points = pointsOnCard(after, variant) - before;
      return { points, next: Situation.of(after, variant) };
    });
  }

  pointsToCome(skill: Skill): Spread {
    const spread =
      this.#toCome.get(skill) ??
      oneOf(
        this.#outcomes.map(({ points, next }, pins) => [
          skill.chanceOf(pins, this.rack),
          shifted(next?.pointsToCome(skill) ?? NOTHING, points),
        ]),
      );
    this.#toCome.set(skill, spread);
    return spread;
  }
}
