import { Refusal } from '../rules/refusal.js';
import { ServerClock } from './clock.js';
import type { Link } from './link.js';
import { MOMENT, type Moment } from './moment.js';

const LOOK = `query ($lane: ID!) {
  access { now actor canChange lane }
  lane(id: $lane) { scoreboard { gameId } }
}`;

interface Look {
  readonly access: { now: string; actor: string | null; canChange: boolean; lane: string | null };
  readonly lane: { scoreboard: { gameId: string } | null } | null;
}

const EVENTS = `query ($gameId: ID!, $after: String) {
  events(gameId: $gameId, after: $after) {
    nodes { ${MOMENT} }
    pageInfo { hasNextPage endCursor }
  }
}`;

interface Events {
  readonly events: {
    readonly nodes: readonly Moment[];
    readonly pageInfo: { hasNextPage: boolean; endCursor: string };
  };
}

/** All that a bridge knows of one game. */
export interface KnownGame {
  readonly gameId: string | undefined;
  readonly moments: Moment[];
  cursor?: string;
  /** The versions that the pinsetter's balls made, whoever entered them. */
  readonly balls: number[];
}

/** A lane as a bridge sees it, through the API. */
export class Lane {
  readonly clock = new ServerClock();
  #known: KnownGame | undefined;

  constructor(
    readonly id: string,
    private readonly link: Link,
  ) {}

  /** The game that is on it now. It throws if the bridge's key can't bowl there. */
  async look(): Promise<KnownGame> {
    const answer = await this.link.ask<Look>(LOOK, { lane: this.id });
    const { access, lane } = answer.data;
    this.#needToBowl(access);
    if (!lane) throw new Error(`This centre has no lane ${this.id}`);
    this.clock.learn(access.now, answer);
    const gameId = lane.scoreboard?.gameId;
    if (!this.#known || this.#known.gameId !== gameId) {
      this.#known = { gameId, moments: [], balls: [] };
    }
    try {
      return await this.#readOn(this.#known);
    } catch (error) {
      // The game has just left the lane, or a backup has been restored.
      if (!(error instanceof Refusal)) throw error;
      this.#known = undefined;
      await this.link.wait();
      return this.look();
    }
  }

  async #readOn(known: KnownGame): Promise<KnownGame> {
    const { gameId } = known;
    let hasMore = gameId !== undefined;
    while (hasMore) {
      const { data } = await this.link.ask<Events>(EVENTS, { gameId, after: known.cursor });
      known.moments.push(...data.events.nodes);
      known.cursor = data.events.pageInfo.endCursor;
      hasMore = data.events.pageInfo.hasNextPage;
    }
    return known;
  }

  #needToBowl({ actor, canChange, lane }: Look['access']): void {
    if (!actor) throw new Error('PINFALL_KEY is missing, has expired or has been revoked');
    if (!canChange) throw new Error('PINFALL_KEY can only watch');
    if (actor === 'LANE_KEY' && lane !== this.id) throw new Error(`PINFALL_KEY is lane ${lane}’s`);
  }
}
