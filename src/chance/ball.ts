// The model of a ball. docs/teams.md says where its numbers come from, and how well it does.
import type { Rack } from '../rules/rack.js';
import { sum } from '../rules/scoring.js';

/** One level of skill: the chance of each count of pins, by the rack that is bowled at. */
export class Skill {
  readonly #first: readonly number[];
  readonly #second: readonly (readonly number[])[];

  /** `level` is the log of the odds of a strike. */
  constructor(level: number) {
    // Each further pin that stays up multiplies the chance by this.
    const slope = Math.exp(-0.75 - 0.2 * level);
    this.#first = countsAt(10, level, slope);
    this.#second = Array.from({ length: 11 }, (_, standing) =>
      countsAt(standing, 1.66 + 0.85 * level - 1.15 * Math.log(standing), slope),
    );
  }

  chanceOf(pins: number, { fresh, pinsStanding }: Rack): number {
    return (fresh ? this.#first : this.#second[pinsStanding])?.[pins] ?? 0;
  }
}

/** The chance of each count from 0 up to clearing the deck. */
function countsAt(standing: number, logOddsOfClearing: number, slope: number): number[] {
  const clears = 1 / (1 + Math.exp(-logOddsOfClearing));
  const weights = Array.from({ length: standing }, (_, pins) => slope ** (standing - pins));
  return [...weights.map((weight) => ((1 - clears) * weight) / sum(weights)), clears];
}

/** From a small child to a professional. */
export const SKILLS = Array.from({ length: 22 }, (_, step) => new Skill(step / 3 - 5.5));
