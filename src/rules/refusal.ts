export type RefusalCode =
  | 'BAD_USER_INPUT'
  | 'INVALID_ROLL'
  | 'INVALID_NOTATION'
  | 'GAME_OVER'
  | 'GAME_IN_PROGRESS'
  | 'GAME_CLOSED'
  | 'GAME_NOT_FOUND'
  | 'LEAGUE_NOT_FOUND'
  | 'MATCH_BEGUN'
  | 'LANE_BUSY'
  | 'NOTHING_TO_UNDO'
  | 'REQUEST_ID_REUSED'
  | 'VERSION_CONFLICT'
  | 'TURN_CONFLICT'
  | 'LANE_CONFLICT'
  | 'CURSOR_LOST'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'LIMIT_EXCEEDED'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE';

/** What a refusal has besides its code. The API sends these in `extensions`. */
export interface RefusalDetails {
  /** For INVALID_ROLL. */
  readonly pinsStanding?: number;
  readonly allowedMarks?: readonly string[];
  /** For VERSION_CONFLICT. */
  readonly version?: number;
  /** For a file of past games, the choice that would let it be read. */
  readonly needs?: string;
}

/** A request that Pinfall turns down, with a code for programs and a sentence for people. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: RefusalDetails = {},
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function forbidden(message: string): Refusal {
  return new Refusal('FORBIDDEN', message);
}

export function badInput(message: string): Refusal {
  return new Refusal('BAD_USER_INPUT', message);
}

export function inRange(what: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw badInput(`${what} must be a whole number from ${least} to ${most}, not ${value}.`);
}
