/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** Who made a change. On a server without a token, everyone is the desk. */
export type Actor =
  | 'DESK'
  | 'LANE_KEY'
  | 'SERIES_KEY';

export type BowlerInput = {
  /** Entering average, 0-300, from which `rules.handicap` works the handicap out. Needs that rule. */
  readonly average?: number | null | undefined;
  /** Pins added to the game, 0-300. Give this or `average`; with neither it is 0. */
  readonly handicap?: number | null | undefined;
  /** 1-40 characters of any script, trimmed, with no control characters or direction overrides. */
  readonly name: string;
  /** Overrides `rules.noTap` for this bowler; 10 turns it off. */
  readonly noTap?: number | null | undefined;
};

export type ChangeKind =
  | 'BALL_ROLLED'
  | 'BOWLER_ADDED'
  | 'BOWLER_UPDATED'
  | 'FRAME_CORRECTED'
  | 'GAME_ABANDONED'
  | 'GAME_MOVED'
  | 'GAME_STARTED'
  | 'UNDONE';

export type GameStatus =
  | 'ABANDONED'
  /** Every bowler has finished or withdrawn. */
  | 'FINISHED'
  | 'IN_PROGRESS';

/** `percent` (0-100) of the gap from a bowler's average up to `base` (0-300), fractions dropped, never below zero. */
export type HandicapRuleInput = {
  readonly base: number;
  readonly percent: number;
};

export type RulesInput = {
  readonly handicap?: HandicapRuleInput | null | undefined;
  /** 7, 8 or 9: this many pins or more with a rack's first ball count as a strike: marked X, and 10 in `countedPins`. A spare still takes all ten. */
  readonly noTap?: number | null | undefined;
  readonly scoring?: Scoring;
};

export type Scoring =
  /** World Bowling: a strike is 30, a spare 10 plus its own first ball, and the tenth has no third ball. `countedPins` is 10 10 10 for a strike, and 7 3 7 for 7/. */
  | 'CURRENT_FRAME'
  | 'TRADITIONAL';

export type FrameFragment = { readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> };

export type BowlerFragment = { readonly number: number, readonly name: string, readonly withdrawn: boolean, readonly score: number, readonly maxScore: number, readonly handicap: number, readonly scoreWithHandicap: number, readonly strikeStreak: number, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> };

export type TurnFragment = { readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } };

export type BoardFragment = { readonly gameId: string, readonly version: number, readonly lane: string | null, readonly status: GameStatus, readonly gameNumber: number, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null }, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly withdrawn: boolean, readonly score: number, readonly maxScore: number, readonly handicap: number, readonly scoreWithHandicap: number, readonly strikeStreak: number, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly turn: { readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } } | null, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null, readonly frame: number | null }, readonly undoTarget: { readonly summary: string } | null };

export type ReportFragment = { readonly startedAt: string, readonly gameId: string, readonly version: number, readonly lane: string | null, readonly status: GameStatus, readonly gameNumber: number, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly withdrawn: boolean, readonly score: number, readonly maxScore: number, readonly handicap: number, readonly scoreWithHandicap: number, readonly strikeStreak: number, readonly stats: { readonly strikes: number, readonly spares: number, readonly openFrames: number, readonly splits: number, readonly splitsConverted: number, readonly fouls: number, readonly firstBallAverage: number | null }, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null }, readonly turn: { readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } } | null, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null, readonly frame: number | null }, readonly undoTarget: { readonly summary: string } | null };

export type GlanceFragment = { readonly gameId: string, readonly lane: string | null, readonly status: GameStatus, readonly gameNumber: number, readonly startedAt: string, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly withdrawn: boolean, readonly scoreWithHandicap: number }>, readonly turn: { readonly frame: number, readonly bowler: { readonly number: number } } | null };

export type AnswerFragment = { readonly scoreboard: { readonly gameId: string, readonly version: number, readonly lane: string | null, readonly status: GameStatus, readonly gameNumber: number, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null }, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly withdrawn: boolean, readonly score: number, readonly maxScore: number, readonly handicap: number, readonly scoreWithHandicap: number, readonly strikeStreak: number, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly turn: { readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } } | null, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null, readonly frame: number | null }, readonly undoTarget: { readonly summary: string } | null } };

export type WatchLaneSubscriptionVariables = Exact<{
  lane: string;
}>;


