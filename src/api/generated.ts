import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { BowlerView, FrameView, Board, SheetView, TeamView } from '../game/views.js';
import type { Change as GameChange } from '../game/game.js';
import type { Logged } from '../log/logged.js';
import type { HandicapRule as StoredHandicapRule } from '../rules/handicap.js';
import type { LaneView, SeriesView } from './game/views.js';
import type { Season } from '../league/season.js';
import type { Recap, Line as RecapLine, Side as MatchSide } from '../league/recap.js';
import type { MemberFigures } from '../league/members.js';
import type { Team as TeamInLeague } from '../league/league.js';
import type { PairingView, WeekView } from './league/league.js';
import type { Points as PointsWorth, NamedLine } from '../league/events.js';
import type { WeekResults as LeagueWeek } from '../league/results.js';
import type { Profile as BowlersProfile } from '../profile/profile.js';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type ResolverFn<TResult, TParent, TContext, TArgs> = (parent: TParent, args: TArgs, context: TContext) => TResult
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  Date: { input: string; output: string; }
  DateTime: { input: string; output: string; }
  JSON: { input: unknown; output: unknown; }
};

export type Access = {
  readonly __typename?: 'Access';
  readonly actor?: Maybe<Actor>;
  readonly canChange: Scalars['Boolean']['output'];
  readonly canStart: Scalars['Boolean']['output'];
  readonly demo: Scalars['Boolean']['output'];
  readonly hasToken: Scalars['Boolean']['output'];
  readonly lane?: Maybe<Scalars['ID']['output']>;
  readonly leagueId?: Maybe<Scalars['ID']['output']>;
  readonly now: Scalars['DateTime']['output'];
  readonly official: Scalars['Boolean']['output'];
  readonly private: Scalars['Boolean']['output'];
};

export type Actor =
  | 'CENTRE_KEY'
  | 'DESK'
  | 'LANE_KEY'
  | 'LEAGUE_KEY'
  | 'SERIES_KEY';

export type Adjustment = {
  readonly __typename?: 'Adjustment';
  readonly lost: Scalars['Float']['output'];
  readonly note: Scalars['String']['output'];
  readonly pins: Scalars['Int']['output'];
  readonly pinsWithHandicap: Scalars['Int']['output'];
  readonly team: Scalars['Int']['output'];
  readonly week: Scalars['Int']['output'];
  readonly won: Scalars['Float']['output'];
};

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
  readonly addsToSeries: Scalars['Int']['output'];
  readonly average?: Maybe<Scalars['Int']['output']>;
  readonly away: Scalars['Boolean']['output'];
  readonly baker: ReadonlyArray<Scalars['String']['output']>;
  readonly canWin: Scalars['Boolean']['output'];
  readonly countsInSeries: Scalars['Boolean']['output'];
  readonly currentFrame?: Maybe<Scalars['Int']['output']>;
  readonly finished: Scalars['Boolean']['output'];
  readonly frames: ReadonlyArray<Frame>;
  readonly handicap: Scalars['Int']['output'];
  readonly id: Scalars['ID']['output'];
  readonly lane?: Maybe<Scalars['ID']['output']>;
  readonly leagueScore: Scalars['Boolean']['output'];
  readonly maxScore: Scalars['Int']['output'];
  readonly name: Scalars['String']['output'];
  readonly noTap?: Maybe<Scalars['Int']['output']>;
  readonly notation: Scalars['String']['output'];
  readonly number: Scalars['Int']['output'];
  readonly position?: Maybe<Scalars['Int']['output']>;
  readonly role: Role;
  readonly rollsRemaining: Scalars['Int']['output'];
  readonly score: Scalars['Int']['output'];
  readonly scoreGiven: Scalars['Boolean']['output'];
  readonly scoreWithHandicap: Scalars['Int']['output'];
  readonly settledScore: Scalars['Int']['output'];
  readonly stats: Stats;
  readonly strikeStreak: Scalars['Int']['output'];
  readonly table: ReadonlyArray<Scalars['String']['output']>;
  readonly team?: Maybe<Scalars['String']['output']>;
  readonly thirdBall: ThirdBall;
  readonly winChance?: Maybe<Scalars['Float']['output']>;
  readonly winChanceByFrame: ReadonlyArray<Scalars['Float']['output']>;
  readonly withdrawn: Scalars['Boolean']['output'];
};

export type BowlerInput = {
  readonly average?: InputMaybe<Scalars['Int']['input']>;
  readonly baker?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly handicap?: InputMaybe<Scalars['Int']['input']>;
  readonly name: Scalars['String']['input'];
  readonly noTap?: InputMaybe<Scalars['Int']['input']>;
  readonly notation?: InputMaybe<Scalars['String']['input']>;
  readonly role?: InputMaybe<Role>;
  readonly score?: InputMaybe<Scalars['Int']['input']>;
  readonly team?: InputMaybe<Scalars['String']['input']>;
};

export type CancelPayload = {
  readonly __typename?: 'CancelPayload';
  readonly replayed: Scalars['Boolean']['output'];
};

export type CarriedInput = {
  readonly games: Scalars['Int']['input'];
  readonly pins: Scalars['Int']['input'];
};

export type CarriedMemberInput = {
  readonly games: Scalars['Int']['input'];
  readonly name: Scalars['String']['input'];
  readonly pins: Scalars['Int']['input'];
};

export type CarriedStandingInput = {
  readonly lost?: Scalars['Float']['input'];
  readonly pins?: Scalars['Int']['input'];
  readonly pinsWithHandicap?: Scalars['Int']['input'];
  readonly team: Scalars['Int']['input'];
  readonly won?: Scalars['Float']['input'];
};

