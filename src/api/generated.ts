import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { BowlerView, FrameView, LaneView, Board, SeriesView, SheetView } from './views.js';
import type { Change as GameChange } from '../game/game.js';
import type { Context } from './context.js';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  DateTime: { input: string; output: string; }
};

export type Access = {
  readonly __typename?: 'Access';
  readonly actor?: Maybe<Actor>;
  readonly canChange: Scalars['Boolean']['output'];
  readonly hasToken: Scalars['Boolean']['output'];
  readonly lane?: Maybe<Scalars['ID']['output']>;
  readonly private: Scalars['Boolean']['output'];
};

export type Actor =
  | 'DESK'
  | 'LANE_KEY'
  | 'SERIES_KEY';

export type Ball = {
  readonly __typename?: 'Ball';
  readonly foul: Scalars['Boolean']['output'];
  readonly mark: Scalars['String']['output'];
  readonly pins: Scalars['Int']['output'];
  readonly split: Scalars['Boolean']['output'];
  readonly standing?: Maybe<ReadonlyArray<Scalars['Int']['output']>>;
};

export type Bowler = {
  readonly __typename?: 'Bowler';
  readonly average?: Maybe<Scalars['Int']['output']>;
  readonly currentFrame?: Maybe<Scalars['Int']['output']>;
  readonly finished: Scalars['Boolean']['output'];
  readonly frames: ReadonlyArray<Frame>;
  readonly handicap: Scalars['Int']['output'];
  readonly id: Scalars['ID']['output'];
  readonly maxScore: Scalars['Int']['output'];
  readonly name: Scalars['String']['output'];
  readonly noTap?: Maybe<Scalars['Int']['output']>;
  readonly notation: Scalars['String']['output'];
  readonly number: Scalars['Int']['output'];
  readonly rollsRemaining: Scalars['Int']['output'];
  readonly score: Scalars['Int']['output'];
  readonly scoreWithHandicap: Scalars['Int']['output'];
  readonly settledScore: Scalars['Int']['output'];
  readonly stats: Stats;
  readonly strikeStreak: Scalars['Int']['output'];
  readonly table: ReadonlyArray<Scalars['String']['output']>;
  readonly thirdBall: ThirdBall;
  readonly withdrawn: Scalars['Boolean']['output'];
};

export type BowlerInput = {
  readonly average?: InputMaybe<Scalars['Int']['input']>;
  readonly handicap?: InputMaybe<Scalars['Int']['input']>;
  readonly name: Scalars['String']['input'];
  readonly noTap?: InputMaybe<Scalars['Int']['input']>;
};