export type WatchLaneSubscription = { readonly scoreboardUpdated: { readonly gameId: string, readonly version: number, readonly lane: string | null, readonly status: GameStatus, readonly gameNumber: number, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null }, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly withdrawn: boolean, readonly score: number, readonly maxScore: number, readonly handicap: number, readonly scoreWithHandicap: number, readonly strikeStreak: number, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly turn: { readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } } | null, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null, readonly frame: number | null }, readonly undoTarget: { readonly summary: string } | null } | null };

export type WatchGameSubscriptionVariables = Exact<{
  gameId: string;
}>;


export type WatchGameSubscription = { readonly scoreboardUpdated: { readonly startedAt: string, readonly gameId: string, readonly version: number, readonly lane: string | null, readonly status: GameStatus, readonly gameNumber: number, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly withdrawn: boolean, readonly score: number, readonly maxScore: number, readonly handicap: number, readonly scoreWithHandicap: number, readonly strikeStreak: number, readonly stats: { readonly strikes: number, readonly spares: number, readonly openFrames: number, readonly splits: number, readonly splitsConverted: number, readonly fouls: number, readonly firstBallAverage: number | null }, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null }, readonly turn: { readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } } | null, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null, readonly frame: number | null }, readonly undoTarget: { readonly summary: string } | null } | null };

export type WatchLanesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WatchLanesSubscription = { readonly laneUpdated: { readonly id: string, readonly scoreboard: { readonly gameId: string, readonly lane: string | null, readonly status: GameStatus, readonly gameNumber: number, readonly startedAt: string, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly withdrawn: boolean, readonly scoreWithHandicap: number }>, readonly turn: { readonly frame: number, readonly bowler: { readonly number: number } } | null } | null } };

export type LanesQueryVariables = Exact<{ [key: string]: never; }>;


export type LanesQuery = { readonly lanes: ReadonlyArray<{ readonly id: string, readonly scoreboard: { readonly status: GameStatus } | null }> };

export type SeriesQueryVariables = Exact<{
  gameId: string;
}>;


export type SeriesQuery = { readonly series: { readonly games: ReadonlyArray<{ readonly gameId: string, readonly gameNumber: number, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly scoreWithHandicap: number }> }> } | null };

export type GamesQueryVariables = Exact<{
  lane?: string | null | undefined;
  bowlerName?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type GamesQuery = { readonly games: { readonly nodes: ReadonlyArray<{ readonly gameId: string, readonly lane: string | null, readonly status: GameStatus, readonly gameNumber: number, readonly startedAt: string, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly withdrawn: boolean, readonly scoreWithHandicap: number }>, readonly turn: { readonly frame: number, readonly bowler: { readonly number: number } } | null }>, readonly pageInfo: { readonly hasNextPage: boolean, readonly endCursor: string | null } } };

export type PastQueryVariables = Exact<{
  gameId: string;
  version: number;
}>;


export type PastQuery = { readonly scoreboardAt: { readonly startedAt: string, readonly gameId: string, readonly version: number, readonly lane: string | null, readonly status: GameStatus, readonly gameNumber: number, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly withdrawn: boolean, readonly score: number, readonly maxScore: number, readonly handicap: number, readonly scoreWithHandicap: number, readonly strikeStreak: number, readonly stats: { readonly strikes: number, readonly spares: number, readonly openFrames: number, readonly splits: number, readonly splitsConverted: number, readonly fouls: number, readonly firstBallAverage: number | null }, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null }, readonly turn: { readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } } | null, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null, readonly frame: number | null }, readonly undoTarget: { readonly summary: string } | null } | null };

export type HistoryQueryVariables = Exact<{
  gameId: string;
  afterVersion: number;
}>;


export type HistoryQuery = { readonly history: ReadonlyArray<{ readonly version: number, readonly at: string, readonly summary: string }> };

export type StartGameMutationVariables = Exact<{
  lane: string;
  bowlers: ReadonlyArray<BowlerInput> | BowlerInput;
  rules?: RulesInput | null | undefined;
  requestId?: string | null | undefined;
}>;


export type StartGameMutation = { readonly startGame: { readonly replayed: boolean } };

export type NextGameMutationVariables = Exact<{
  gameId: string;
  requestId?: string | null | undefined;
}>;


export type NextGameMutation = { readonly nextGame: { readonly replayed: boolean } };