export type Change = {
  readonly __typename?: 'Change';
  readonly at: Scalars['DateTime']['output'];
  readonly ball?: Maybe<Ball>;
  readonly bowlerNumber?: Maybe<Scalars['Int']['output']>;
  readonly by: Actor;
  readonly frame?: Maybe<Scalars['Int']['output']>;
  readonly kind: ChangeKind;
  readonly renamed?: Maybe<Renaming>;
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
  | 'GAME_UPDATED'
  | 'UNDONE'
  | 'WARM_UP_BALL';

export type Day = {
  readonly __typename?: 'Day';
  readonly date: Scalars['Date']['output'];
  readonly scores: ReadonlyArray<Scalars['Int']['output']>;
};

export type ErrorCode =
  | 'BAD_USER_INPUT'
  | 'CURSOR_LOST'
  | 'FORBIDDEN'
  | 'GAME_CLOSED'
  | 'GAME_IN_PROGRESS'
  | 'GAME_NOT_FOUND'
  | 'GAME_OVER'
  | 'INVALID_NOTATION'
  | 'INVALID_ROLL'
  | 'LANE_BUSY'
  | 'LANE_CONFLICT'
  | 'LEAGUE_NOT_FOUND'
  | 'LIMIT_EXCEEDED'
  | 'MATCH_BEGUN'
  | 'NOTHING_TO_UNDO'
  | 'RATE_LIMITED'
  | 'REQUEST_ID_REUSED'
  | 'TURN_CONFLICT'
  | 'UNAUTHENTICATED'
  | 'UNAVAILABLE'
  | 'VERSION_CONFLICT';

export type Event = {
  readonly __typename?: 'Event';
  readonly at: Scalars['DateTime']['output'];
  readonly by: Actor;
  readonly changesResult: Scalars['Boolean']['output'];
  readonly cursor: Scalars['String']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly gameId?: Maybe<Scalars['ID']['output']>;
  readonly leagueId?: Maybe<Scalars['ID']['output']>;
  readonly position: Scalars['Int']['output'];
  readonly requestId?: Maybe<Scalars['ID']['output']>;
  readonly scoreboard?: Maybe<Scoreboard>;
  readonly type: Scalars['String']['output'];
};

export type EventConnection = {
  readonly __typename?: 'EventConnection';
  readonly nodes: ReadonlyArray<Event>;
  readonly pageInfo: PageInfo;
};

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

export type GivenLine = {
  readonly __typename?: 'GivenLine';
  readonly average?: Maybe<Scalars['Int']['output']>;
  readonly handicap?: Maybe<Scalars['Int']['output']>;
  readonly name: Scalars['String']['output'];
  readonly position: Scalars['Int']['output'];
  readonly role: Role;
  readonly scores?: Maybe<ReadonlyArray<Maybe<Scalars['Int']['output']>>>;
};

export type HandicapRule = {
  readonly __typename?: 'HandicapRule';
  readonly base: Scalars['Int']['output'];
  readonly max?: Maybe<Scalars['Int']['output']>;
  readonly negative: Scalars['Boolean']['output'];
  readonly percent: Scalars['Int']['output'];
};

export type HandicapRuleInput = {
  readonly base: Scalars['Int']['input'];
  readonly max?: InputMaybe<Scalars['Int']['input']>;
  readonly negative?: InputMaybe<Scalars['Boolean']['input']>;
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

export type League = {
  readonly __typename?: 'League';
  readonly adjustments: ReadonlyArray<Adjustment>;
  readonly carriedThrough?: Maybe<Scalars['Int']['output']>;
  readonly currentWeek?: Maybe<Scalars['Int']['output']>;
  readonly id: Scalars['ID']['output'];
  readonly lanes: ReadonlyArray<Scalars['ID']['output']>;
  readonly latestWeek?: Maybe<Scalars['Int']['output']>;
  readonly members: ReadonlyArray<Member>;
  readonly name: Scalars['String']['output'];
  readonly nights: ReadonlyArray<Night>;
  readonly preview?: Maybe<Match>;
  readonly rules: LeagueRules;
  readonly standings: ReadonlyArray<Standing>;
  readonly teams: ReadonlyArray<LeagueTeam>;
  readonly version: Scalars['Int']['output'];
  readonly voided: Scalars['Boolean']['output'];
  readonly week?: Maybe<WeekResults>;
  readonly weeks: ReadonlyArray<Week>;
};


export type LeagueMembersArgs = {
  former?: InputMaybe<Scalars['Boolean']['input']>;
  throughWeek?: InputMaybe<Scalars['Int']['input']>;
};


export type LeaguePreviewArgs = {
  lines: ReadonlyArray<LineInput>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
};


export type LeagueStandingsArgs = {
  fromWeek?: InputMaybe<Scalars['Int']['input']>;
  throughWeek?: InputMaybe<Scalars['Int']['input']>;
};


export type LeagueWeekArgs = {
  number: Scalars['Int']['input'];
};

export type LeagueConnection = {
  readonly __typename?: 'LeagueConnection';
  readonly nodes: ReadonlyArray<LeagueSummary>;
  readonly pageInfo: PageInfo;
};

export type LeaguePayload = {
  readonly __typename?: 'LeaguePayload';
  readonly league: League;
  readonly replayed: Scalars['Boolean']['output'];
};

export type LeagueRules = {
  readonly __typename?: 'LeagueRules';
  readonly blindPenalty: Scalars['Int']['output'];
  readonly gamesPerMatch: Scalars['Int']['output'];
  readonly gamesToEstablish: Scalars['Int']['output'];
  readonly handicap?: Maybe<HandicapRule>;
  readonly noTap?: Maybe<Scalars['Int']['output']>;
  readonly points: Points;
  readonly scoring: Scoring;
  readonly teamSize: Scalars['Int']['output'];
  readonly vacancyScore: Scalars['Int']['output'];
};

export type LeagueRulesInput = {
  readonly blindPenalty?: InputMaybe<Scalars['Int']['input']>;
  readonly gamesPerMatch?: InputMaybe<Scalars['Int']['input']>;
  readonly gamesToEstablish?: InputMaybe<Scalars['Int']['input']>;
  readonly handicap?: InputMaybe<HandicapRuleInput>;
  readonly noTap?: InputMaybe<Scalars['Int']['input']>;
  readonly points?: InputMaybe<PointsInput>;
  readonly scoring?: InputMaybe<Scoring>;
  readonly teamSize?: InputMaybe<Scalars['Int']['input']>;
  readonly vacancyScore?: InputMaybe<Scalars['Int']['input']>;
};

export type LeagueSummary = {
  readonly __typename?: 'LeagueSummary';
  readonly firstDate: Scalars['Date']['output'];
  readonly id: Scalars['ID']['output'];
  readonly lastDate: Scalars['Date']['output'];
  readonly name: Scalars['String']['output'];
};

export type LeagueTeam = {
  readonly __typename?: 'LeagueTeam';
  readonly firstWeek: Scalars['Int']['output'];
  readonly lastWeek?: Maybe<Scalars['Int']['output']>;
  readonly name: Scalars['String']['output'];
  readonly number: Scalars['Int']['output'];
  readonly roster: ReadonlyArray<Scalars['String']['output']>;
};

export type Leave = {
  readonly __typename?: 'Leave';
  readonly attempts: Scalars['Int']['output'];
  readonly converted: Scalars['Int']['output'];
  readonly pins: ReadonlyArray<Scalars['Int']['output']>;
  readonly pinsLost: Scalars['Int']['output'];
  readonly split: Scalars['Boolean']['output'];
};

export type Line = {
  readonly __typename?: 'Line';
  readonly absentScore: Scalars['Int']['output'];
  readonly average?: Maybe<Scalars['Int']['output']>;
  readonly handicap: Scalars['Int']['output'];
  readonly handicapGiven: Scalars['Boolean']['output'];
  readonly name: Scalars['String']['output'];
  readonly points: Scalars['Float']['output'];
  readonly position: Scalars['Int']['output'];
  readonly preBowled: ReadonlyArray<Maybe<Scalars['Int']['output']>>;
  readonly provisional: Scalars['Boolean']['output'];
  readonly role: Role;
  readonly scoreGiven: Scalars['Boolean']['output'];
  readonly scores: ReadonlyArray<Maybe<Scalars['Int']['output']>>;
  readonly series?: Maybe<Scalars['Int']['output']>;
  readonly seriesWithHandicap?: Maybe<Scalars['Int']['output']>;
  readonly substitute: Scalars['Boolean']['output'];
  readonly upNext: Scalars['Boolean']['output'];
};

export type LineInput = {
  readonly average?: InputMaybe<Scalars['Int']['input']>;
  readonly handicap?: InputMaybe<Scalars['Int']['input']>;
  readonly name?: InputMaybe<Scalars['String']['input']>;
  readonly position: Scalars['Int']['input'];
  readonly role?: InputMaybe<Role>;
  readonly scores?: InputMaybe<ReadonlyArray<InputMaybe<Scalars['Int']['input']>>>;
  readonly team: Scalars['Int']['input'];
};

export type Match = {
  readonly __typename?: 'Match';
  readonly date: Scalars['Date']['output'];
  readonly gameIds: ReadonlyArray<Scalars['ID']['output']>;
  readonly games: ReadonlyArray<MatchGame>;
  readonly lanes: ReadonlyArray<Scalars['ID']['output']>;
  readonly sides: ReadonlyArray<Side>;
  readonly status: MatchStatus;
  readonly version: Scalars['Int']['output'];
  readonly winners: ReadonlyArray<Scalars['Int']['output']>;
};

export type MatchGame = {
  readonly __typename?: 'MatchGame';
  readonly finished: Scalars['Boolean']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly winners: ReadonlyArray<Scalars['Int']['output']>;
};

export type MatchRef = {
  readonly __typename?: 'MatchRef';
  readonly game: Scalars['Int']['output'];
  readonly leagueId: Scalars['ID']['output'];
  readonly teams: ReadonlyArray<Scalars['Int']['output']>;
  readonly week: Scalars['Int']['output'];
};

export type MatchStatus =
  | 'BEGUN'
  | 'COMPLETE'
  | 'SCHEDULED';

export type Member = {
  readonly __typename?: 'Member';
  readonly average?: Maybe<Scalars['Int']['output']>;
  readonly carriedGames: Scalars['Int']['output'];
  readonly carriedPins: Scalars['Int']['output'];
  readonly division?: Maybe<Scalars['String']['output']>;
  readonly enteringAverage?: Maybe<Scalars['Int']['output']>;
  readonly games: Scalars['Int']['output'];
  readonly handicap?: Maybe<Scalars['Int']['output']>;
  readonly handicapAverage?: Maybe<Scalars['Int']['output']>;
  readonly highGame?: Maybe<Scalars['Int']['output']>;
  readonly highGameWithHandicap?: Maybe<Scalars['Int']['output']>;
  readonly highSeries?: Maybe<Scalars['Int']['output']>;
  readonly highSeriesWithHandicap?: Maybe<Scalars['Int']['output']>;
  readonly name: Scalars['String']['output'];
  readonly pins: Scalars['Int']['output'];
  readonly points: Scalars['Float']['output'];
  readonly team?: Maybe<Scalars['Int']['output']>;
};

export type MemberInput = {
  readonly average?: InputMaybe<Scalars['Int']['input']>;
  readonly division?: InputMaybe<Scalars['String']['input']>;
  readonly name: Scalars['String']['input'];
};

export type Mutation = {
  readonly __typename?: 'Mutation';
  readonly abandonGame: GamePayload;
  readonly addBowler: GamePayload;
  readonly addTeam: LeaguePayload;
  readonly adjustStanding: LeaguePayload;
  readonly cancelRequest: CancelPayload;
  readonly carryIn: LeaguePayload;
  readonly clearLane: LanePayload;
  readonly correctFrame: GamePayload;
  readonly createKey: KeyPayload;
  readonly createLeague: LeaguePayload;
  readonly forfeitMatch: LeaguePayload;
  readonly moveGame: GamePayload;
  readonly nextGame: GamePayload;
  readonly recordGame: GamePayload;
  readonly recordMatch: LeaguePayload;
  readonly renameBowler: RenamePayload;
  readonly revokeKeys: RevokePayload;
  readonly roll: GamePayload;
  readonly setLineUp: LeaguePayload;
  readonly startGame: GamePayload;
  readonly startMatch: GamePayload;
  readonly undo: GamePayload;
  readonly updateBowler: GamePayload;
  readonly updateGame: GamePayload;
  readonly updateLeague: LeaguePayload;
  readonly updateMatch: LeaguePayload;
  readonly updateMember: LeaguePayload;
  readonly updateSchedule: LeaguePayload;
  readonly updateTeam: LeaguePayload;
  readonly updateWeek: LeaguePayload;
};


export type MutationAbandonGameArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationAddBowlerArgs = {
  bowler: BowlerInput;
  bowlerNumber?: InputMaybe<Scalars['Int']['input']>;
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationAddTeamArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  firstWeek: Scalars['Int']['input'];
  leagueId: Scalars['ID']['input'];
  preview?: InputMaybe<Scalars['Boolean']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: TeamInput;
};


export type MutationAdjustStandingArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  leagueId: Scalars['ID']['input'];
  lost?: Scalars['Float']['input'];
  note?: Scalars['String']['input'];
  pins?: Scalars['Int']['input'];
  pinsWithHandicap?: Scalars['Int']['input'];
  preview?: InputMaybe<Scalars['Boolean']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
  won?: Scalars['Float']['input'];
};


export type MutationCancelRequestArgs = {
  requestId: Scalars['ID']['input'];
};


export type MutationCarryInArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  leagueId: Scalars['ID']['input'];
  members: ReadonlyArray<CarriedMemberInput>;
  preview?: InputMaybe<Scalars['Boolean']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  standings: ReadonlyArray<CarriedStandingInput>;
  week: Scalars['Int']['input'];
};


export type MutationClearLaneArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationCorrectFrameArgs = {
  bowlerNumber: Scalars['Int']['input'];
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  frame: Scalars['Int']['input'];
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  notation?: InputMaybe<Scalars['String']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  standing?: InputMaybe<ReadonlyArray<ReadonlyArray<Scalars['Int']['input']>>>;
};


export type MutationCreateKeyArgs = {
  centre?: InputMaybe<Scalars['Boolean']['input']>;
  expiresInMinutes?: Scalars['Int']['input'];
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  leagueId?: InputMaybe<Scalars['ID']['input']>;
  readOnly?: Scalars['Boolean']['input'];
};


export type MutationCreateLeagueArgs = {
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  rules: LeagueRulesInput;
  schedule: ScheduleInput;
  substitutes?: InputMaybe<ReadonlyArray<MemberInput>>;
  teams: ReadonlyArray<TeamInput>;
};


export type MutationForfeitMatchArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  forfeited?: Scalars['Boolean']['input'];
  leagueId: Scalars['ID']['input'];
  preview?: InputMaybe<Scalars['Boolean']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
};