export type Change = {
  readonly __typename?: 'Change';
  readonly at: Scalars['DateTime']['output'];
  readonly bowlerNumber?: Maybe<Scalars['Int']['output']>;
  readonly by: Actor;
  readonly frame?: Maybe<Scalars['Int']['output']>;
  readonly kind: ChangeKind;
  readonly summary: Scalars['String']['output'];
  readonly undoneVersion?: Maybe<Scalars['Int']['output']>;
  readonly version: Scalars['Int']['output'];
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

export type ErrorCode =
  | 'BAD_USER_INPUT'
  | 'FORBIDDEN'
  | 'GAME_CLOSED'
  | 'GAME_IN_PROGRESS'
  | 'GAME_NOT_FOUND'
  | 'GAME_OVER'
  | 'INVALID_NOTATION'
  | 'INVALID_ROLL'
  | 'LANE_BUSY'
  | 'LIMIT_EXCEEDED'
  | 'NOTHING_TO_UNDO'
  | 'RATE_LIMITED'
  | 'REQUEST_ID_REUSED'
  | 'UNAUTHENTICATED'
  | 'UNAVAILABLE'
  | 'VERSION_CONFLICT';

export type Frame = {
  readonly __typename?: 'Frame';
  readonly balls: ReadonlyArray<Ball>;
  readonly bonusBallsPending: Scalars['Int']['output'];
  readonly bowlerNumber: Scalars['Int']['output'];
  readonly complete: Scalars['Boolean']['output'];
  readonly countedPins: ReadonlyArray<Scalars['Int']['output']>;
  readonly id: Scalars['ID']['output'];
  readonly kind?: Maybe<FrameKind>;
  readonly marks: ReadonlyArray<Scalars['String']['output']>;
  readonly number: Scalars['Int']['output'];
  readonly runningTotal?: Maybe<Scalars['Int']['output']>;
  readonly score?: Maybe<Scalars['Int']['output']>;
};

export type FrameKind =
  | 'OPEN'
  | 'SPARE'
  | 'STRIKE';

export type GameConnection = {
  readonly __typename?: 'GameConnection';
  readonly nodes: ReadonlyArray<Scoreboard>;
  readonly pageInfo: PageInfo;
};

export type GamePayload = {
  readonly __typename?: 'GamePayload';
  readonly change: Change;
  readonly replayed: Scalars['Boolean']['output'];
  readonly scoreboard: Scoreboard;
};

export type GameStatus =
  | 'ABANDONED'
  | 'FINISHED'
  | 'IN_PROGRESS';

export type HandicapRule = {
  readonly __typename?: 'HandicapRule';
  readonly base: Scalars['Int']['output'];
  readonly percent: Scalars['Int']['output'];
};

export type HandicapRuleInput = {
  readonly base: Scalars['Int']['input'];
  readonly percent: Scalars['Int']['input'];
};

export type KeyPayload = {
  readonly __typename?: 'KeyPayload';
  readonly expiresAt: Scalars['DateTime']['output'];
  readonly key: Scalars['String']['output'];
};

export type Lane = {
  readonly __typename?: 'Lane';
  readonly id: Scalars['ID']['output'];
  readonly scoreboard?: Maybe<Scoreboard>;
};

export type LanePayload = {
  readonly __typename?: 'LanePayload';
  readonly lane: Lane;
  readonly replayed: Scalars['Boolean']['output'];
};

export type Mutation = {
  readonly __typename?: 'Mutation';
  readonly abandonGame: GamePayload;
  readonly addBowler: GamePayload;
  readonly clearLane: LanePayload;
  readonly correctFrame: GamePayload;
  readonly createKey: KeyPayload;
  readonly moveGame: GamePayload;
  readonly nextGame: GamePayload;
  readonly roll: GamePayload;
  readonly startGame: GamePayload;
  readonly undo: GamePayload;
  readonly updateBowler: GamePayload;
};


export type MutationAbandonGameArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationAddBowlerArgs = {
  bowler: BowlerInput;
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationClearLaneArgs = {
  lane: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationCorrectFrameArgs = {
  bowlerNumber: Scalars['Int']['input'];
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  frame: Scalars['Int']['input'];
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  notation: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationCreateKeyArgs = {
  expiresInMinutes?: Scalars['Int']['input'];
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  readOnly?: Scalars['Boolean']['input'];
};


export type MutationMoveGameArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  toLane: Scalars['ID']['input'];
};


export type MutationNextGameArgs = {
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRollArgs = {
  bowlerNumber?: InputMaybe<Scalars['Int']['input']>;
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  mark?: InputMaybe<Scalars['String']['input']>;
  pins?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  split?: InputMaybe<Scalars['Boolean']['input']>;
  standing?: InputMaybe<ReadonlyArray<Scalars['Int']['input']>>;
};


export type MutationStartGameArgs = {
  bowlers?: ReadonlyArray<BowlerInput>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  rules?: InputMaybe<RulesInput>;
};


export type MutationUndoArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUpdateBowlerArgs = {
  bowlerNumber: Scalars['Int']['input'];
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  handicap?: InputMaybe<Scalars['Int']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  withdrawn?: InputMaybe<Scalars['Boolean']['input']>;
};

export type PageInfo = {
  readonly __typename?: 'PageInfo';
  readonly endCursor?: Maybe<Scalars['String']['output']>;
  readonly hasNextPage: Scalars['Boolean']['output'];
};

export type Query = {
  readonly __typename?: 'Query';
  readonly access: Access;
  readonly games: GameConnection;
  readonly history: ReadonlyArray<Change>;
  readonly lane?: Maybe<Lane>;
  readonly lanes: ReadonlyArray<Lane>;
  readonly scoreNotation: Sheet;
  readonly scoreboard?: Maybe<Scoreboard>;
  readonly scoreboardAt?: Maybe<Scoreboard>;
  readonly series?: Maybe<Series>;
};


export type QueryGamesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  bowlerName?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  lane?: InputMaybe<Scalars['ID']['input']>;
  status?: InputMaybe<GameStatus>;
};


export type QueryHistoryArgs = {
  afterVersion?: Scalars['Int']['input'];
  first?: Scalars['Int']['input'];
  gameId: Scalars['ID']['input'];
};


export type QueryLaneArgs = {
  id: Scalars['ID']['input'];
};


export type QueryScoreNotationArgs = {
  notation: Scalars['String']['input'];
  rules?: InputMaybe<RulesInput>;
};


export type QueryScoreboardArgs = {
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryScoreboardAtArgs = {
  gameId: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
};


export type QuerySeriesArgs = {
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
};

export type Rules = {
  readonly __typename?: 'Rules';
  readonly handicap?: Maybe<HandicapRule>;
  readonly noTap?: Maybe<Scalars['Int']['output']>;
  readonly scoring: Scoring;
};

export type RulesInput = {
  readonly handicap?: InputMaybe<HandicapRuleInput>;
  readonly noTap?: InputMaybe<Scalars['Int']['input']>;
  readonly scoring?: Scoring;
};

export type Scoreboard = {
  readonly __typename?: 'Scoreboard';
  readonly bowlers: ReadonlyArray<Bowler>;
  readonly gameId: Scalars['ID']['output'];
  readonly gameNumber: Scalars['Int']['output'];
  readonly id: Scalars['ID']['output'];
  readonly lane?: Maybe<Scalars['ID']['output']>;
  readonly lastChange: Change;
  readonly rules: Rules;
  readonly startedAt: Scalars['DateTime']['output'];
  readonly status: GameStatus;
  readonly turn?: Maybe<Turn>;
  readonly undoTarget?: Maybe<Change>;
  readonly updatedFrames: ReadonlyArray<Frame>;
  readonly version: Scalars['Int']['output'];
};

export type Scoring =
  | 'CURRENT_FRAME'
  | 'TRADITIONAL';

export type Series = {
  readonly __typename?: 'Series';
  readonly bowlers: ReadonlyArray<SeriesBowler>;
  readonly games: ReadonlyArray<Scoreboard>;
};

export type SeriesBowler = {
  readonly __typename?: 'SeriesBowler';
  readonly name: Scalars['String']['output'];
  readonly number: Scalars['Int']['output'];
  readonly score: Scalars['Int']['output'];
  readonly scoreWithHandicap: Scalars['Int']['output'];
};

export type Sheet = {
  readonly __typename?: 'Sheet';
  readonly currentFrame?: Maybe<Scalars['Int']['output']>;
  readonly finished: Scalars['Boolean']['output'];
  readonly frames: ReadonlyArray<Frame>;
  readonly maxScore: Scalars['Int']['output'];
  readonly notation: Scalars['String']['output'];
  readonly rollsRemaining: Scalars['Int']['output'];
  readonly score: Scalars['Int']['output'];
  readonly settledScore: Scalars['Int']['output'];
  readonly stats: Stats;
  readonly strikeStreak: Scalars['Int']['output'];
  readonly table: ReadonlyArray<Scalars['String']['output']>;
  readonly thirdBall: ThirdBall;
};

export type Stats = {
  readonly __typename?: 'Stats';
  readonly firstBallAverage?: Maybe<Scalars['Float']['output']>;
  readonly fouls: Scalars['Int']['output'];
  readonly openFrames: Scalars['Int']['output'];
  readonly spares: Scalars['Int']['output'];
  readonly splits: Scalars['Int']['output'];
  readonly splitsConverted: Scalars['Int']['output'];
  readonly strikes: Scalars['Int']['output'];
};

export type Subscription = {
  readonly __typename?: 'Subscription';
  readonly laneUpdated: Lane;
  readonly scoreboardUpdated?: Maybe<Scoreboard>;
};


export type SubscriptionScoreboardUpdatedArgs = {
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
};

export type ThirdBall =
  | 'EARNED'
  | 'NOT_EARNED'
  | 'UNDECIDED';

export type Turn = {
  readonly __typename?: 'Turn';
  readonly allowedMarks: ReadonlyArray<Scalars['String']['output']>;
  readonly ball: Scalars['Int']['output'];
  readonly bowler: Bowler;
  readonly frame: Scalars['Int']['output'];
  readonly pinsStanding: Scalars['Int']['output'];
  readonly standing?: Maybe<ReadonlyArray<Scalars['Int']['output']>>;
};



export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;





/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  Access: ResolverTypeWrapper<Access>;
  Actor: Actor;
  Ball: ResolverTypeWrapper<Ball>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Bowler: ResolverTypeWrapper<BowlerView>;
  BowlerInput: BowlerInput;
  Change: ResolverTypeWrapper<GameChange>;
  ChangeKind: ChangeKind;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  ErrorCode: ErrorCode;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  Frame: ResolverTypeWrapper<FrameView>;
  FrameKind: FrameKind;
  GameConnection: ResolverTypeWrapper<Omit<GameConnection, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['Scoreboard']> }>;
  GamePayload: ResolverTypeWrapper<Omit<GamePayload, 'change' | 'scoreboard'> & { change: ResolversTypes['Change'], scoreboard: ResolversTypes['Scoreboard'] }>;
  GameStatus: GameStatus;
  HandicapRule: ResolverTypeWrapper<HandicapRule>;
  HandicapRuleInput: HandicapRuleInput;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  KeyPayload: ResolverTypeWrapper<KeyPayload>;
  Lane: ResolverTypeWrapper<LaneView>;
  LanePayload: ResolverTypeWrapper<Omit<LanePayload, 'lane'> & { lane: ResolversTypes['Lane'] }>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Rules: ResolverTypeWrapper<Rules>;
  RulesInput: RulesInput;
  Scoreboard: ResolverTypeWrapper<Board>;
  Scoring: Scoring;
  Series: ResolverTypeWrapper<SeriesView>;
  SeriesBowler: ResolverTypeWrapper<SeriesBowler>;
  Sheet: ResolverTypeWrapper<SheetView>;
  Stats: ResolverTypeWrapper<Stats>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  ThirdBall: ThirdBall;
  Turn: ResolverTypeWrapper<Omit<Turn, 'bowler'> & { bowler: ResolversTypes['Bowler'] }>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  Access: Access;
  Ball: Ball;
  Boolean: Scalars['Boolean']['output'];
  Bowler: BowlerView;
  BowlerInput: BowlerInput;
  Change: GameChange;
  DateTime: Scalars['DateTime']['output'];
  Float: Scalars['Float']['output'];
  Frame: FrameView;
  GameConnection: Omit<GameConnection, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['Scoreboard']> };
  GamePayload: Omit<GamePayload, 'change' | 'scoreboard'> & { change: ResolversParentTypes['Change'], scoreboard: ResolversParentTypes['Scoreboard'] };
  HandicapRule: HandicapRule;
  HandicapRuleInput: HandicapRuleInput;
  ID: Scalars['ID']['output'];
  Int: Scalars['Int']['output'];
  KeyPayload: KeyPayload;
  Lane: LaneView;
  LanePayload: Omit<LanePayload, 'lane'> & { lane: ResolversParentTypes['Lane'] };
  Mutation: Record<PropertyKey, never>;
  PageInfo: PageInfo;
  Query: Record<PropertyKey, never>;
  Rules: Rules;
  RulesInput: RulesInput;
  Scoreboard: Board;
  Series: SeriesView;
  SeriesBowler: SeriesBowler;
  Sheet: SheetView;
  Stats: Stats;
  String: Scalars['String']['output'];
  Subscription: Record<PropertyKey, never>;
  Turn: Omit<Turn, 'bowler'> & { bowler: ResolversParentTypes['Bowler'] };
};

export type AccessResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Access'] = ResolversParentTypes['Access']> = {
  actor?: Resolver<Maybe<ResolversTypes['Actor']>, ParentType, ContextType>;
  canChange?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  hasToken?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  lane?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  private?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type BallResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Ball'] = ResolversParentTypes['Ball']> = {
  foul?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  mark?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pins?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  split?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  standing?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Int']>>, ParentType, ContextType>;
};

