import { randomUUID } from 'node:crypto';
import { Refusal } from '../rules/refusal.js';
import type { Report } from './ball.js';
import { Lane, type Known } from './lane.js';
import type { Link } from './link.js';
import { verdictOn } from './verdict.js';

/** How long a ball that was held waits for the other lane's bridge to come back too. */
const PARTNER_MS = 10_000;

const ROLL = `mutation ($gameId: ID!, $expectedVersion: Int!, $bowlerNumber: Int, $standing: [Int!], $mark: String, $requestId: ID!) {
  roll(gameId: $gameId, expectedVersion: $expectedVersion, bowlerNumber: $bowlerNumber, standing: $standing, mark: $mark, requestId: $requestId) {
    change { version summary }
  }
}`;

interface Rolled {
  readonly roll: { readonly change: { version: number; summary: string } };
}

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
  ) {
    this.lane = new Lane(lane, link);
  }

  /** `thrownAt` is from `performance.now`. It throws if the bridge can't go on. */
  async enter(report: Report, thrownAt: number): Promise<Outcome> {
    if (thrownAt < this.#outOfStepAt) return missed('The ball before it was out of step.');
    for (let waitUntil: number | undefined; ;) {
      const known = await this.lane.look();
      const at = this.lane.clock.timeOf(thrownAt);
      const thrown = { lane: this.lane.id, report, at, follows: known.lastBall };
      const verdict = verdictOn(thrown, known.moments);
      switch (verdict.is) {
        case 'to be entered': {
          const outcome = await this.#roll(
            { ...report, bowlerNumber: verdict.bowlerNumber },
            known,
          );
          if (outcome) return outcome;
          break;
        }
        case 'entered by hand':
          known.lastBall = verdict.version;
          return { isOnTheSheet: true, message: 'That ball was entered by hand already.' };
        case 'early':
          waitUntil ??= this.link.hasFailedSince(thrownAt) ? performance.now() + PARTNER_MS : 0;
          if (performance.now() > waitUntil) return missed(verdict.reason);
          await this.link.wait();
          break;
        case 'out of step':
          this.#outOfStepAt = performance.now();
          return missed(verdict.reason);
        case 'refused':
          return missed(verdict.reason);
      }
    }
  }

  /** Null if the game has changed since it was looked at, or the key has ended: another look tells which. */
  async #roll(ball: object, known: Known): Promise<Outcome | null> {
    const { gameId, moments } = known;
    const variables = { ...ball, gameId, expectedVersion: moments.length, requestId: randomUUID() };
    try {
      const { change } = (await this.link.ask<Rolled>(ROLL, variables)).data.roll;
      known.lastBall = change.version;
      return { isOnTheSheet: true, message: change.summary };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const looksAgain = error.code === 'VERSION_CONFLICT' || error.code === 'UNAUTHENTICATED';
      return looksAgain ? null : missed(error.message);
    }
  }
}

function missed(message: string): Outcome {
  return { isOnTheSheet: false, message };
}
