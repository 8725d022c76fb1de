import { keyOf } from '../game/names.js';
import { isSplit } from '../rules/splits.js';
import type { Result } from './result.js';
import { pinsOfLeave, type Tally, type Tries } from './tally.js';

export interface Day {
  readonly date: string;
  readonly scores: readonly number[];
}

export interface Leave {
  readonly pins: readonly number[];
  readonly split: boolean;
  readonly attempts: number;
  readonly converted: number;
  readonly pinsLost: number;
}

/** How often something was made, over many games. */
class Rate {
  tried = 0;
  made = 0;

  add([tried, made]: Tries): void {
    this.tried += tried;
    this.made += made;
  }

  get value(): number | null {
    return this.tried > 0 ? this.made / this.tried : null;
  }
}

/** What a bowler's results add up to. They are added oldest first, and needn't be kept. */
export class Profile {
  gamesWithBalls = 0;
  gamesWithPins = 0;
  highGame: number | null = null;
  highSeries: number | null = null;
  /** Games, and their pins. */
  readonly scores = new Rate();
  readonly strikes = new Rate();
  readonly spares = new Rate();
  readonly singlePinSpares = new Rate();
  readonly splits = new Rate();
  readonly splitSpares = new Rate();
  readonly firstBalls = new Rate();
  readonly days: { date: string; scores: number[] }[] = [];
  readonly #tags = new Map<string, string>();
  readonly #leaves = new Map<number, { tries: Rate; pinsLost: number }>();

  /** `name` ends up as it is spelt in the latest game. */
  constructor(public name: string) {}

  add({ name, date, tags, score, tally }: Result): void {
    this.name = name;
    this.scores.add([1, score]);
    this.highGame = Math.max(this.highGame ?? 0, score);
    for (const tag of tags) this.#tags.set(keyOf(tag), tag);
    this.#addToDay(date, score);
    if (tally) this.#addBalls(tally);
  }

  get tags(): string[] {
    return [...this.#tags.values()].sort(new Intl.Collator('en').compare);
  }

  /** The costliest first, and then the commonest. */
  get leaves(): Leave[] {
    return [...this.#leaves]
      .sort(([a], [b]) => a - b)
      .map(([bits, { tries, pinsLost }]) => {
        const pins = pinsOfLeave(bits);
        return {
          pins,
          split: isSplit(pins),
          attempts: tries.tried,
          converted: tries.made,
          pinsLost,
        };
      })
      .sort((a, b) => b.pinsLost - a.pinsLost || b.attempts - a.attempts);
  }

  #addToDay(date: string, score: number): void {
    let day = this.days.at(-1);
    if (day?.date !== date) {
      day = { date, scores: [] };
      this.days.push(day);
    }
    const [twoBefore, oneBefore] = [day.scores.at(-2), day.scores.at(-1)];
    if (twoBefore !== undefined && oneBefore !== undefined) {
      this.highSeries = Math.max(this.highSeries ?? 0, twoBefore + oneBefore + score);
    }
    day.scores.push(score);
  }

  #addBalls(tally: Tally): void {
    const [racks] = tally.racks;
    this.gamesWithBalls++;
    if (tally.byPins) this.gamesWithPins++;
    this.strikes.add(tally.racks);
    this.spares.add(tally.spares);
    this.singlePinSpares.add(tally.singles);
    this.splits.add([racks, tally.splitsLeft]);
    this.splitSpares.add(tally.splits);
    this.firstBalls.add([racks, tally.firstPins]);
    for (const [bits, tried, made, pinsLost] of tally.leaves) {
      const leave = this.#leaves.get(bits) ?? { tries: new Rate(), pinsLost: 0 };
      this.#leaves.set(bits, leave);
      leave.tries.add([tried, made]);
      leave.pinsLost += pinsLost;
    }
  }
}