export type AbandonGameMutationVariables = Exact<{
  gameId: string;
  requestId?: string | null | undefined;
}>;


export type AbandonGameMutation = { readonly abandonGame: { readonly replayed: boolean } };

export type MoveGameMutationVariables = Exact<{
  gameId: string;
  toLane: string;
  requestId?: string | null | undefined;
}>;


export type MoveGameMutation = { readonly moveGame: { readonly replayed: boolean } };

export type ClearLaneMutationVariables = Exact<{
  lane: string;
  requestId?: string | null | undefined;
}>;


export type ClearLaneMutation = { readonly clearLane: { readonly replayed: boolean } };

export type RollMutationVariables = Exact<{
  gameId: string;
  mark?: string | null | undefined;
  standing?: ReadonlyArray<number> | number | null | undefined;
  requestId?: string | null | undefined;
  expectedVersion: number;
}>;


export type RollMutation = { readonly answer: { readonly scoreboard: { readonly gameId: string, readonly version: number, readonly lane: string | null, readonly status: GameStatus, readonly gameNumber: number, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null }, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly withdrawn: boolean, readonly score: number, readonly maxScore: number, readonly handicap: number, readonly scoreWithHandicap: number, readonly strikeStreak: number, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly turn: { readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } } | null, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null, readonly frame: number | null }, readonly undoTarget: { readonly summary: string } | null } } };

export type UndoMutationVariables = Exact<{
  gameId: string;
  requestId?: string | null | undefined;
  expectedVersion: number;
}>;


export type UndoMutation = { readonly answer: { readonly scoreboard: { readonly gameId: string, readonly version: number, readonly lane: string | null, readonly status: GameStatus, readonly gameNumber: number, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null }, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly withdrawn: boolean, readonly score: number, readonly maxScore: number, readonly handicap: number, readonly scoreWithHandicap: number, readonly strikeStreak: number, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly turn: { readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } } | null, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null, readonly frame: number | null }, readonly undoTarget: { readonly summary: string } | null } } };

export type CorrectFrameMutationVariables = Exact<{
  gameId: string;
  bowlerNumber: number;
  frame: number;
  notation: string;
  requestId?: string | null | undefined;
  expectedVersion: number;
}>;


export type CorrectFrameMutation = { readonly correctFrame: { readonly replayed: boolean } };

export type AddBowlerMutationVariables = Exact<{
  gameId: string;
  bowler: BowlerInput;
  requestId?: string | null | undefined;
  expectedVersion: number;
}>;


export type AddBowlerMutation = { readonly addBowler: { readonly replayed: boolean } };

export type UpdateBowlerMutationVariables = Exact<{
  gameId: string;
  bowlerNumber: number;
  name?: string | null | undefined;
  handicap?: number | null | undefined;
  withdrawn?: boolean | null | undefined;
  requestId?: string | null | undefined;
  expectedVersion: number;
}>;


export type UpdateBowlerMutation = { readonly updateBowler: { readonly replayed: boolean } };

export type AccessQueryVariables = Exact<{ [key: string]: never; }>;


export type AccessQuery = { readonly access: { readonly actor: Actor | null, readonly canChange: boolean, readonly lane: string | null, readonly hasToken: boolean, readonly private: boolean } };

export type CreateKeyMutationVariables = Exact<{
  gameId?: string | null | undefined;
  lane?: string | null | undefined;
  readOnly: boolean;
  minutes: number;
}>;