export type MutationMoveGameArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  fromLane?: InputMaybe<Scalars['ID']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  replacing?: InputMaybe<ReadonlyArray<Scalars['ID']['input']>>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  toLane: Scalars['ID']['input'];
  toSecondLane?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationNextGameArgs = {
  bowlerNumbers?: InputMaybe<ReadonlyArray<Scalars['Int']['input']>>;
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  handicaps?: InputMaybe<ReadonlyArray<Scalars['Int']['input']>>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  replacing?: InputMaybe<ReadonlyArray<Scalars['ID']['input']>>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  rules?: InputMaybe<RulesInput>;
  toLane?: InputMaybe<Scalars['ID']['input']>;
  toSecondLane?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRecordGameArgs = {
  bowlers: ReadonlyArray<BowlerInput>;
  date: Scalars['Date']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  rules?: InputMaybe<RulesInput>;
  tags?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
};


export type MutationRecordMatchArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  leagueId: Scalars['ID']['input'];
  lines: ReadonlyArray<LineInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
};


export type MutationRenameBowlerArgs = {
  name: Scalars['String']['input'];
  newName: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRevokeKeysArgs = {
  centre?: InputMaybe<Scalars['Boolean']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  leagueId?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRollArgs = {
  bowlerNumber?: InputMaybe<Scalars['Int']['input']>;
  expectedTurn?: InputMaybe<TurnInput>;
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  mark?: InputMaybe<Scalars['String']['input']>;
  pins?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  split?: InputMaybe<Scalars['Boolean']['input']>;
  standing?: InputMaybe<ReadonlyArray<Scalars['Int']['input']>>;
};


export type MutationSetLineUpArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  leagueId: Scalars['ID']['input'];
  lines: ReadonlyArray<LineInput>;
  preview?: InputMaybe<Scalars['Boolean']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
};


export type MutationStartGameArgs = {
  bowlers?: ReadonlyArray<BowlerInput>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  replacing?: InputMaybe<ReadonlyArray<Scalars['ID']['input']>>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  rules?: InputMaybe<RulesInput>;
  secondLane?: InputMaybe<Scalars['ID']['input']>;
  tags?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  warmUp?: InputMaybe<Scalars['Boolean']['input']>;
};


export type MutationStartMatchArgs = {
  lanes?: InputMaybe<ReadonlyArray<Scalars['ID']['input']>>;
  leagueId: Scalars['ID']['input'];
  lines?: InputMaybe<ReadonlyArray<LineInput>>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
  warmUp?: InputMaybe<Scalars['Boolean']['input']>;
  week: Scalars['Int']['input'];
};


export type MutationUndoArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUpdateBowlerArgs = {
  average?: InputMaybe<Scalars['Int']['input']>;
  away?: InputMaybe<Scalars['Boolean']['input']>;
  baker?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  bowlerNumber: Scalars['Int']['input'];
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  handicap?: InputMaybe<Scalars['Int']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  noTap?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  role?: InputMaybe<Role>;
  score?: InputMaybe<Scalars['Int']['input']>;
  withdrawn?: InputMaybe<Scalars['Boolean']['input']>;
};


export type MutationUpdateGameArgs = {
  date?: InputMaybe<Scalars['Date']['input']>;
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  tags?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  voided?: InputMaybe<Scalars['Boolean']['input']>;
  warmUp?: InputMaybe<Scalars['Boolean']['input']>;
};


export type MutationUpdateLeagueArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  leagueId: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  preview?: InputMaybe<Scalars['Boolean']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  rules?: InputMaybe<LeagueRulesInput>;
  voided?: InputMaybe<Scalars['Boolean']['input']>;
};


export type MutationUpdateMatchArgs = {
  date: Scalars['Date']['input'];
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  leagueId: Scalars['ID']['input'];
  preview?: InputMaybe<Scalars['Boolean']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
};


export type MutationUpdateMemberArgs = {
  average?: InputMaybe<Scalars['Int']['input']>;
  carried?: InputMaybe<CarriedInput>;
  clearAverage?: InputMaybe<Scalars['Boolean']['input']>;
  division?: InputMaybe<Scalars['String']['input']>;
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  leagueId: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  newName?: InputMaybe<Scalars['String']['input']>;
  preview?: InputMaybe<Scalars['Boolean']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUpdateScheduleArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  fromWeek: Scalars['Int']['input'];
  lanes?: InputMaybe<ReadonlyArray<Scalars['ID']['input']>>;
  leagueId: Scalars['ID']['input'];
  preview?: InputMaybe<Scalars['Boolean']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  weeks: ReadonlyArray<WeekInput>;
};


export type MutationUpdateTeamArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  lastWeek?: InputMaybe<Scalars['Int']['input']>;
  leagueId: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  preview?: InputMaybe<Scalars['Boolean']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  roster?: InputMaybe<ReadonlyArray<MemberInput>>;
  team: Scalars['Int']['input'];
};


export type MutationUpdateWeekArgs = {
  date?: InputMaybe<Scalars['Date']['input']>;
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  idle?: InputMaybe<ReadonlyArray<Scalars['Int']['input']>>;
  leagueId: Scalars['ID']['input'];
  matches?: InputMaybe<ReadonlyArray<PairingInput>>;
  preview?: InputMaybe<Scalars['Boolean']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  week: Scalars['Int']['input'];
};

export type Night = {
  readonly __typename?: 'Night';
  readonly adjusted: Scalars['Boolean']['output'];
  readonly bowledOn?: Maybe<Scalars['Date']['output']>;
  readonly date: Scalars['Date']['output'];
  readonly makeUp: Scalars['Boolean']['output'];
  readonly status: MatchStatus;
  readonly week: Scalars['Int']['output'];
};

export type Outcome = {
  readonly __typename?: 'Outcome';
  readonly bowlerNumbers: ReadonlyArray<Scalars['Int']['output']>;
  readonly contested: Scalars['Boolean']['output'];
  readonly score?: Maybe<Scalars['Int']['output']>;
  readonly teams: ReadonlyArray<Scalars['String']['output']>;
};

export type PageInfo = {
  readonly __typename?: 'PageInfo';
  readonly endCursor?: Maybe<Scalars['String']['output']>;
  readonly hasNextPage: Scalars['Boolean']['output'];
};

export type Pairing = {
  readonly __typename?: 'Pairing';
  readonly date: Scalars['Date']['output'];
  readonly lanes: ReadonlyArray<Scalars['ID']['output']>;
  readonly status: MatchStatus;
  readonly teams: ReadonlyArray<Scalars['Int']['output']>;
};

export type PairingInput = {
  readonly lanes: ReadonlyArray<Scalars['ID']['input']>;
  readonly teams: ReadonlyArray<Scalars['Int']['input']>;
};

export type PastedMember = {
  readonly __typename?: 'PastedMember';
  readonly games: Scalars['Int']['output'];
  readonly isNew: Scalars['Boolean']['output'];
  readonly name: Scalars['String']['output'];
  readonly pins: Scalars['Int']['output'];
};

export type PastedMembers = {
  readonly __typename?: 'PastedMembers';
  readonly leftOut: ReadonlyArray<Scalars['String']['output']>;
  readonly members: ReadonlyArray<PastedMember>;
  readonly missing: ReadonlyArray<Scalars['String']['output']>;
  readonly notes: ReadonlyArray<Scalars['String']['output']>;
};

export type PastedStanding = {
  readonly __typename?: 'PastedStanding';
  readonly lost: Scalars['Float']['output'];
  readonly name: Scalars['String']['output'];
  readonly pins: Scalars['Int']['output'];
  readonly pinsWithHandicap: Scalars['Int']['output'];
  readonly team: Scalars['Int']['output'];
  readonly won: Scalars['Float']['output'];
};

export type PastedStandings = {
  readonly __typename?: 'PastedStandings';
  readonly leftOut: ReadonlyArray<Scalars['String']['output']>;
  readonly missing: ReadonlyArray<Scalars['String']['output']>;
  readonly notes: ReadonlyArray<Scalars['String']['output']>;
  readonly standings: ReadonlyArray<PastedStanding>;
};

export type Placing = {
  readonly __typename?: 'Placing';
  readonly games: Scalars['Int']['output'];
  readonly name: Scalars['String']['output'];
  readonly place: Scalars['Int']['output'];
  readonly score: Scalars['Int']['output'];
  readonly scores: ReadonlyArray<Scalars['Int']['output']>;
};

export type Points = {
  readonly __typename?: 'Points';
  readonly absenteesFollowTeam: Scalars['Boolean']['output'];
  readonly bowlerGame: Scalars['Float']['output'];
  readonly bowlerSeries: Scalars['Float']['output'];
  readonly teamGame: Scalars['Float']['output'];
  readonly teamSeries: Scalars['Float']['output'];
};

export type PointsInput = {
  readonly absenteesFollowTeam?: InputMaybe<Scalars['Boolean']['input']>;
  readonly bowlerGame?: InputMaybe<Scalars['Float']['input']>;
  readonly bowlerSeries?: InputMaybe<Scalars['Float']['input']>;
  readonly teamGame?: InputMaybe<Scalars['Float']['input']>;
  readonly teamSeries?: InputMaybe<Scalars['Float']['input']>;
};

export type Profile = {
  readonly __typename?: 'Profile';
  readonly average?: Maybe<Scalars['Float']['output']>;
  readonly days: ReadonlyArray<Day>;
  readonly firstBallAverage?: Maybe<Scalars['Float']['output']>;
  readonly games: Scalars['Int']['output'];
  readonly gamesWithBalls: Scalars['Int']['output'];
  readonly gamesWithPins: Scalars['Int']['output'];
  readonly highGame?: Maybe<Scalars['Int']['output']>;
  readonly highSeries?: Maybe<Scalars['Int']['output']>;
  readonly leaves: ReadonlyArray<Leave>;
  readonly name: Scalars['String']['output'];
  readonly singlePinSpareRate?: Maybe<Scalars['Float']['output']>;
  readonly spareRate?: Maybe<Scalars['Float']['output']>;
  readonly splitRate?: Maybe<Scalars['Float']['output']>;
  readonly splitSpareRate?: Maybe<Scalars['Float']['output']>;
  readonly strikeRate?: Maybe<Scalars['Float']['output']>;
  readonly tags: ReadonlyArray<Scalars['String']['output']>;
};


