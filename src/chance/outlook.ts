import type { Card } from '../rules/card.js';
import { FULL_RACK, markOf, rackAfter, type Delivery, type Rack } from '../rules/rack.js';
import { remembered } from '../rules/remembered.js';
import { pointsOnCard, sum } from '../rules/scoring.js';
import { STANDARD, type Variant } from '../rules/variant.js';
import { SKILLS, type Skill } from './ball.js';
import { Situation } from './situation.js';
import { certain, oneOf, shifted, type Spread } from './spread.js';

/** How far a day's skill lies from the entering average, in pins, as a standard deviation. */
const FORM = 16;
/** What is expected of someone who has no average. */
const ANYONE = { average: 140, deviation: 45 };
/** Good and bad balls come in runs, so each says less about skill than if it stood alone. */
const TRUST = 0.5;
/** Added to every ball's chance, so that one wild ball rules out no level of skill. */
const WILD = 0.01;

/** The chance of each final score. Skill starts from the average, and each ball so far moves it. */
export function outlookOf(card: Card, variant: Variant, average: number | null): Spread {
  const score = pointsOnCard(card, variant);
  const situation = Situation.of(card, variant);
  if (!situation) return certain(score);
  const weights = SKILLS.map(
    (skill) => priorOf(skill, average) * chanceOfCard(card, variant, skill) ** TRUST,
  );
  const all = sum(weights);
  const toCome = SKILLS.map(
    (skill, at) => [(weights[at] ?? 0) / all, situation.pointsToCome(skill)] as const,
  );
  return shifted(oneOf(toCome), score);
}

export const averageAtSkill = remembered((skill: Skill): number => {
  const { least, chances } = Situation.of([], STANDARD)?.pointsToCome(skill) ?? certain(0);
  return chances.reduce((mean, chance, at) => mean + chance * (least + at), 0);
});

function priorOf(skill: Skill, entering: number | null): number {
  const { average, deviation } =
    entering === null ? ANYONE : { average: entering, deviation: FORM };
  return Math.exp(-(((averageAtSkill(skill) - average) / deviation) ** 2) / 2);
}

function chanceOfCard(card: Card, variant: Variant, skill: Skill): number {
  let chance = 1;
  for (const deliveries of card) {
    let rack = FULL_RACK;
    for (const delivery of deliveries) {
      chance *= chanceOfBall(delivery, rack, variant, skill) + WILD;
      rack = rackAfter(delivery, rack, variant);
    }
  }
  return chance;
}

/** Under no-tap, an X may have been any of several counts. */
function chanceOfBall(delivery: Delivery, rack: Rack, variant: Variant, skill: Skill): number {
  if (markOf(delivery, rack, variant) !== 'X') return skill.chanceOf(delivery.pins, rack);
  let chance = 0;
  for (let pins = variant.noTap ?? 10; pins <= 10; pins++) chance += skill.chanceOf(pins, rack);
  return chance;
}