export type BowlerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Bowler'] = ResolversParentTypes['Bowler']> = {
  average?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  currentFrame?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  finished?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  frames?: Resolver<ReadonlyArray<ResolversTypes['Frame']>, ParentType, ContextType>;
  handicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  maxScore?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  noTap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  notation?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rollsRemaining?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scoreWithHandicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  settledScore?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  stats?: Resolver<ResolversTypes['Stats'], ParentType, ContextType>;
  strikeStreak?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  table?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  thirdBall?: Resolver<ResolversTypes['ThirdBall'], ParentType, ContextType>;
  withdrawn?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Change'] = ResolversParentTypes['Change']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  bowlerNumber?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  by?: Resolver<ResolversTypes['Actor'], ParentType, ContextType>;
  frame?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ChangeKind'], ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  undoneVersion?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type FrameResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Frame'] = ResolversParentTypes['Frame']> = {
  balls?: Resolver<ReadonlyArray<ResolversTypes['Ball']>, ParentType, ContextType>;
  bonusBallsPending?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  bowlerNumber?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  complete?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  countedPins?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<Maybe<ResolversTypes['FrameKind']>, ParentType, ContextType>;
  marks?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  runningTotal?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  score?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type GameConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GameConnection'] = ResolversParentTypes['GameConnection']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Scoreboard']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type GamePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GamePayload'] = ResolversParentTypes['GamePayload']> = {
  change?: Resolver<ResolversTypes['Change'], ParentType, ContextType>;
  replayed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  scoreboard?: Resolver<ResolversTypes['Scoreboard'], ParentType, ContextType>;
};