export type ProfileDaysArgs = {
  last?: Scalars['Int']['input'];
};


export type ProfileLeavesArgs = {
  first?: Scalars['Int']['input'];
};

export type Query = {
  readonly __typename?: 'Query';
  readonly access: Access;
  readonly bowlerNames: ReadonlyArray<Scalars['String']['output']>;
  readonly events: EventConnection;
  readonly games: GameConnection;
  readonly history: ReadonlyArray<Change>;
  readonly lane?: Maybe<Lane>;
  readonly lanes: ReadonlyArray<Lane>;
  readonly lastEvent?: Maybe<Event>;
  readonly leaderboard: ReadonlyArray<Placing>;
  readonly league?: Maybe<League>;
  readonly leagues: LeagueConnection;
  readonly movedTo: ReadonlyArray<Scalars['ID']['output']>;
  readonly profile: Profile;
  readonly readCarriedMembers: PastedMembers;
  readonly readCarriedStandings: PastedStandings;
  readonly readRosters: Rosters;
  readonly renamePreview: RenamePreview;
  readonly results: ResultConnection;
  readonly scoreNotation: Sheet;
  readonly scoreboard?: Maybe<Scoreboard>;
  readonly scoreboardAt?: Maybe<Scoreboard>;
  readonly series?: Maybe<Series>;
};


