import { Refusal } from '../rules/refusal.js';
import type { Report } from './ball.js';
import { Lane, type KnownGame } from './lane.js';
import type { Link } from './link.js';
import { requestIdFor } from './moment.js';
import { verdictOn, type Thrown } from './verdict.js';

const ROLL = `mutation (
  $gameId: ID, $lane: ID, $bowlerNumber: Int, $standing: [Int!], $mark: String
  $expectedVersion: Int, $expectedTurn: TurnInput, $requestId: ID!
) {
  roll(
    gameId: $gameId, lane: $lane, bowlerNumber: $bowlerNumber, standing: $standing, mark: $mark
    expectedVersion: $expectedVersion, expectedTurn: $expectedTurn, requestId: $requestId
  ) { change { version summary } }
}`;

interface Rolled {
  readonly roll: { readonly change: { version: number; summary: string } };
}

/** A turn that never comes up. A warm-up ignores the turn, so a ball sent with this can land only in one. */
const NO_ONES_TURN = { bowlerNumber: 0, frame: 0, ball: 0 };

/** Refusals which mean that the game has changed, or the key has ended, since the bridge last looked. */
const LOOK_AGAIN = ['VERSION_CONFLICT', 'TURN_CONFLICT', 'UNAUTHENTICATED'];

export interface Outcome {
  readonly isOnTheSheet: boolean;
  readonly message: string;
}

/** Enters a pinsetter's balls, one at a time. Each lands where it was thrown, once, or is reported. */
export class Bridge {
  readonly lane: Lane;
  /** When the sheet and the pinsetter were last found to disagree. */
  #outOfStepAt = -Infinity;

  constructor(
    lane: string,
    private readonly link: Link,
    private readonly warn: (message: string) => void,
  ) {
    this.lane = new Lane(lane, link);
  }

  /** `thrownAt` is from `performance.now`. It throws if the bridge can't go on. */
  async enter(report: Report, thrownAt: number): Promise<Outcome> {
    if (thrownAt < this.#outOfStepAt) return missed('The ball before it was out of step.');
    for (let tries = 0; ; tries++) {
      const known = await this.lane.look();
      const at = this.lane.clock.timeOf(thrownAt);
      const thrown = { lane: this.lane.id, report, at, earlier: known.balls };
      const outcome = await this.#try(thrown, known, tries === 0);
      if (outcome) return outcome;
    }
  }

  /** Null if it must be tried again. */
  async #try(thrown: Thrown, known: KnownGame, isFirstTry: boolean): Promise<Outcome | null> {
    const { lane } = thrown;
    const verdict = verdictOn(thrown, known.moments);
    switch (verdict.is) {
      case 'to be entered': {
        const { gameId, moments } = known;
        const place = {
          gameId,
          expectedVersion: moments.length,
          bowlerNumber: verdict.bowlerNumber,
        };
        return this.#roll(thrown, place, known);
      }
      case 'a warm-up ball':
        return this.#roll(thrown, { lane, expectedTurn: NO_ONES_TURN }, known);
      case 'entered by hand':
        known.balls.push(verdict.version);
        return { isOnTheSheet: true, message: 'That ball was entered by hand already.' };
      case 'early':
        if (isFirstTry) {
          this.warn(`No one is up on lane ${lane}. Holding the ball until someone is.`);
        }
        await this.link.wait();
        return null;
      case 'out of step':
        return this.#outOfStep(verdict.reason);
      case 'refused':
        return missed(verdict.reason);
    }
  }

  async #roll({ report, at }: Thrown, place: object, known: KnownGame): Promise<Outcome | null> {
    const variables = { ...report, ...place, requestId: requestIdFor(at) };
    try {
      const { change } = (await this.link.ask<Rolled>(ROLL, variables)).data.roll;
      known.balls.push(change.version);
      return { isOnTheSheet: true, message: change.summary };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return LOOK_AGAIN.includes(error.code) ? null : this.#outOfStep(error.message);
    }
  }

  #outOfStep(reason: string): Outcome {
    this.#outOfStepAt = performance.now();
    return missed(reason);
  }
}

function missed(message: string): Outcome {
  return { isOnTheSheet: false, message };
}