export type CreateKeyMutation = { readonly createKey: { readonly key: string, readonly expiresAt: string } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const FrameFragmentDoc = new TypedDocumentString(`
    fragment Frame on Frame {
  number
  balls {
    mark
    split
  }
  runningTotal
}
    `, {"fragmentName":"Frame"}) as unknown as TypedDocumentString<FrameFragment, unknown>;
export const BowlerFragmentDoc = new TypedDocumentString(`
    fragment Bowler on Bowler {
  number
  name
  withdrawn
  score
  maxScore
  handicap
  scoreWithHandicap
  strikeStreak
  frames {
    ...Frame
  }
}
    fragment Frame on Frame {
  number
  balls {
    mark
    split
  }
  runningTotal
}`, {"fragmentName":"Bowler"}) as unknown as TypedDocumentString<BowlerFragment, unknown>;
export const TurnFragmentDoc = new TypedDocumentString(`
    fragment Turn on Turn {
  bowler {
    number
    name
  }
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
    `, {"fragmentName":"Turn"}) as unknown as TypedDocumentString<TurnFragment, unknown>;
export const BoardFragmentDoc = new TypedDocumentString(`
    fragment Board on Scoreboard {
  gameId
  version
  lane
  status
  gameNumber
  rules {
    scoring
    noTap
  }
  bowlers {
    ...Bowler
  }
  turn {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
    frame
  }
  undoTarget {
    summary
  }
}
    fragment Frame on Frame {
  number
  balls {
    mark
    split
  }
  runningTotal
}
fragment Bowler on Bowler {
  number
  name
  withdrawn
  score
  maxScore
  handicap
  scoreWithHandicap
  strikeStreak
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}`, {"fragmentName":"Board"}) as unknown as TypedDocumentString<BoardFragment, unknown>;
export const ReportFragmentDoc = new TypedDocumentString(`
    fragment Report on Scoreboard {
  ...Board
  startedAt
  bowlers {
    stats {
      strikes
      spares
      openFrames
      splits
      splitsConverted
      fouls
      firstBallAverage
    }
  }
}
    fragment Frame on Frame {
  number
  balls {
    mark
    split
  }
  runningTotal
}
fragment Bowler on Bowler {
  number
  name
  withdrawn
  score
  maxScore
  handicap
  scoreWithHandicap
  strikeStreak
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  gameId
  version
  lane
  status
  gameNumber
  rules {
    scoring
    noTap
  }
  bowlers {
    ...Bowler
  }
  turn {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
    frame
  }
  undoTarget {
    summary
  }
}`, {"fragmentName":"Report"}) as unknown as TypedDocumentString<ReportFragment, unknown>;
export const GlanceFragmentDoc = new TypedDocumentString(`
    fragment Glance on Scoreboard {
  gameId
  lane
  status
  gameNumber
  startedAt
  bowlers {
    number
    name
    withdrawn
    scoreWithHandicap
  }
  turn {
    bowler {
      number
    }
    frame
  }
}
    `, {"fragmentName":"Glance"}) as unknown as TypedDocumentString<GlanceFragment, unknown>;
export const AnswerFragmentDoc = new TypedDocumentString(`
    fragment Answer on GamePayload {
  scoreboard {
    ...Board
  }
}
    fragment Frame on Frame {
  number
  balls {
    mark
    split
  }
  runningTotal
}
fragment Bowler on Bowler {
  number
  name
  withdrawn
  score
  maxScore
  handicap
  scoreWithHandicap
  strikeStreak
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  gameId
  version
  lane
  status
  gameNumber
  rules {
    scoring
    noTap
  }
  bowlers {
    ...Bowler
  }
  turn {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
    frame
  }
  undoTarget {
    summary
  }
}`, {"fragmentName":"Answer"}) as unknown as TypedDocumentString<AnswerFragment, unknown>;
export const WatchLaneDocument = new TypedDocumentString(`
    subscription WatchLane($lane: ID!) {
  scoreboardUpdated(lane: $lane) {
    ...Board
  }
}
    fragment Frame on Frame {
  number
  balls {
    mark
    split
  }
  runningTotal
}
fragment Bowler on Bowler {
  number
  name
  withdrawn
  score
  maxScore
  handicap
  scoreWithHandicap
  strikeStreak
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  gameId
  version
  lane
  status
  gameNumber
  rules {
    scoring
    noTap
  }
  bowlers {
    ...Bowler
  }
  turn {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
    frame
  }
  undoTarget {
    summary
  }
}`) as unknown as TypedDocumentString<WatchLaneSubscription, WatchLaneSubscriptionVariables>;
export const WatchGameDocument = new TypedDocumentString(`
    subscription WatchGame($gameId: ID!) {
  scoreboardUpdated(gameId: $gameId) {
    ...Report
  }
}
    fragment Frame on Frame {
  number
  balls {
    mark
    split
  }
  runningTotal
}
fragment Bowler on Bowler {
  number
  name
  withdrawn
  score
  maxScore
  handicap
  scoreWithHandicap
  strikeStreak
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  gameId
  version
  lane
  status
  gameNumber
  rules {
    scoring
    noTap
  }
  bowlers {
    ...Bowler
  }
  turn {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
    frame
  }
  undoTarget {
    summary
  }
}
fragment Report on Scoreboard {
  ...Board
  startedAt
  bowlers {
    stats {
      strikes
      spares
      openFrames
      splits
      splitsConverted
      fouls
      firstBallAverage
    }
  }
}`) as unknown as TypedDocumentString<WatchGameSubscription, WatchGameSubscriptionVariables>;
export const WatchLanesDocument = new TypedDocumentString(`
    subscription WatchLanes {
  laneUpdated {
    id
    scoreboard {
      ...Glance
    }
  }
}
    fragment Glance on Scoreboard {
  gameId
  lane
  status
  gameNumber
  startedAt
  bowlers {
    number
    name
    withdrawn
    scoreWithHandicap
  }
  turn {
    bowler {
      number
    }
    frame
  }
}`) as unknown as TypedDocumentString<WatchLanesSubscription, WatchLanesSubscriptionVariables>;
export const LanesDocument = new TypedDocumentString(`
    query Lanes {
  lanes {
    id
    scoreboard {
      status
    }
  }
}
    `) as unknown as TypedDocumentString<LanesQuery, LanesQueryVariables>;
export const SeriesDocument = new TypedDocumentString(`
    query Series($gameId: ID!) {
  series(gameId: $gameId) {
    games {
      gameId
      gameNumber
      bowlers {
        number
        scoreWithHandicap
      }
    }
  }
}
    `) as unknown as TypedDocumentString<SeriesQuery, SeriesQueryVariables>;
export const GamesDocument = new TypedDocumentString(`
    query Games($lane: ID, $bowlerName: String, $after: String) {
  games(lane: $lane, bowlerName: $bowlerName, first: 10, after: $after) {
    nodes {
      ...Glance
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment Glance on Scoreboard {
  gameId
  lane
  status
  gameNumber
  startedAt
  bowlers {
    number
    name
    withdrawn
    scoreWithHandicap
  }
  turn {
    bowler {
      number
    }
    frame
  }
}`) as unknown as TypedDocumentString<GamesQuery, GamesQueryVariables>;
export const PastDocument = new TypedDocumentString(`
    query Past($gameId: ID!, $version: Int!) {
  scoreboardAt(gameId: $gameId, version: $version) {
    ...Report
  }
}
    fragment Frame on Frame {
  number
  balls {
    mark
    split
  }
  runningTotal
}
fragment Bowler on Bowler {
  number
  name
  withdrawn
  score
  maxScore
  handicap
  scoreWithHandicap
  strikeStreak
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  gameId
  version
  lane
  status
  gameNumber
  rules {
    scoring
    noTap
  }
  bowlers {
    ...Bowler
  }
  turn {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
    frame
  }
  undoTarget {
    summary
  }
}
fragment Report on Scoreboard {
  ...Board
  startedAt
  bowlers {
    stats {
      strikes
      spares
      openFrames
      splits
      splitsConverted
      fouls
      firstBallAverage
    }
  }
}`) as unknown as TypedDocumentString<PastQuery, PastQueryVariables>;
export const HistoryDocument = new TypedDocumentString(`
    query History($gameId: ID!, $afterVersion: Int!) {
  history(gameId: $gameId, afterVersion: $afterVersion, first: 8) {
    version
    at
    summary
  }
}
    `) as unknown as TypedDocumentString<HistoryQuery, HistoryQueryVariables>;
export const StartGameDocument = new TypedDocumentString(`
    mutation StartGame($lane: ID!, $bowlers: [BowlerInput!]!, $rules: RulesInput, $requestId: ID) {
  startGame(lane: $lane, bowlers: $bowlers, rules: $rules, requestId: $requestId) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<StartGameMutation, StartGameMutationVariables>;
export const NextGameDocument = new TypedDocumentString(`
    mutation NextGame($gameId: ID!, $requestId: ID) {
  nextGame(gameId: $gameId, requestId: $requestId) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<NextGameMutation, NextGameMutationVariables>;
export const AbandonGameDocument = new TypedDocumentString(`
    mutation AbandonGame($gameId: ID!, $requestId: ID) {
  abandonGame(gameId: $gameId, requestId: $requestId) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<AbandonGameMutation, AbandonGameMutationVariables>;
export const MoveGameDocument = new TypedDocumentString(`
    mutation MoveGame($gameId: ID!, $toLane: ID!, $requestId: ID) {
  moveGame(gameId: $gameId, toLane: $toLane, requestId: $requestId) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<MoveGameMutation, MoveGameMutationVariables>;
export const ClearLaneDocument = new TypedDocumentString(`
    mutation ClearLane($lane: ID!, $requestId: ID) {
  clearLane(lane: $lane, requestId: $requestId) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<ClearLaneMutation, ClearLaneMutationVariables>;
export const RollDocument = new TypedDocumentString(`
    mutation Roll($gameId: ID!, $mark: String, $standing: [Int!], $requestId: ID, $expectedVersion: Int!) {
  answer: roll(
    gameId: $gameId
    mark: $mark
    standing: $standing
    requestId: $requestId
    expectedVersion: $expectedVersion
  ) {
    ...Answer
  }
}
    fragment Frame on Frame {
  number
  balls {
    mark
    split
  }
  runningTotal
}
fragment Bowler on Bowler {
  number
  name
  withdrawn
  score
  maxScore
  handicap
  scoreWithHandicap
  strikeStreak
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  gameId
  version
  lane
  status
  gameNumber
  rules {
    scoring
    noTap
  }
  bowlers {
    ...Bowler
  }
  turn {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
    frame
  }
  undoTarget {
    summary
  }
}
fragment Answer on GamePayload {
  scoreboard {
    ...Board
  }
}`) as unknown as TypedDocumentString<RollMutation, RollMutationVariables>;
export const UndoDocument = new TypedDocumentString(`
    mutation Undo($gameId: ID!, $requestId: ID, $expectedVersion: Int!) {
  answer: undo(
    gameId: $gameId
    requestId: $requestId
    expectedVersion: $expectedVersion
  ) {
    ...Answer
  }
}
    fragment Frame on Frame {
  number
  balls {
    mark
    split
  }
  runningTotal
}
fragment Bowler on Bowler {
  number
  name
  withdrawn
  score
  maxScore
  handicap
  scoreWithHandicap
  strikeStreak
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  gameId
  version
  lane
  status
  gameNumber
  rules {
    scoring
    noTap
  }
  bowlers {
    ...Bowler
  }
  turn {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
    frame
  }
  undoTarget {
    summary
  }
}
fragment Answer on GamePayload {
  scoreboard {
    ...Board
  }
}`) as unknown as TypedDocumentString<UndoMutation, UndoMutationVariables>;
export const CorrectFrameDocument = new TypedDocumentString(`
    mutation CorrectFrame($gameId: ID!, $bowlerNumber: Int!, $frame: Int!, $notation: String!, $requestId: ID, $expectedVersion: Int!) {
  correctFrame(
    gameId: $gameId
    bowlerNumber: $bowlerNumber
    frame: $frame
    notation: $notation
    requestId: $requestId
    expectedVersion: $expectedVersion
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<CorrectFrameMutation, CorrectFrameMutationVariables>;
export const AddBowlerDocument = new TypedDocumentString(`
    mutation AddBowler($gameId: ID!, $bowler: BowlerInput!, $requestId: ID, $expectedVersion: Int!) {
  addBowler(
    gameId: $gameId
    bowler: $bowler
    requestId: $requestId
    expectedVersion: $expectedVersion
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<AddBowlerMutation, AddBowlerMutationVariables>;
export const UpdateBowlerDocument = new TypedDocumentString(`
    mutation UpdateBowler($gameId: ID!, $bowlerNumber: Int!, $name: String, $handicap: Int, $withdrawn: Boolean, $requestId: ID, $expectedVersion: Int!) {
  updateBowler(
    gameId: $gameId
    bowlerNumber: $bowlerNumber
    name: $name
    handicap: $handicap
    withdrawn: $withdrawn
    requestId: $requestId
    expectedVersion: $expectedVersion
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<UpdateBowlerMutation, UpdateBowlerMutationVariables>;
export const AccessDocument = new TypedDocumentString(`
    query Access {
  access {
    actor
    canChange
    lane
    hasToken
    private
  }
}
    `) as unknown as TypedDocumentString<AccessQuery, AccessQueryVariables>;
export const CreateKeyDocument = new TypedDocumentString(`
    mutation CreateKey($gameId: ID, $lane: ID, $readOnly: Boolean!, $minutes: Int!) {
  createKey(
    gameId: $gameId
    lane: $lane
    readOnly: $readOnly
    expiresInMinutes: $minutes
  ) {
    key
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<CreateKeyMutation, CreateKeyMutationVariables>;