export type QueryAccessArgs = {
  gameId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryBowlerNamesArgs = {
  first?: Scalars['Int']['input'];
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryEventsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  gameId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryGamesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  bowlerName?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  from?: InputMaybe<Scalars['Date']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  status?: InputMaybe<GameStatus>;
  tag?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['Date']['input']>;
};


export type QueryHistoryArgs = {
  afterVersion?: Scalars['Int']['input'];
  first?: Scalars['Int']['input'];
  gameId: Scalars['ID']['input'];
};


export type QueryLaneArgs = {
  id: Scalars['ID']['input'];
};


export type QueryLeaderboardArgs = {
  by?: Ranking;
  first?: Scalars['Int']['input'];
  from?: InputMaybe<Scalars['Date']['input']>;
  handicap?: Scalars['Boolean']['input'];
  tag?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['Date']['input']>;
};


export type QueryLeagueArgs = {
  id: Scalars['ID']['input'];
};


export type QueryLeaguesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


export type QueryMovedToArgs = {
  lane: Scalars['ID']['input'];
};


export type QueryProfileArgs = {
  from?: InputMaybe<Scalars['Date']['input']>;
  name: Scalars['String']['input'];
  tag?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['Date']['input']>;
};


export type QueryReadCarriedMembersArgs = {
  leagueId: Scalars['ID']['input'];
  text: Scalars['String']['input'];
};


export type QueryReadCarriedStandingsArgs = {
  leagueId: Scalars['ID']['input'];
  text: Scalars['String']['input'];
};


export type QueryReadRostersArgs = {
  text: Scalars['String']['input'];
};


export type QueryRenamePreviewArgs = {
  name: Scalars['String']['input'];
  newName: Scalars['String']['input'];
};


export type QueryResultsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  from?: InputMaybe<Scalars['Date']['input']>;
  name: Scalars['String']['input'];
  tag?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['Date']['input']>;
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

export type Ranking =
  | 'HIGH_GAME'
  | 'TOTAL';

export type RenamePayload = {
  readonly __typename?: 'RenamePayload';
  readonly more: Scalars['Boolean']['output'];
  readonly replayed: Scalars['Boolean']['output'];
};

export type RenamePreview = {
  readonly __typename?: 'RenamePreview';
  readonly games: Scalars['Int']['output'];
  readonly joins: Scalars['Boolean']['output'];
  readonly leagues: ReadonlyArray<Scalars['String']['output']>;
  readonly newName: Scalars['String']['output'];
};

export type Renaming = {
  readonly __typename?: 'Renaming';
  readonly from: Scalars['String']['output'];
  readonly to: Scalars['String']['output'];
};

export type Result = {
  readonly __typename?: 'Result';
  readonly date: Scalars['Date']['output'];
  readonly gameId?: Maybe<Scalars['ID']['output']>;
  readonly leagueId?: Maybe<Scalars['ID']['output']>;
  readonly score: Scalars['Int']['output'];
  readonly tags: ReadonlyArray<Scalars['String']['output']>;
  readonly week?: Maybe<Scalars['Int']['output']>;
};

export type ResultConnection = {
  readonly __typename?: 'ResultConnection';
  readonly nodes: ReadonlyArray<Result>;
  readonly pageInfo: PageInfo;
};

export type RevokePayload = {
  readonly __typename?: 'RevokePayload';
  readonly replayed: Scalars['Boolean']['output'];
};

export type Role =
  | 'BLIND'
  | 'BOWLER'
  | 'PACER'
  | 'VACANT';

export type RosterMember = {
  readonly __typename?: 'RosterMember';
  readonly average?: Maybe<Scalars['Int']['output']>;
  readonly division?: Maybe<Scalars['String']['output']>;
  readonly name: Scalars['String']['output'];
};

export type RosterTeam = {
  readonly __typename?: 'RosterTeam';
  readonly name: Scalars['String']['output'];
  readonly roster: ReadonlyArray<RosterMember>;
};

export type Rosters = {
  readonly __typename?: 'Rosters';
  readonly leftOut: ReadonlyArray<Scalars['String']['output']>;
  readonly substitutes: ReadonlyArray<RosterMember>;
  readonly teams: ReadonlyArray<RosterTeam>;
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

export type ScheduleInput = {
  readonly everyDays?: Scalars['Int']['input'];
  readonly firstDate: Scalars['Date']['input'];
  readonly lanes: ReadonlyArray<Scalars['ID']['input']>;
  readonly positionWeeks?: InputMaybe<ReadonlyArray<Scalars['Int']['input']>>;
  readonly skipDates?: InputMaybe<ReadonlyArray<Scalars['Date']['input']>>;
  readonly weeks: Scalars['Int']['input'];
};

export type Scoreboard = {
  readonly __typename?: 'Scoreboard';
  readonly bowlers: ReadonlyArray<Bowler>;
  readonly date: Scalars['Date']['output'];
  readonly finishedAt?: Maybe<Scalars['DateTime']['output']>;
  readonly gameId: Scalars['ID']['output'];
  readonly gameNumber: Scalars['Int']['output'];
  readonly id: Scalars['ID']['output'];
  readonly lane?: Maybe<Scalars['ID']['output']>;
  readonly lanes: ReadonlyArray<Scalars['ID']['output']>;
  readonly lastChange: Change;
  readonly match?: Maybe<MatchRef>;
  readonly outcome?: Maybe<Outcome>;
  readonly rules: Rules;
  readonly seriesId: Scalars['ID']['output'];
  readonly startedAt: Scalars['DateTime']['output'];
  readonly status: GameStatus;
  readonly tags: ReadonlyArray<Scalars['String']['output']>;
  readonly teams: ReadonlyArray<Team>;
  readonly turn?: Maybe<Turn>;
  readonly turns: ReadonlyArray<Turn>;
  readonly undoTarget?: Maybe<Change>;
  readonly updatedFrames: ReadonlyArray<Frame>;
  readonly version: Scalars['Int']['output'];
  readonly voided: Scalars['Boolean']['output'];
  readonly warmUp: Scalars['Boolean']['output'];
};

export type Scoring =
  | 'CURRENT_FRAME'
  | 'TRADITIONAL';

export type Series = {
  readonly __typename?: 'Series';
  readonly bowlers: ReadonlyArray<SeriesBowler>;
  readonly games: ReadonlyArray<Scoreboard>;
  readonly teams: ReadonlyArray<SeriesTeam>;
};


export type SeriesBowlersArgs = {
  without?: InputMaybe<Scalars['ID']['input']>;
};


export type SeriesTeamsArgs = {
  without?: InputMaybe<Scalars['ID']['input']>;
};

export type SeriesBowler = {
  readonly __typename?: 'SeriesBowler';
  readonly name: Scalars['String']['output'];
  readonly number: Scalars['Int']['output'];
  readonly score: Scalars['Int']['output'];
  readonly scoreWithHandicap: Scalars['Int']['output'];
};

export type SeriesTeam = {
  readonly __typename?: 'SeriesTeam';
  readonly name: Scalars['String']['output'];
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

export type Side = {
  readonly __typename?: 'Side';
  readonly forfeited: Scalars['Boolean']['output'];
  readonly lineUp: ReadonlyArray<GivenLine>;
  readonly lines: ReadonlyArray<Line>;
  readonly points: Scalars['Float']['output'];
  readonly scores: ReadonlyArray<Scalars['Int']['output']>;
  readonly scoresWithHandicap: ReadonlyArray<Scalars['Int']['output']>;
  readonly series?: Maybe<Scalars['Int']['output']>;
  readonly seriesWithHandicap?: Maybe<Scalars['Int']['output']>;
  readonly team: Scalars['Int']['output'];
};

export type Standing = {
  readonly __typename?: 'Standing';
  readonly highGame?: Maybe<Scalars['Int']['output']>;
  readonly highGameWithHandicap?: Maybe<Scalars['Int']['output']>;
  readonly highSeries?: Maybe<Scalars['Int']['output']>;
  readonly highSeriesWithHandicap?: Maybe<Scalars['Int']['output']>;
  readonly lost: Scalars['Float']['output'];
  readonly name: Scalars['String']['output'];
  readonly pins: Scalars['Int']['output'];
  readonly pinsWithHandicap: Scalars['Int']['output'];
  readonly place: Scalars['Int']['output'];
  readonly team: Scalars['Int']['output'];
  readonly unearned: Scalars['Float']['output'];
  readonly won: Scalars['Float']['output'];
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
  readonly eventAdded: Event;
  readonly laneUpdated: Lane;
  readonly leaderboardUpdated: ReadonlyArray<Placing>;
  readonly leagueUpdated: League;
  readonly scoreboardUpdated?: Maybe<Scoreboard>;
  readonly seriesUpdated: Series;
};


export type SubscriptionEventAddedArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  fromStart?: Scalars['Boolean']['input'];
  gameId?: InputMaybe<Scalars['ID']['input']>;
};


export type SubscriptionLeaderboardUpdatedArgs = {
  by?: Ranking;
  first?: Scalars['Int']['input'];
  from?: InputMaybe<Scalars['Date']['input']>;
  handicap?: Scalars['Boolean']['input'];
  tag?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['Date']['input']>;
};


export type SubscriptionLeagueUpdatedArgs = {
  id: Scalars['ID']['input'];
};


export type SubscriptionScoreboardUpdatedArgs = {
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['ID']['input']>;
};


export type SubscriptionSeriesUpdatedArgs = {
  gameId: Scalars['ID']['input'];
};

export type Team = {
  readonly __typename?: 'Team';
  readonly addsToSeries: Scalars['Int']['output'];
  readonly canWin: Scalars['Boolean']['output'];
  readonly handicap: Scalars['Int']['output'];
  readonly id: Scalars['ID']['output'];
  readonly maxScore: Scalars['Int']['output'];
  readonly name: Scalars['String']['output'];
  readonly number?: Maybe<Scalars['Int']['output']>;
  readonly score: Scalars['Int']['output'];
  readonly scoreWithHandicap: Scalars['Int']['output'];
  readonly startingLane?: Maybe<Scalars['ID']['output']>;
  readonly winChance: Scalars['Float']['output'];
  readonly winChanceByFrame: ReadonlyArray<Scalars['Float']['output']>;
};

export type TeamInput = {
  readonly name: Scalars['String']['input'];
  readonly roster: ReadonlyArray<MemberInput>;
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
  readonly lane?: Maybe<Scalars['ID']['output']>;
  readonly name: Scalars['String']['output'];
  readonly pinsStanding: Scalars['Int']['output'];
  readonly standing?: Maybe<ReadonlyArray<Scalars['Int']['output']>>;
};

export type TurnInput = {
  readonly ball: Scalars['Int']['input'];
  readonly bowlerNumber: Scalars['Int']['input'];
  readonly frame: Scalars['Int']['input'];
};

export type Week = {
  readonly __typename?: 'Week';
  readonly date: Scalars['Date']['output'];
  readonly followsStandings: Scalars['Boolean']['output'];
  readonly idle: ReadonlyArray<Scalars['Int']['output']>;
  readonly matches: ReadonlyArray<Pairing>;
  readonly number: Scalars['Int']['output'];
  readonly positionWeek: Scalars['Boolean']['output'];
};

export type WeekInput = {
  readonly date: Scalars['Date']['input'];
  readonly keepPairings?: InputMaybe<Scalars['Boolean']['input']>;
  readonly matches?: InputMaybe<ReadonlyArray<PairingInput>>;
  readonly positionWeek?: Scalars['Boolean']['input'];
};

export type WeekResults = {
  readonly __typename?: 'WeekResults';
  readonly adjustments: ReadonlyArray<Adjustment>;
  readonly date: Scalars['Date']['output'];
  readonly matches: ReadonlyArray<Match>;
  readonly number: Scalars['Int']['output'];
};


export type WeekResultsMatchesArgs = {
  team?: InputMaybe<Scalars['Int']['input']>;
};



export type ResolverTypeWrapper<T> = T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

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
  Adjustment: ResolverTypeWrapper<Adjustment>;
  Ball: ResolverTypeWrapper<Ball>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Bowler: ResolverTypeWrapper<BowlerView>;
  BowlerInput: BowlerInput;
  CancelPayload: ResolverTypeWrapper<CancelPayload>;
  CarriedInput: CarriedInput;
  CarriedMemberInput: CarriedMemberInput;
  CarriedStandingInput: CarriedStandingInput;
  Change: ResolverTypeWrapper<GameChange>;
  ChangeKind: ChangeKind;
  Date: ResolverTypeWrapper<Scalars['Date']['output']>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Day: ResolverTypeWrapper<Day>;
  ErrorCode: ErrorCode;
  Event: ResolverTypeWrapper<Logged>;
  EventConnection: ResolverTypeWrapper<Omit<EventConnection, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['Event']> }>;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  Frame: ResolverTypeWrapper<FrameView>;
  FrameKind: FrameKind;
  GameConnection: ResolverTypeWrapper<Omit<GameConnection, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['Scoreboard']> }>;
  GamePayload: ResolverTypeWrapper<Omit<GamePayload, 'change' | 'scoreboard'> & { change: ResolversTypes['Change'], scoreboard: ResolversTypes['Scoreboard'] }>;
  GameStatus: GameStatus;
  GivenLine: ResolverTypeWrapper<NamedLine>;
  HandicapRule: ResolverTypeWrapper<StoredHandicapRule>;
  HandicapRuleInput: HandicapRuleInput;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  JSON: ResolverTypeWrapper<Scalars['JSON']['output']>;
  KeyPayload: ResolverTypeWrapper<KeyPayload>;
  Lane: ResolverTypeWrapper<LaneView>;
  LanePayload: ResolverTypeWrapper<Omit<LanePayload, 'lane'> & { lane: ResolversTypes['Lane'] }>;
  League: ResolverTypeWrapper<Season>;
  LeagueConnection: ResolverTypeWrapper<LeagueConnection>;
  LeaguePayload: ResolverTypeWrapper<Omit<LeaguePayload, 'league'> & { league: ResolversTypes['League'] }>;
  LeagueRules: ResolverTypeWrapper<Omit<LeagueRules, 'handicap' | 'points'> & { handicap?: Maybe<ResolversTypes['HandicapRule']>, points: ResolversTypes['Points'] }>;
  LeagueRulesInput: LeagueRulesInput;
  LeagueSummary: ResolverTypeWrapper<LeagueSummary>;
  LeagueTeam: ResolverTypeWrapper<TeamInLeague>;
  Leave: ResolverTypeWrapper<Leave>;
  Line: ResolverTypeWrapper<RecapLine>;
  LineInput: LineInput;
  Match: ResolverTypeWrapper<Recap>;
  MatchGame: ResolverTypeWrapper<MatchGame>;
  MatchRef: ResolverTypeWrapper<MatchRef>;
  MatchStatus: MatchStatus;
  Member: ResolverTypeWrapper<MemberFigures>;
  MemberInput: MemberInput;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Night: ResolverTypeWrapper<Night>;
  Outcome: ResolverTypeWrapper<Outcome>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Pairing: ResolverTypeWrapper<PairingView>;
  PairingInput: PairingInput;
  PastedMember: ResolverTypeWrapper<PastedMember>;
  PastedMembers: ResolverTypeWrapper<PastedMembers>;
  PastedStanding: ResolverTypeWrapper<PastedStanding>;
  PastedStandings: ResolverTypeWrapper<PastedStandings>;
  Placing: ResolverTypeWrapper<Placing>;
  Points: ResolverTypeWrapper<PointsWorth>;
  PointsInput: PointsInput;
  Profile: ResolverTypeWrapper<BowlersProfile>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Ranking: Ranking;
  RenamePayload: ResolverTypeWrapper<RenamePayload>;
  RenamePreview: ResolverTypeWrapper<RenamePreview>;
  Renaming: ResolverTypeWrapper<Renaming>;
  Result: ResolverTypeWrapper<Result>;
  ResultConnection: ResolverTypeWrapper<ResultConnection>;
  RevokePayload: ResolverTypeWrapper<RevokePayload>;
  Role: Role;
  RosterMember: ResolverTypeWrapper<RosterMember>;
  RosterTeam: ResolverTypeWrapper<RosterTeam>;
  Rosters: ResolverTypeWrapper<Rosters>;
  Rules: ResolverTypeWrapper<Omit<Rules, 'handicap'> & { handicap?: Maybe<ResolversTypes['HandicapRule']> }>;
  RulesInput: RulesInput;
  ScheduleInput: ScheduleInput;
  Scoreboard: ResolverTypeWrapper<Board>;
  Scoring: Scoring;
  Series: ResolverTypeWrapper<SeriesView>;
  SeriesBowler: ResolverTypeWrapper<SeriesBowler>;
  SeriesTeam: ResolverTypeWrapper<SeriesTeam>;
  Sheet: ResolverTypeWrapper<SheetView>;
  Side: ResolverTypeWrapper<MatchSide>;
  Standing: ResolverTypeWrapper<Standing>;
  Stats: ResolverTypeWrapper<Stats>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Team: ResolverTypeWrapper<TeamView>;
  TeamInput: TeamInput;
  ThirdBall: ThirdBall;
  Turn: ResolverTypeWrapper<Omit<Turn, 'bowler'> & { bowler: ResolversTypes['Bowler'] }>;
  TurnInput: TurnInput;
  Week: ResolverTypeWrapper<WeekView>;
  WeekInput: WeekInput;
  WeekResults: ResolverTypeWrapper<LeagueWeek>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  Access: Access;
  Adjustment: Adjustment;
  Ball: Ball;
  Boolean: Scalars['Boolean']['output'];
  Bowler: BowlerView;
  BowlerInput: BowlerInput;
  CancelPayload: CancelPayload;
  CarriedInput: CarriedInput;
  CarriedMemberInput: CarriedMemberInput;
  CarriedStandingInput: CarriedStandingInput;
  Change: GameChange;
  Date: Scalars['Date']['output'];
  DateTime: Scalars['DateTime']['output'];
  Day: Day;
  Event: Logged;
  EventConnection: Omit<EventConnection, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['Event']> };
  Float: Scalars['Float']['output'];
  Frame: FrameView;
  GameConnection: Omit<GameConnection, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['Scoreboard']> };
  GamePayload: Omit<GamePayload, 'change' | 'scoreboard'> & { change: ResolversParentTypes['Change'], scoreboard: ResolversParentTypes['Scoreboard'] };
  GivenLine: NamedLine;
  HandicapRule: StoredHandicapRule;
  HandicapRuleInput: HandicapRuleInput;
  ID: Scalars['ID']['output'];
  Int: Scalars['Int']['output'];
  JSON: Scalars['JSON']['output'];
  KeyPayload: KeyPayload;
  Lane: LaneView;
  LanePayload: Omit<LanePayload, 'lane'> & { lane: ResolversParentTypes['Lane'] };
  League: Season;
  LeagueConnection: LeagueConnection;
  LeaguePayload: Omit<LeaguePayload, 'league'> & { league: ResolversParentTypes['League'] };
  LeagueRules: Omit<LeagueRules, 'handicap' | 'points'> & { handicap?: Maybe<ResolversParentTypes['HandicapRule']>, points: ResolversParentTypes['Points'] };
  LeagueRulesInput: LeagueRulesInput;
  LeagueSummary: LeagueSummary;
  LeagueTeam: TeamInLeague;
  Leave: Leave;
  Line: RecapLine;
  LineInput: LineInput;
  Match: Recap;
  MatchGame: MatchGame;
  MatchRef: MatchRef;
  Member: MemberFigures;
  MemberInput: MemberInput;
  Mutation: Record<PropertyKey, never>;
  Night: Night;
  Outcome: Outcome;
  PageInfo: PageInfo;
  Pairing: PairingView;
  PairingInput: PairingInput;
  PastedMember: PastedMember;
  PastedMembers: PastedMembers;
  PastedStanding: PastedStanding;
  PastedStandings: PastedStandings;
  Placing: Placing;
  Points: PointsWorth;
  PointsInput: PointsInput;
  Profile: BowlersProfile;
  Query: Record<PropertyKey, never>;
  RenamePayload: RenamePayload;
  RenamePreview: RenamePreview;
  Renaming: Renaming;
  Result: Result;
  ResultConnection: ResultConnection;
  RevokePayload: RevokePayload;
  RosterMember: RosterMember;
  RosterTeam: RosterTeam;
  Rosters: Rosters;
  Rules: Omit<Rules, 'handicap'> & { handicap?: Maybe<ResolversParentTypes['HandicapRule']> };
  RulesInput: RulesInput;
  ScheduleInput: ScheduleInput;
  Scoreboard: Board;
  Series: SeriesView;
  SeriesBowler: SeriesBowler;
  SeriesTeam: SeriesTeam;
  Sheet: SheetView;
  Side: MatchSide;
  Standing: Standing;
  Stats: Stats;
  String: Scalars['String']['output'];
  Subscription: Record<PropertyKey, never>;
  Team: TeamView;
  TeamInput: TeamInput;
  Turn: Omit<Turn, 'bowler'> & { bowler: ResolversParentTypes['Bowler'] };
  TurnInput: TurnInput;
  Week: WeekView;
  WeekInput: WeekInput;
  WeekResults: LeagueWeek;
};