export type HandicapRuleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HandicapRule'] = ResolversParentTypes['HandicapRule']> = {
  base?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  percent?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type KeyPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['KeyPayload'] = ResolversParentTypes['KeyPayload']> = {
  expiresAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type LaneResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Lane'] = ResolversParentTypes['Lane']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  scoreboard?: Resolver<Maybe<ResolversTypes['Scoreboard']>, ParentType, ContextType>;
};

export type LanePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LanePayload'] = ResolversParentTypes['LanePayload']> = {
  lane?: Resolver<ResolversTypes['Lane'], ParentType, ContextType>;
  replayed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  abandonGame?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, Partial<MutationAbandonGameArgs>>;
  addBowler?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, RequireFields<MutationAddBowlerArgs, 'bowler'>>;
  clearLane?: Resolver<ResolversTypes['LanePayload'], ParentType, ContextType, RequireFields<MutationClearLaneArgs, 'lane'>>;
  correctFrame?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, RequireFields<MutationCorrectFrameArgs, 'bowlerNumber' | 'frame' | 'notation'>>;
  createKey?: Resolver<ResolversTypes['KeyPayload'], ParentType, ContextType, RequireFields<MutationCreateKeyArgs, 'expiresInMinutes' | 'readOnly'>>;
  moveGame?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, RequireFields<MutationMoveGameArgs, 'toLane'>>;
  nextGame?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, Partial<MutationNextGameArgs>>;
  roll?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, Partial<MutationRollArgs>>;
  startGame?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, RequireFields<MutationStartGameArgs, 'bowlers'>>;
  undo?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, Partial<MutationUndoArgs>>;
  updateBowler?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, RequireFields<MutationUpdateBowlerArgs, 'bowlerNumber'>>;
};

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  access?: Resolver<ResolversTypes['Access'], ParentType, ContextType>;
  games?: Resolver<ResolversTypes['GameConnection'], ParentType, ContextType, RequireFields<QueryGamesArgs, 'first'>>;
  history?: Resolver<ReadonlyArray<ResolversTypes['Change']>, ParentType, ContextType, RequireFields<QueryHistoryArgs, 'afterVersion' | 'first' | 'gameId'>>;
  lane?: Resolver<Maybe<ResolversTypes['Lane']>, ParentType, ContextType, RequireFields<QueryLaneArgs, 'id'>>;
  lanes?: Resolver<ReadonlyArray<ResolversTypes['Lane']>, ParentType, ContextType>;
  scoreNotation?: Resolver<ResolversTypes['Sheet'], ParentType, ContextType, RequireFields<QueryScoreNotationArgs, 'notation'>>;
  scoreboard?: Resolver<Maybe<ResolversTypes['Scoreboard']>, ParentType, ContextType, Partial<QueryScoreboardArgs>>;
  scoreboardAt?: Resolver<Maybe<ResolversTypes['Scoreboard']>, ParentType, ContextType, RequireFields<QueryScoreboardAtArgs, 'gameId' | 'version'>>;
  series?: Resolver<Maybe<ResolversTypes['Series']>, ParentType, ContextType, Partial<QuerySeriesArgs>>;
};