export type AccessResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Access'] = ResolversParentTypes['Access']> = {
  actor?: Resolver<Maybe<ResolversTypes['Actor']>, ParentType, ContextType>;
  canChange?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  canStart?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  demo?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  hasToken?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  lane?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  leagueId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  now?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  official?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  private?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type AdjustmentResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Adjustment'] = ResolversParentTypes['Adjustment']> = {
  lost?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  note?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pins?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  pinsWithHandicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  team?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  week?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  won?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type BallResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Ball'] = ResolversParentTypes['Ball']> = {
  foul?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  mark?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pins?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  split?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  standing?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Int']>>, ParentType, ContextType>;
};

export type BowlerResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Bowler'] = ResolversParentTypes['Bowler']> = {
  addsToSeries?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  average?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  away?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  baker?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  canWin?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  countsInSeries?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  currentFrame?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  finished?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  frames?: Resolver<ReadonlyArray<ResolversTypes['Frame']>, ParentType, ContextType>;
  handicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lane?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  leagueScore?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  maxScore?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  noTap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  notation?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  position?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
  rollsRemaining?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scoreGiven?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  scoreWithHandicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  settledScore?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  stats?: Resolver<ResolversTypes['Stats'], ParentType, ContextType>;
  strikeStreak?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  table?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  team?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  thirdBall?: Resolver<ResolversTypes['ThirdBall'], ParentType, ContextType>;
  winChance?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  winChanceByFrame?: Resolver<ReadonlyArray<ResolversTypes['Float']>, ParentType, ContextType>;
  withdrawn?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type CancelPayloadResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['CancelPayload'] = ResolversParentTypes['CancelPayload']> = {
  replayed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ChangeResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Change'] = ResolversParentTypes['Change']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  ball?: Resolver<Maybe<ResolversTypes['Ball']>, ParentType, ContextType>;
  bowlerNumber?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  by?: Resolver<ResolversTypes['Actor'], ParentType, ContextType>;
  frame?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ChangeKind'], ParentType, ContextType>;
  renamed?: Resolver<Maybe<ResolversTypes['Renaming']>, ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  undoneVersion?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export interface DateScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Date'], any> {
  name: 'Date';
}

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DayResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Day'] = ResolversParentTypes['Day']> = {
  date?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  scores?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type EventResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Event'] = ResolversParentTypes['Event']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  by?: Resolver<ResolversTypes['Actor'], ParentType, ContextType>;
  changesResult?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  data?: Resolver<ResolversTypes['JSON'], ParentType, ContextType>;
  gameId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  leagueId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  requestId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  scoreboard?: Resolver<Maybe<ResolversTypes['Scoreboard']>, ParentType, ContextType>;
  type?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type EventConnectionResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['EventConnection'] = ResolversParentTypes['EventConnection']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Event']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type FrameResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Frame'] = ResolversParentTypes['Frame']> = {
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

export type GameConnectionResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['GameConnection'] = ResolversParentTypes['GameConnection']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Scoreboard']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type GamePayloadResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['GamePayload'] = ResolversParentTypes['GamePayload']> = {
  change?: Resolver<ResolversTypes['Change'], ParentType, ContextType>;
  replayed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  scoreboard?: Resolver<ResolversTypes['Scoreboard'], ParentType, ContextType>;
};

export type GivenLineResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['GivenLine'] = ResolversParentTypes['GivenLine']> = {
  average?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  handicap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
  scores?: Resolver<Maybe<ReadonlyArray<Maybe<ResolversTypes['Int']>>>, ParentType, ContextType>;
};

export type HandicapRuleResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['HandicapRule'] = ResolversParentTypes['HandicapRule']> = {
  base?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  max?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  negative?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  percent?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export interface JsonScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['JSON'], any> {
  name: 'JSON';
}

export type KeyPayloadResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['KeyPayload'] = ResolversParentTypes['KeyPayload']> = {
  expiresAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type LaneResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Lane'] = ResolversParentTypes['Lane']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  scoreboard?: Resolver<Maybe<ResolversTypes['Scoreboard']>, ParentType, ContextType>;
};

export type LanePayloadResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['LanePayload'] = ResolversParentTypes['LanePayload']> = {
  lane?: Resolver<ResolversTypes['Lane'], ParentType, ContextType>;
  replayed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type LeagueResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['League'] = ResolversParentTypes['League']> = {
  adjustments?: Resolver<ReadonlyArray<ResolversTypes['Adjustment']>, ParentType, ContextType>;
  carriedThrough?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  currentWeek?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lanes?: Resolver<ReadonlyArray<ResolversTypes['ID']>, ParentType, ContextType>;
  latestWeek?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  members?: Resolver<ReadonlyArray<ResolversTypes['Member']>, ParentType, ContextType, Partial<LeagueMembersArgs>>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  nights?: Resolver<ReadonlyArray<ResolversTypes['Night']>, ParentType, ContextType>;
  preview?: Resolver<Maybe<ResolversTypes['Match']>, ParentType, ContextType, RequireFields<LeaguePreviewArgs, 'lines' | 'team' | 'week'>>;
  rules?: Resolver<ResolversTypes['LeagueRules'], ParentType, ContextType>;
  standings?: Resolver<ReadonlyArray<ResolversTypes['Standing']>, ParentType, ContextType, Partial<LeagueStandingsArgs>>;
  teams?: Resolver<ReadonlyArray<ResolversTypes['LeagueTeam']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  voided?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  week?: Resolver<Maybe<ResolversTypes['WeekResults']>, ParentType, ContextType, RequireFields<LeagueWeekArgs, 'number'>>;
  weeks?: Resolver<ReadonlyArray<ResolversTypes['Week']>, ParentType, ContextType>;
};

export type LeagueConnectionResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['LeagueConnection'] = ResolversParentTypes['LeagueConnection']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['LeagueSummary']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type LeaguePayloadResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['LeaguePayload'] = ResolversParentTypes['LeaguePayload']> = {
  league?: Resolver<ResolversTypes['League'], ParentType, ContextType>;
  replayed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type LeagueRulesResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['LeagueRules'] = ResolversParentTypes['LeagueRules']> = {
  blindPenalty?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  gamesPerMatch?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  gamesToEstablish?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  handicap?: Resolver<Maybe<ResolversTypes['HandicapRule']>, ParentType, ContextType>;
  noTap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  points?: Resolver<ResolversTypes['Points'], ParentType, ContextType>;
  scoring?: Resolver<ResolversTypes['Scoring'], ParentType, ContextType>;
  teamSize?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  vacancyScore?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type LeagueSummaryResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['LeagueSummary'] = ResolversParentTypes['LeagueSummary']> = {
  firstDate?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastDate?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type LeagueTeamResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['LeagueTeam'] = ResolversParentTypes['LeagueTeam']> = {
  firstWeek?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lastWeek?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  roster?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type LeaveResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Leave'] = ResolversParentTypes['Leave']> = {
  attempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  converted?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  pins?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  pinsLost?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  split?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type LineResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Line'] = ResolversParentTypes['Line']> = {
  absentScore?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  average?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  handicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  handicapGiven?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  points?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  preBowled?: Resolver<ReadonlyArray<Maybe<ResolversTypes['Int']>>, ParentType, ContextType>;
  provisional?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
  scoreGiven?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  scores?: Resolver<ReadonlyArray<Maybe<ResolversTypes['Int']>>, ParentType, ContextType>;
  series?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  seriesWithHandicap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  substitute?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  upNext?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type MatchResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Match'] = ResolversParentTypes['Match']> = {
  date?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  gameIds?: Resolver<ReadonlyArray<ResolversTypes['ID']>, ParentType, ContextType>;
  games?: Resolver<ReadonlyArray<ResolversTypes['MatchGame']>, ParentType, ContextType>;
  lanes?: Resolver<ReadonlyArray<ResolversTypes['ID']>, ParentType, ContextType>;
  sides?: Resolver<ReadonlyArray<ResolversTypes['Side']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['MatchStatus'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  winners?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type MatchGameResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['MatchGame'] = ResolversParentTypes['MatchGame']> = {
  finished?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  gameId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  winners?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type MatchRefResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['MatchRef'] = ResolversParentTypes['MatchRef']> = {
  game?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  leagueId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  teams?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  week?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MemberResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Member'] = ResolversParentTypes['Member']> = {
  average?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  carriedGames?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  carriedPins?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  division?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  enteringAverage?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  games?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  handicap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  handicapAverage?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  highGame?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  highGameWithHandicap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  highSeries?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  highSeriesWithHandicap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pins?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  points?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  team?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type MutationResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  abandonGame?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, Partial<MutationAbandonGameArgs>>;
  addBowler?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, RequireFields<MutationAddBowlerArgs, 'bowler'>>;
  addTeam?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationAddTeamArgs, 'firstWeek' | 'leagueId' | 'team'>>;
  adjustStanding?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationAdjustStandingArgs, 'leagueId' | 'lost' | 'note' | 'pins' | 'pinsWithHandicap' | 'team' | 'week' | 'won'>>;
  cancelRequest?: Resolver<ResolversTypes['CancelPayload'], ParentType, ContextType, RequireFields<MutationCancelRequestArgs, 'requestId'>>;
  carryIn?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationCarryInArgs, 'leagueId' | 'members' | 'standings' | 'week'>>;
  clearLane?: Resolver<ResolversTypes['LanePayload'], ParentType, ContextType, RequireFields<MutationClearLaneArgs, 'lane'>>;
  correctFrame?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, RequireFields<MutationCorrectFrameArgs, 'bowlerNumber' | 'frame'>>;
  createKey?: Resolver<ResolversTypes['KeyPayload'], ParentType, ContextType, RequireFields<MutationCreateKeyArgs, 'expiresInMinutes' | 'readOnly'>>;
  createLeague?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationCreateLeagueArgs, 'name' | 'rules' | 'schedule' | 'teams'>>;
  forfeitMatch?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationForfeitMatchArgs, 'forfeited' | 'leagueId' | 'team' | 'week'>>;
  moveGame?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, RequireFields<MutationMoveGameArgs, 'toLane'>>;
  nextGame?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, Partial<MutationNextGameArgs>>;
  recordGame?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, RequireFields<MutationRecordGameArgs, 'bowlers' | 'date'>>;
  recordMatch?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationRecordMatchArgs, 'leagueId' | 'lines' | 'team' | 'week'>>;
  renameBowler?: Resolver<ResolversTypes['RenamePayload'], ParentType, ContextType, RequireFields<MutationRenameBowlerArgs, 'name' | 'newName'>>;
  revokeKeys?: Resolver<ResolversTypes['RevokePayload'], ParentType, ContextType, Partial<MutationRevokeKeysArgs>>;
  roll?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, Partial<MutationRollArgs>>;
  setLineUp?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationSetLineUpArgs, 'leagueId' | 'lines' | 'team' | 'week'>>;
  startGame?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, RequireFields<MutationStartGameArgs, 'bowlers'>>;
  startMatch?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, RequireFields<MutationStartMatchArgs, 'leagueId' | 'team' | 'week'>>;
  undo?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, Partial<MutationUndoArgs>>;
  updateBowler?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, RequireFields<MutationUpdateBowlerArgs, 'bowlerNumber'>>;
  updateGame?: Resolver<ResolversTypes['GamePayload'], ParentType, ContextType, Partial<MutationUpdateGameArgs>>;
  updateLeague?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationUpdateLeagueArgs, 'leagueId'>>;
  updateMatch?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationUpdateMatchArgs, 'date' | 'leagueId' | 'team' | 'week'>>;
  updateMember?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationUpdateMemberArgs, 'leagueId' | 'name'>>;
  updateSchedule?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationUpdateScheduleArgs, 'fromWeek' | 'leagueId' | 'weeks'>>;
  updateTeam?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationUpdateTeamArgs, 'leagueId' | 'team'>>;
  updateWeek?: Resolver<ResolversTypes['LeaguePayload'], ParentType, ContextType, RequireFields<MutationUpdateWeekArgs, 'leagueId' | 'week'>>;
};

export type NightResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Night'] = ResolversParentTypes['Night']> = {
  adjusted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  bowledOn?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  date?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  makeUp?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['MatchStatus'], ParentType, ContextType>;
  week?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type OutcomeResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Outcome'] = ResolversParentTypes['Outcome']> = {
  bowlerNumbers?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  contested?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  score?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  teams?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type PairingResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Pairing'] = ResolversParentTypes['Pairing']> = {
  date?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  lanes?: Resolver<ReadonlyArray<ResolversTypes['ID']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['MatchStatus'], ParentType, ContextType>;
  teams?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type PastedMemberResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['PastedMember'] = ResolversParentTypes['PastedMember']> = {
  games?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isNew?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pins?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PastedMembersResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['PastedMembers'] = ResolversParentTypes['PastedMembers']> = {
  leftOut?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  members?: Resolver<ReadonlyArray<ResolversTypes['PastedMember']>, ParentType, ContextType>;
  missing?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  notes?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type PastedStandingResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['PastedStanding'] = ResolversParentTypes['PastedStanding']> = {
  lost?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pins?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  pinsWithHandicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  team?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  won?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type PastedStandingsResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['PastedStandings'] = ResolversParentTypes['PastedStandings']> = {
  leftOut?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  missing?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  notes?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  standings?: Resolver<ReadonlyArray<ResolversTypes['PastedStanding']>, ParentType, ContextType>;
};

export type PlacingResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Placing'] = ResolversParentTypes['Placing']> = {
  games?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  place?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scores?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type PointsResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Points'] = ResolversParentTypes['Points']> = {
  absenteesFollowTeam?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  bowlerGame?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  bowlerSeries?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  teamGame?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  teamSeries?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ProfileResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Profile'] = ResolversParentTypes['Profile']> = {
  average?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  days?: Resolver<ReadonlyArray<ResolversTypes['Day']>, ParentType, ContextType, RequireFields<ProfileDaysArgs, 'last'>>;
  firstBallAverage?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  games?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  gamesWithBalls?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  gamesWithPins?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  highGame?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  highSeries?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  leaves?: Resolver<ReadonlyArray<ResolversTypes['Leave']>, ParentType, ContextType, RequireFields<ProfileLeavesArgs, 'first'>>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  singlePinSpareRate?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  spareRate?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  splitRate?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  splitSpareRate?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  strikeRate?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  tags?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type QueryResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  access?: Resolver<ResolversTypes['Access'], ParentType, ContextType, Partial<QueryAccessArgs>>;
  bowlerNames?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType, RequireFields<QueryBowlerNamesArgs, 'first'>>;
  events?: Resolver<ResolversTypes['EventConnection'], ParentType, ContextType, RequireFields<QueryEventsArgs, 'first'>>;
  games?: Resolver<ResolversTypes['GameConnection'], ParentType, ContextType, RequireFields<QueryGamesArgs, 'first'>>;
  history?: Resolver<ReadonlyArray<ResolversTypes['Change']>, ParentType, ContextType, RequireFields<QueryHistoryArgs, 'afterVersion' | 'first' | 'gameId'>>;
  lane?: Resolver<Maybe<ResolversTypes['Lane']>, ParentType, ContextType, RequireFields<QueryLaneArgs, 'id'>>;
  lanes?: Resolver<ReadonlyArray<ResolversTypes['Lane']>, ParentType, ContextType>;
  lastEvent?: Resolver<Maybe<ResolversTypes['Event']>, ParentType, ContextType>;
  leaderboard?: Resolver<ReadonlyArray<ResolversTypes['Placing']>, ParentType, ContextType, RequireFields<QueryLeaderboardArgs, 'by' | 'first' | 'handicap'>>;
  league?: Resolver<Maybe<ResolversTypes['League']>, ParentType, ContextType, RequireFields<QueryLeagueArgs, 'id'>>;
  leagues?: Resolver<ResolversTypes['LeagueConnection'], ParentType, ContextType, RequireFields<QueryLeaguesArgs, 'first'>>;
  movedTo?: Resolver<ReadonlyArray<ResolversTypes['ID']>, ParentType, ContextType, RequireFields<QueryMovedToArgs, 'lane'>>;
  profile?: Resolver<ResolversTypes['Profile'], ParentType, ContextType, RequireFields<QueryProfileArgs, 'name'>>;
  readCarriedMembers?: Resolver<ResolversTypes['PastedMembers'], ParentType, ContextType, RequireFields<QueryReadCarriedMembersArgs, 'leagueId' | 'text'>>;
  readCarriedStandings?: Resolver<ResolversTypes['PastedStandings'], ParentType, ContextType, RequireFields<QueryReadCarriedStandingsArgs, 'leagueId' | 'text'>>;
  readRosters?: Resolver<ResolversTypes['Rosters'], ParentType, ContextType, RequireFields<QueryReadRostersArgs, 'text'>>;
  renamePreview?: Resolver<ResolversTypes['RenamePreview'], ParentType, ContextType, RequireFields<QueryRenamePreviewArgs, 'name' | 'newName'>>;
  results?: Resolver<ResolversTypes['ResultConnection'], ParentType, ContextType, RequireFields<QueryResultsArgs, 'first' | 'name'>>;
  scoreNotation?: Resolver<ResolversTypes['Sheet'], ParentType, ContextType, RequireFields<QueryScoreNotationArgs, 'notation'>>;
  scoreboard?: Resolver<Maybe<ResolversTypes['Scoreboard']>, ParentType, ContextType, Partial<QueryScoreboardArgs>>;
  scoreboardAt?: Resolver<Maybe<ResolversTypes['Scoreboard']>, ParentType, ContextType, RequireFields<QueryScoreboardAtArgs, 'gameId' | 'version'>>;
  series?: Resolver<Maybe<ResolversTypes['Series']>, ParentType, ContextType, Partial<QuerySeriesArgs>>;
};

export type RenamePayloadResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['RenamePayload'] = ResolversParentTypes['RenamePayload']> = {
  more?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  replayed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type RenamePreviewResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['RenamePreview'] = ResolversParentTypes['RenamePreview']> = {
  games?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  joins?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  leagues?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  newName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RenamingResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Renaming'] = ResolversParentTypes['Renaming']> = {
  from?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ResultResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Result'] = ResolversParentTypes['Result']> = {
  date?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  gameId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  leagueId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  tags?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  week?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type ResultConnectionResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['ResultConnection'] = ResolversParentTypes['ResultConnection']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Result']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type RevokePayloadResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['RevokePayload'] = ResolversParentTypes['RevokePayload']> = {
  replayed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type RosterMemberResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['RosterMember'] = ResolversParentTypes['RosterMember']> = {
  average?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  division?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RosterTeamResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['RosterTeam'] = ResolversParentTypes['RosterTeam']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  roster?: Resolver<ReadonlyArray<ResolversTypes['RosterMember']>, ParentType, ContextType>;
};

export type RostersResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Rosters'] = ResolversParentTypes['Rosters']> = {
  leftOut?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  substitutes?: Resolver<ReadonlyArray<ResolversTypes['RosterMember']>, ParentType, ContextType>;
  teams?: Resolver<ReadonlyArray<ResolversTypes['RosterTeam']>, ParentType, ContextType>;
};

export type RulesResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Rules'] = ResolversParentTypes['Rules']> = {
  handicap?: Resolver<Maybe<ResolversTypes['HandicapRule']>, ParentType, ContextType>;
  noTap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  scoring?: Resolver<ResolversTypes['Scoring'], ParentType, ContextType>;
};

export type ScoreboardResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Scoreboard'] = ResolversParentTypes['Scoreboard']> = {
  bowlers?: Resolver<ReadonlyArray<ResolversTypes['Bowler']>, ParentType, ContextType>;
  date?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  finishedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  gameId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  gameNumber?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lane?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  lanes?: Resolver<ReadonlyArray<ResolversTypes['ID']>, ParentType, ContextType>;
  lastChange?: Resolver<ResolversTypes['Change'], ParentType, ContextType>;
  match?: Resolver<Maybe<ResolversTypes['MatchRef']>, ParentType, ContextType>;
  outcome?: Resolver<Maybe<ResolversTypes['Outcome']>, ParentType, ContextType>;
  rules?: Resolver<ResolversTypes['Rules'], ParentType, ContextType>;
  seriesId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  startedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['GameStatus'], ParentType, ContextType>;
  tags?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  teams?: Resolver<ReadonlyArray<ResolversTypes['Team']>, ParentType, ContextType>;
  turn?: Resolver<Maybe<ResolversTypes['Turn']>, ParentType, ContextType>;
  turns?: Resolver<ReadonlyArray<ResolversTypes['Turn']>, ParentType, ContextType>;
  undoTarget?: Resolver<Maybe<ResolversTypes['Change']>, ParentType, ContextType>;
  updatedFrames?: Resolver<ReadonlyArray<ResolversTypes['Frame']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  voided?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  warmUp?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type SeriesResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Series'] = ResolversParentTypes['Series']> = {
  bowlers?: Resolver<ReadonlyArray<ResolversTypes['SeriesBowler']>, ParentType, ContextType, Partial<SeriesBowlersArgs>>;
  games?: Resolver<ReadonlyArray<ResolversTypes['Scoreboard']>, ParentType, ContextType>;
  teams?: Resolver<ReadonlyArray<ResolversTypes['SeriesTeam']>, ParentType, ContextType, Partial<SeriesTeamsArgs>>;
};

export type SeriesBowlerResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['SeriesBowler'] = ResolversParentTypes['SeriesBowler']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scoreWithHandicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SeriesTeamResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['SeriesTeam'] = ResolversParentTypes['SeriesTeam']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scoreWithHandicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SheetResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Sheet'] = ResolversParentTypes['Sheet']> = {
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

export type SideResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Side'] = ResolversParentTypes['Side']> = {
  forfeited?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  lineUp?: Resolver<ReadonlyArray<ResolversTypes['GivenLine']>, ParentType, ContextType>;
  lines?: Resolver<ReadonlyArray<ResolversTypes['Line']>, ParentType, ContextType>;
  points?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  scores?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  scoresWithHandicap?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  series?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  seriesWithHandicap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  team?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type StandingResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Standing'] = ResolversParentTypes['Standing']> = {
  highGame?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  highGameWithHandicap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  highSeries?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  highSeriesWithHandicap?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  lost?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pins?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  pinsWithHandicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  place?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  team?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unearned?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  won?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type StatsResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Stats'] = ResolversParentTypes['Stats']> = {
  firstBallAverage?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  fouls?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  openFrames?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  spares?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  splits?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  splitsConverted?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  strikes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SubscriptionResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = {
  eventAdded?: SubscriptionResolver<ResolversTypes['Event'], "eventAdded", ParentType, ContextType, RequireFields<SubscriptionEventAddedArgs, 'fromStart'>>;
  laneUpdated?: SubscriptionResolver<ResolversTypes['Lane'], "laneUpdated", ParentType, ContextType>;
  leaderboardUpdated?: SubscriptionResolver<ReadonlyArray<ResolversTypes['Placing']>, "leaderboardUpdated", ParentType, ContextType, RequireFields<SubscriptionLeaderboardUpdatedArgs, 'by' | 'first' | 'handicap'>>;
  leagueUpdated?: SubscriptionResolver<ResolversTypes['League'], "leagueUpdated", ParentType, ContextType, RequireFields<SubscriptionLeagueUpdatedArgs, 'id'>>;
  scoreboardUpdated?: SubscriptionResolver<Maybe<ResolversTypes['Scoreboard']>, "scoreboardUpdated", ParentType, ContextType, Partial<SubscriptionScoreboardUpdatedArgs>>;
  seriesUpdated?: SubscriptionResolver<ResolversTypes['Series'], "seriesUpdated", ParentType, ContextType, RequireFields<SubscriptionSeriesUpdatedArgs, 'gameId'>>;
};

export type TeamResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Team'] = ResolversParentTypes['Team']> = {
  addsToSeries?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  canWin?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  handicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  maxScore?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  number?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scoreWithHandicap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  startingLane?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  winChance?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  winChanceByFrame?: Resolver<ReadonlyArray<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type TurnResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Turn'] = ResolversParentTypes['Turn']> = {
  allowedMarks?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  ball?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  bowler?: Resolver<ResolversTypes['Bowler'], ParentType, ContextType>;
  frame?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lane?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pinsStanding?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  standing?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Int']>>, ParentType, ContextType>;
};

export type WeekResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['Week'] = ResolversParentTypes['Week']> = {
  date?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  followsStandings?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  idle?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  matches?: Resolver<ReadonlyArray<ResolversTypes['Pairing']>, ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  positionWeek?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type WeekResultsResolvers<ContextType = undefined, ParentType extends ResolversParentTypes['WeekResults'] = ResolversParentTypes['WeekResults']> = {
  adjustments?: Resolver<ReadonlyArray<ResolversTypes['Adjustment']>, ParentType, ContextType>;
  date?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  matches?: Resolver<ReadonlyArray<ResolversTypes['Match']>, ParentType, ContextType, Partial<WeekResultsMatchesArgs>>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type Resolvers<ContextType = undefined> = {
  Access?: AccessResolvers<ContextType>;
  Adjustment?: AdjustmentResolvers<ContextType>;
  Ball?: BallResolvers<ContextType>;
  Bowler?: BowlerResolvers<ContextType>;
  CancelPayload?: CancelPayloadResolvers<ContextType>;
  Change?: ChangeResolvers<ContextType>;
  Date?: GraphQLScalarType;
  DateTime?: GraphQLScalarType;
  Day?: DayResolvers<ContextType>;
  Event?: EventResolvers<ContextType>;
  EventConnection?: EventConnectionResolvers<ContextType>;
  Frame?: FrameResolvers<ContextType>;
  GameConnection?: GameConnectionResolvers<ContextType>;
  GamePayload?: GamePayloadResolvers<ContextType>;
  GivenLine?: GivenLineResolvers<ContextType>;
  HandicapRule?: HandicapRuleResolvers<ContextType>;
  JSON?: GraphQLScalarType;
  KeyPayload?: KeyPayloadResolvers<ContextType>;
  Lane?: LaneResolvers<ContextType>;
  LanePayload?: LanePayloadResolvers<ContextType>;
  League?: LeagueResolvers<ContextType>;
  LeagueConnection?: LeagueConnectionResolvers<ContextType>;
  LeaguePayload?: LeaguePayloadResolvers<ContextType>;
  LeagueRules?: LeagueRulesResolvers<ContextType>;
  LeagueSummary?: LeagueSummaryResolvers<ContextType>;
  LeagueTeam?: LeagueTeamResolvers<ContextType>;
  Leave?: LeaveResolvers<ContextType>;
  Line?: LineResolvers<ContextType>;
  Match?: MatchResolvers<ContextType>;
  MatchGame?: MatchGameResolvers<ContextType>;
  MatchRef?: MatchRefResolvers<ContextType>;
  Member?: MemberResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Night?: NightResolvers<ContextType>;
  Outcome?: OutcomeResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Pairing?: PairingResolvers<ContextType>;
  PastedMember?: PastedMemberResolvers<ContextType>;
  PastedMembers?: PastedMembersResolvers<ContextType>;
  PastedStanding?: PastedStandingResolvers<ContextType>;
  PastedStandings?: PastedStandingsResolvers<ContextType>;
  Placing?: PlacingResolvers<ContextType>;
  Points?: PointsResolvers<ContextType>;
  Profile?: ProfileResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  RenamePayload?: RenamePayloadResolvers<ContextType>;
  RenamePreview?: RenamePreviewResolvers<ContextType>;
  Renaming?: RenamingResolvers<ContextType>;
  Result?: ResultResolvers<ContextType>;
  ResultConnection?: ResultConnectionResolvers<ContextType>;
  RevokePayload?: RevokePayloadResolvers<ContextType>;
  RosterMember?: RosterMemberResolvers<ContextType>;
  RosterTeam?: RosterTeamResolvers<ContextType>;
  Rosters?: RostersResolvers<ContextType>;
  Rules?: RulesResolvers<ContextType>;
  Scoreboard?: ScoreboardResolvers<ContextType>;
  Series?: SeriesResolvers<ContextType>;
  SeriesBowler?: SeriesBowlerResolvers<ContextType>;
  SeriesTeam?: SeriesTeamResolvers<ContextType>;
  Sheet?: SheetResolvers<ContextType>;
  Side?: SideResolvers<ContextType>;
  Standing?: StandingResolvers<ContextType>;
  Stats?: StatsResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  Team?: TeamResolvers<ContextType>;
  Turn?: TurnResolvers<ContextType>;
  Week?: WeekResolvers<ContextType>;
  WeekResults?: WeekResultsResolvers<ContextType>;
};