export type RulesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Rules'] = ResolversParentTypes['Rules']> = {
  handicap?: Resolver<Maybe<ResolversTypes['HandicapRule']>, ParentType, ContextType>;
  noTap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  scoring?: Resolver<ResolversTypes['Scoring'], ParentType, ContextType>;
};

export type ScoreboardResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Scoreboard'] = ResolversParentTypes['Scoreboard']> = {
  bowlers?: Resolver<ReadonlyArray<ResolversTypes['Bowler']>, ParentType, ContextType>;
  gameId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  gameNumber?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lane?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  lastChange?: Resolver<ResolversTypes['Change'], ParentType, ContextType>;
  rules?: Resolver<ResolversTypes['Rules'], ParentType, ContextType>;
  startedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['GameStatus'], ParentType, ContextType>;
  turn?: Resolver<Maybe<ResolversTypes['Turn']>, ParentType, ContextType>;
  undoTarget?: Resolver<Maybe<ResolversTypes['Change']>, ParentType, ContextType>;
  updatedFrames?: Resolver<ReadonlyArray<ResolversTypes['Frame']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SeriesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Series'] = ResolversParentTypes['Series']> = {
  bowlers?: Resolver<ReadonlyArray<ResolversTypes['SeriesBowler']>, ParentType, ContextType>;
  games?: Resolver<ReadonlyArray<ResolversTypes['Scoreboard']>, ParentType, ContextType>;
};

export type SeriesBowlerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SeriesBowler'] = ResolversParentTypes['SeriesBowler']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scoreWithHandicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SheetResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Sheet'] = ResolversParentTypes['Sheet']> = {
  currentFrame?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  finished?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  frames?: Resolver<ReadonlyArray<ResolversTypes['Frame']>, ParentType, ContextType>;
  maxScore?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  notation?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rollsRemaining?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  settledScore?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  stats?: Resolver<ResolversTypes['Stats'], ParentType, ContextType>;
  strikeStreak?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  table?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  thirdBall?: Resolver<ResolversTypes['ThirdBall'], ParentType, ContextType>;
};

export type StatsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Stats'] = ResolversParentTypes['Stats']> = {
  firstBallAverage?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  fouls?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  openFrames?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  spares?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  splits?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  splitsConverted?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  strikes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = {
  laneUpdated?: SubscriptionResolver<ResolversTypes['Lane'], "laneUpdated", ParentType, ContextType>;
  scoreboardUpdated?: SubscriptionResolver<Maybe<ResolversTypes['Scoreboard']>, "scoreboardUpdated", ParentType, ContextType, Partial<SubscriptionScoreboardUpdatedArgs>>;
};

export type TurnResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Turn'] = ResolversParentTypes['Turn']> = {
  allowedMarks?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  ball?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  bowler?: Resolver<ResolversTypes['Bowler'], ParentType, ContextType>;
  frame?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  pinsStanding?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  standing?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Int']>>, ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  Access?: AccessResolvers<ContextType>;
  Ball?: BallResolvers<ContextType>;
  Bowler?: BowlerResolvers<ContextType>;
  Change?: ChangeResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Frame?: FrameResolvers<ContextType>;
  GameConnection?: GameConnectionResolvers<ContextType>;
  GamePayload?: GamePayloadResolvers<ContextType>;
  HandicapRule?: HandicapRuleResolvers<ContextType>;
  KeyPayload?: KeyPayloadResolvers<ContextType>;
  Lane?: LaneResolvers<ContextType>;
  LanePayload?: LanePayloadResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  Rules?: RulesResolvers<ContextType>;
  Scoreboard?: ScoreboardResolvers<ContextType>;
  Series?: SeriesResolvers<ContextType>;
  SeriesBowler?: SeriesBowlerResolvers<ContextType>;
  Sheet?: SheetResolvers<ContextType>;
  Stats?: StatsResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  Turn?: TurnResolvers<ContextType>;
};

