/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** Who made a change. On a server without a token, everyone is the desk. */
export type Actor =
  | 'CENTRE_KEY'
  | 'DESK'
  | 'LANE_KEY'
  | 'LEAGUE_KEY'
  | 'SERIES_KEY';

export type BowlerInput = {
  /** Entering average, 0-300, from which `rules.handicap` works the handicap out. With `handicap` too, that wins. */
  readonly average?: number | null | undefined;
  /**
   * Makes this a Baker side, with `name` as the side's: these 2-10 people take a whole frame each in turn, on one sheet. `nextGame` keeps
   * them. The game counts in no one's record, but the side is on a leaderboard. A league's game can't have one.
   */
  readonly baker?: ReadonlyArray<string> | null | undefined;
  /** Pins added to the game, -300 to 300. Without it, it follows from `average`, or is 0. */
  readonly handicap?: number | null | undefined;
  /** 1-40 characters of any script, trimmed, with no control characters or direction overrides. */
  readonly name: string;
  /** Overrides `rules.noTap` for this bowler; 10 turns it off. */
  readonly noTap?: number | null | undefined;
  /** A whole game bowled beforehand, as typed marks. With `score` too, the two must agree. Needs the desk token. */
  readonly notation?: string | null | undefined;
  readonly role?: Role | null | undefined;
  /** A total, 0-300, in place of balls. Needs the desk token, except for a blind or vacancy. */
  readonly score?: number | null | undefined;
  /** A team's name, which follows the rules for a bowler's and matches in any letter case. Either every bowler has one or none does. */
  readonly team?: string | null | undefined;
};

/** What a member bowled in this season before Pinfall kept it: up to 300 pins a game. No games erases it. */
export type CarriedInput = {
  readonly games: number;
  readonly pins: number;
};

export type CarriedMemberInput = {
  readonly games: number;
  readonly name: string;
  readonly pins: number;
};

export type CarriedStandingInput = {
  readonly lost?: number;
  readonly pins?: number;
  readonly pinsWithHandicap?: number;
  readonly team: number;
  readonly won?: number;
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

export type GameStatus =
  | 'ABANDONED'
  /** Every bowler has finished or withdrawn. */
  | 'FINISHED'
  | 'IN_PROGRESS';

/** `percent` (0-100) of the gap from a bowler's average up to `base` (0-300), with fractions dropped. */
export type HandicapRuleInput = {
  readonly base: number;
  /** The most that anyone gets. */
  readonly max?: number | null | undefined;
  /** An average above `base` gives a handicap below zero. Without this it gives 0. */
  readonly negative?: boolean | null | undefined;
  readonly percent: number;
};

/** A rule that is left out stays as it is. In `createLeague` it is the usual one, which is given here. */
export type LeagueRulesInput = {
  /** A blind scores their average less this. Usually 10. */
  readonly blindPenalty?: number | null | undefined;
  /** 1-6, and usually 3. */
  readonly gamesPerMatch?: number | null | undefined;
  /** The games that a member bowls before their own average replaces the entering one. Usually 3. */
  readonly gamesToEstablish?: number | null | undefined;
  /** Replaces the whole rule. Null makes it a scratch league, as it is by default. */
  readonly handicap?: HandicapRuleInput | null | undefined;
  /** Null turns it off, as it is by default. */
  readonly noTap?: number | null | undefined;
  readonly points?: PointsInput | null | undefined;
  /** Usually TRADITIONAL. */
  readonly scoring?: Scoring | null | undefined;
  /** 1-6. `createLeague` needs it. */
  readonly teamSize?: number | null | undefined;
  /** Usually 120. */
  readonly vacancyScore?: number | null | undefined;
};

/** A line of a recap or a line-up. When recording, a position has a line for each who bowled in it. */
export type LineInput = {
  /** An entering average, for a name that has none. */
  readonly average?: number | null | undefined;
  /** Overrides the league's own for this match. */
  readonly handicap?: number | null | undefined;
  /** A name that isn't on this team's roster is a substitute. Left out, it is the roster's bowler for the position. */
  readonly name?: string | null | undefined;
  /** From 1. When starting, one past `teamSize` adds a pacer. */
  readonly position: number;
  /** BLIND or VACANT. Any `scores` are then given by hand. */
  readonly role?: Role | null | undefined;
  /**
   * One for each game. When recording, null is a game that they didn't bowl, and one that no line of the position has goes
   * to its first line, as a blind or vacancy. When starting, they are totals bowled beforehand, and null is bowled live.
   */
  readonly scores?: ReadonlyArray<number | null | undefined> | null | undefined;
  readonly team: number;
};

export type MatchStatus =
  | 'BEGUN'
  | 'COMPLETE'
  | 'SCHEDULED';

export type MemberInput = {
  /** Entering average. Left out, any that they have stays. */
  readonly average?: number | null | undefined;
  /** Such as Women or Juniors. It follows the rules for a name. Left out, any that they have stays. */
  readonly division?: string | null | undefined;
  readonly name: string;
};

export type PairingInput = {
  /** One or two. A bye may have none. */
  readonly lanes: ReadonlyArray<string>;
  /** Two, or one for a bye. */
  readonly teams: ReadonlyArray<number>;
};

/** What each contest is worth, from 0 to 100. A tie gives each side half. One that is left out stays as it is: at first 1 between teams, and 0 between bowlers. */
export type PointsInput = {
  /** Where two blinds or vacancies meet, their points go as their teams' do. False at first. */
  readonly absenteesFollowTeam?: boolean | null | undefined;
  readonly bowlerGame?: number | null | undefined;
  readonly bowlerSeries?: number | null | undefined;
  readonly teamGame?: number | null | undefined;
  readonly teamSeries?: number | null | undefined;
};

export type Ranking =
  | 'HIGH_GAME'
  | 'TOTAL';

export type Role =
  /** Is absent. Outside a league it needs `score`, which `nextGame` keeps. */
  | 'BLIND'
  | 'BOWLER'
  /** Bowls in turn, but counts for no team and can't win. */
  | 'PACER'
  /** Stands for an empty place, and is otherwise as BLIND. */
  | 'VACANT';

export type RulesInput = {
  readonly handicap?: HandicapRuleInput | null | undefined;
  /** 7, 8 or 9: this many pins or more with a rack's first ball count as a strike: marked X, and 10 in `countedPins`. A spare still takes all ten. */
  readonly noTap?: number | null | undefined;
  readonly scoring?: Scoring;
};

export type ScheduleInput = {
  readonly everyDays?: number;
  readonly firstDate: string;
  /** Two for each match, taken in pairs, and two more if a bye is to have lanes. */
  readonly lanes: ReadonlyArray<string>;
  /** In these weeks first meets second, third meets fourth, and so on. */
  readonly positionWeeks?: ReadonlyArray<number> | null | undefined;
  /** Holidays: the week moves on to the next date. */
  readonly skipDates?: ReadonlyArray<string> | null | undefined;
  /** 1-60. */
  readonly weeks: number;
};

export type Scoring =
  /** World Bowling: a strike is 30, a spare 10 plus its own first ball, and the tenth has no third ball. `countedPins` is 10 10 10 for a strike, and 7 3 7 for 7/. */
  | 'CURRENT_FRAME'
  | 'TRADITIONAL';

export type TeamInput = {
  readonly name: string;
  /** Up to 20, in bowling order. A name is on one roster at most. Vacant or TBD holds a place for no one. */
  readonly roster: ReadonlyArray<MemberInput>;
};

export type TurnInput = {
  readonly ball: number;
  readonly bowlerNumber: number;
  readonly frame: number;
};

export type WeekInput = {
  readonly date: string;
  /** The week takes only its date, which need not come after the week before's, and isn't drawn again. */
  readonly keepPairings?: boolean | null | undefined;
  /** For a week that is added, such as a roll-off: its matches, set by hand. The other teams sit it out. */
  readonly matches?: ReadonlyArray<PairingInput> | null | undefined;
  readonly positionWeek?: boolean;
};

export type BowlerProfileFragment = { readonly name: string, readonly games: number, readonly gamesWithBalls: number, readonly gamesWithPins: number, readonly average: number | null, readonly highGame: number | null, readonly highSeries: number | null, readonly strikeRate: number | null, readonly spareRate: number | null, readonly singlePinSpareRate: number | null, readonly splitRate: number | null, readonly splitSpareRate: number | null, readonly firstBallAverage: number | null, readonly tags: ReadonlyArray<string>, readonly days: ReadonlyArray<{ readonly date: string, readonly scores: ReadonlyArray<number> }>, readonly leaves: ReadonlyArray<{ readonly pins: ReadonlyArray<number>, readonly split: boolean, readonly attempts: number, readonly converted: number, readonly pinsLost: number }> };

export type ProfileQueryVariables = Exact<{
  name: string;
  tag?: string | null | undefined;
  from?: string | null | undefined;
  to?: string | null | undefined;
}>;


export type ProfileQuery = { readonly profile: { readonly name: string, readonly games: number, readonly gamesWithBalls: number, readonly gamesWithPins: number, readonly average: number | null, readonly highGame: number | null, readonly highSeries: number | null, readonly strikeRate: number | null, readonly spareRate: number | null, readonly singlePinSpareRate: number | null, readonly splitRate: number | null, readonly splitSpareRate: number | null, readonly firstBallAverage: number | null, readonly tags: ReadonlyArray<string>, readonly days: ReadonlyArray<{ readonly date: string, readonly scores: ReadonlyArray<number> }>, readonly leaves: ReadonlyArray<{ readonly pins: ReadonlyArray<number>, readonly split: boolean, readonly attempts: number, readonly converted: number, readonly pinsLost: number }> } };

export type ResultsQueryVariables = Exact<{
  name: string;
  tag?: string | null | undefined;
  from?: string | null | undefined;
  to?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type ResultsQuery = { readonly results: { readonly nodes: ReadonlyArray<{ readonly date: string, readonly score: number, readonly tags: ReadonlyArray<string>, readonly gameId: string | null, readonly leagueId: string | null, readonly week: number | null }>, readonly pageInfo: { readonly hasNextPage: boolean, readonly endCursor: string | null } } };

export type BowlersGamesQueryVariables = Exact<{
  name: string;
  tag?: string | null | undefined;
  from?: string | null | undefined;
  to?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type BowlersGamesQuery = { readonly games: { readonly nodes: ReadonlyArray<{ readonly gameId: string, readonly date: string, readonly status: GameStatus, readonly voided: boolean, readonly rules: { readonly scoring: Scoring }, readonly bowlers: ReadonlyArray<{ readonly name: string, readonly score: number, readonly finished: boolean, readonly noTap: number | null, readonly role: Role }> }>, readonly pageInfo: { readonly hasNextPage: boolean, readonly endCursor: string | null } } };

export type CancelRequestMutationVariables = Exact<{
  requestId: string;
}>;


export type CancelRequestMutation = { readonly cancelRequest: { readonly replayed: boolean } };

export type AccessQueryVariables = Exact<{
  gameId?: string | null | undefined;
}>;


export type AccessQuery = { readonly access: { readonly actor: Actor | null, readonly canChange: boolean, readonly canStart: boolean, readonly official: boolean, readonly lane: string | null, readonly leagueId: string | null, readonly hasToken: boolean, readonly private: boolean, readonly demo: boolean } };

export type GamesQueryVariables = Exact<{
  lane?: string | null | undefined;
  search?: string | null | undefined;
  tag?: string | null | undefined;
  from?: string | null | undefined;
  to?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type GamesQuery = { readonly games: { readonly nodes: ReadonlyArray<{ readonly date: string, readonly tags: ReadonlyArray<string>, readonly startedAt: string, readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly lastChange: { readonly at: string }, readonly turn: { readonly frame: number } | null, readonly turns: ReadonlyArray<{ readonly bowler: { readonly number: number } }>, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly teams: ReadonlyArray<{ readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null }>, readonly pageInfo: { readonly hasNextPage: boolean, readonly endCursor: string | null } } };

export type ClearLaneMutationVariables = Exact<{
  lane: string;
  gameId: string;
  expectedVersion: number;
  requestId?: string | null | undefined;
}>;


export type ClearLaneMutation = { readonly clearLane: { readonly replayed: boolean } };

export type SeriesStartQueryVariables = Exact<{
  gameId: string;
}>;


export type SeriesStartQuery = { readonly series: { readonly games: ReadonlyArray<{ readonly startedAt: string }> } | null };

export type DeskLeaguesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type DeskLeaguesQuery = { readonly leagues: { readonly nodes: ReadonlyArray<{ readonly id: string, readonly name: string, readonly firstDate: string, readonly lastDate: string }>, readonly pageInfo: { readonly hasNextPage: boolean, readonly endCursor: string | null } } };

export type MatchFragment = { readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly teams: ReadonlyArray<{ readonly winChance: number, readonly startingLane: string | null, readonly addsToSeries: number, readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly bowlers: ReadonlyArray<{ readonly away: boolean, readonly canWin: boolean, readonly addsToSeries: number, readonly scoreGiven: boolean, readonly noTap: number | null, readonly average: number | null, readonly maxScore: number, readonly strikeStreak: number, readonly currentFrame: number | null, readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly turn: { readonly frame: number, readonly lane: string | null } | null, readonly turns: ReadonlyArray<{ readonly name: string, readonly lane: string | null, readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } }>, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null }, readonly undoTarget: { readonly bowlerNumber: number | null, readonly frame: number | null, readonly ball: { readonly mark: string, readonly split: boolean } | null } | null, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null };

export type WatchDisplaySubscriptionVariables = Exact<{
  lane: string;
}>;


export type WatchDisplaySubscription = { readonly scoreboardUpdated: { readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly teams: ReadonlyArray<{ readonly winChance: number, readonly startingLane: string | null, readonly addsToSeries: number, readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly bowlers: ReadonlyArray<{ readonly away: boolean, readonly canWin: boolean, readonly addsToSeries: number, readonly scoreGiven: boolean, readonly noTap: number | null, readonly average: number | null, readonly maxScore: number, readonly strikeStreak: number, readonly currentFrame: number | null, readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly turn: { readonly frame: number, readonly lane: string | null } | null, readonly turns: ReadonlyArray<{ readonly name: string, readonly lane: string | null, readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } }>, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null }, readonly undoTarget: { readonly bowlerNumber: number | null, readonly frame: number | null, readonly ball: { readonly mark: string, readonly split: boolean } | null } | null, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null } | null };

export type StartGameMutationVariables = Exact<{
  lane: string;
  secondLane?: string | null | undefined;
  warmUp?: boolean | null | undefined;
  bowlers: ReadonlyArray<BowlerInput> | BowlerInput;
  rules?: RulesInput | null | undefined;
  tags?: ReadonlyArray<string> | string | null | undefined;
  replacing: ReadonlyArray<string> | string;
  requestId?: string | null | undefined;
}>;


export type StartGameMutation = { readonly startGame: { readonly replayed: boolean } };

export type CorrectFrameMutationVariables = Exact<{
  gameId: string;
  bowlerNumber: number;
  frame: number;
  notation: string;
  requestId?: string | null | undefined;
  expectedVersion: number;
}>;


export type CorrectFrameMutation = { readonly correctFrame: { readonly replayed: boolean } };

export type BowlerNamesQueryVariables = Exact<{
  search: string;
}>;


export type BowlerNamesQuery = { readonly bowlerNames: ReadonlyArray<string> };

export type LanesQueryVariables = Exact<{ [key: string]: never; }>;


export type LanesQuery = { readonly lanes: ReadonlyArray<{ readonly id: string, readonly scoreboard: { readonly gameId: string } | null }> };

export type CreateKeyMutationVariables = Exact<{
  gameId?: string | null | undefined;
  lane?: string | null | undefined;
  leagueId?: string | null | undefined;
  centre?: boolean | null | undefined;
  readOnly: boolean;
  minutes: number;
}>;


export type CreateKeyMutation = { readonly createKey: { readonly key: string, readonly expiresAt: string } };

export type RevokeKeysMutationVariables = Exact<{
  gameId?: string | null | undefined;
  lane?: string | null | undefined;
  leagueId?: string | null | undefined;
  centre?: boolean | null | undefined;
  requestId?: string | null | undefined;
}>;


export type RevokeKeysMutation = { readonly revokeKeys: { readonly replayed: boolean } };

export type LeagueRulesFragment = { readonly teamSize: number, readonly gamesPerMatch: number, readonly gamesToEstablish: number, readonly blindPenalty: number, readonly vacancyScore: number, readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null, readonly points: { readonly teamGame: number, readonly teamSeries: number, readonly bowlerGame: number, readonly bowlerSeries: number, readonly absenteesFollowTeam: boolean } };

export type AbandonGameMutationVariables = Exact<{
  gameId: string;
  expectedVersion: number;
  requestId?: string | null | undefined;
}>;


export type AbandonGameMutation = { readonly abandonGame: { readonly replayed: boolean } };

export type NextGameMutationVariables = Exact<{
  gameId: string;
  bowlerNumbers?: ReadonlyArray<number> | number | null | undefined;
  handicaps?: ReadonlyArray<number> | number | null | undefined;
  rules?: RulesInput | null | undefined;
  toLane?: string | null | undefined;
  toSecondLane?: string | null | undefined;
  replacing?: ReadonlyArray<string> | string | null | undefined;
  expectedVersion: number;
  requestId?: string | null | undefined;
}>;


export type NextGameMutation = { readonly nextGame: { readonly replayed: boolean } };

export type MoveGameMutationVariables = Exact<{
  gameId: string;
  fromLane?: string | null | undefined;
  toLane: string;
  toSecondLane?: string | null | undefined;
  replacing?: ReadonlyArray<string> | string | null | undefined;
  expectedVersion?: number | null | undefined;
  requestId?: string | null | undefined;
}>;


export type MoveGameMutation = { readonly moveGame: { readonly replayed: boolean } };

export type UpdateGameMutationVariables = Exact<{
  gameId: string;
  date?: string | null | undefined;
  tags?: ReadonlyArray<string> | string | null | undefined;
  voided?: boolean | null | undefined;
  warmUp?: boolean | null | undefined;
  expectedVersion: number;
  requestId?: string | null | undefined;
}>;


export type UpdateGameMutation = { readonly updateGame: { readonly replayed: boolean } };

export type RecordGameMutationVariables = Exact<{
  date: string;
  bowler: BowlerInput;
  tags?: ReadonlyArray<string> | string | null | undefined;
  requestId?: string | null | undefined;
}>;


export type RecordGameMutation = { readonly recordGame: { readonly replayed: boolean } };

export type UpdateBowlerMutationVariables = Exact<{
  gameId: string;
  bowlerNumber: number;
  name?: string | null | undefined;
  handicap?: number | null | undefined;
  average?: number | null | undefined;
  noTap?: number | null | undefined;
  withdrawn?: boolean | null | undefined;
  away?: boolean | null | undefined;
  role?: Role | null | undefined;
  baker?: ReadonlyArray<string> | string | null | undefined;
  score?: number | null | undefined;
  expectedVersion: number;
  requestId?: string | null | undefined;
}>;


export type UpdateBowlerMutation = { readonly updateBowler: { readonly replayed: boolean } };

export type RenamePreviewQueryVariables = Exact<{
  name: string;
  newName: string;
}>;


export type RenamePreviewQuery = { readonly renamePreview: { readonly games: number, readonly leagues: ReadonlyArray<string>, readonly joins: boolean, readonly newName: string } };

export type RenameBowlerMutationVariables = Exact<{
  name: string;
  newName: string;
  requestId?: string | null | undefined;
}>;


export type RenameBowlerMutation = { readonly renameBowler: { readonly more: boolean } };

export type GlanceFragment = { readonly date: string, readonly tags: ReadonlyArray<string>, readonly startedAt: string, readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly lastChange: { readonly at: string }, readonly turn: { readonly frame: number } | null, readonly turns: ReadonlyArray<{ readonly bowler: { readonly number: number } }>, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly teams: ReadonlyArray<{ readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null };

export type WatchLanesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WatchLanesSubscription = { readonly laneUpdated: { readonly id: string, readonly scoreboard: { readonly date: string, readonly tags: ReadonlyArray<string>, readonly startedAt: string, readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly lastChange: { readonly at: string }, readonly turn: { readonly frame: number } | null, readonly turns: ReadonlyArray<{ readonly bowler: { readonly number: number } }>, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly teams: ReadonlyArray<{ readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null } | null } };

export type ReportFragment = { readonly date: string, readonly tags: ReadonlyArray<string>, readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly bowlers: ReadonlyArray<{ readonly finished: boolean, readonly away: boolean, readonly canWin: boolean, readonly addsToSeries: number, readonly scoreGiven: boolean, readonly noTap: number | null, readonly average: number | null, readonly maxScore: number, readonly strikeStreak: number, readonly currentFrame: number | null, readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number, readonly stats: { readonly strikes: number, readonly spares: number, readonly openFrames: number, readonly splits: number, readonly splitsConverted: number, readonly fouls: number, readonly firstBallAverage: number | null }, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly teams: ReadonlyArray<{ readonly startingLane: string | null, readonly addsToSeries: number, readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly turn: { readonly frame: number, readonly lane: string | null } | null, readonly turns: ReadonlyArray<{ readonly name: string, readonly lane: string | null, readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } }>, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null }, readonly undoTarget: { readonly bowlerNumber: number | null, readonly frame: number | null, readonly ball: { readonly mark: string, readonly split: boolean } | null } | null, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null };

export type WatchGameSubscriptionVariables = Exact<{
  gameId: string;
}>;


export type WatchGameSubscription = { readonly scoreboardUpdated: { readonly date: string, readonly tags: ReadonlyArray<string>, readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly bowlers: ReadonlyArray<{ readonly finished: boolean, readonly away: boolean, readonly canWin: boolean, readonly addsToSeries: number, readonly scoreGiven: boolean, readonly noTap: number | null, readonly average: number | null, readonly maxScore: number, readonly strikeStreak: number, readonly currentFrame: number | null, readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number, readonly stats: { readonly strikes: number, readonly spares: number, readonly openFrames: number, readonly splits: number, readonly splitsConverted: number, readonly fouls: number, readonly firstBallAverage: number | null }, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly teams: ReadonlyArray<{ readonly startingLane: string | null, readonly addsToSeries: number, readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly turn: { readonly frame: number, readonly lane: string | null } | null, readonly turns: ReadonlyArray<{ readonly name: string, readonly lane: string | null, readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } }>, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null }, readonly undoTarget: { readonly bowlerNumber: number | null, readonly frame: number | null, readonly ball: { readonly mark: string, readonly split: boolean } | null } | null, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null } | null };

export type PastQueryVariables = Exact<{
  gameId: string;
  version: number;
}>;


export type PastQuery = { readonly scoreboardAt: { readonly date: string, readonly tags: ReadonlyArray<string>, readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly bowlers: ReadonlyArray<{ readonly finished: boolean, readonly away: boolean, readonly canWin: boolean, readonly addsToSeries: number, readonly scoreGiven: boolean, readonly noTap: number | null, readonly average: number | null, readonly maxScore: number, readonly strikeStreak: number, readonly currentFrame: number | null, readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number, readonly stats: { readonly strikes: number, readonly spares: number, readonly openFrames: number, readonly splits: number, readonly splitsConverted: number, readonly fouls: number, readonly firstBallAverage: number | null }, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly teams: ReadonlyArray<{ readonly startingLane: string | null, readonly addsToSeries: number, readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly turn: { readonly frame: number, readonly lane: string | null } | null, readonly turns: ReadonlyArray<{ readonly name: string, readonly lane: string | null, readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } }>, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null }, readonly undoTarget: { readonly bowlerNumber: number | null, readonly frame: number | null, readonly ball: { readonly mark: string, readonly split: boolean } | null } | null, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null } | null };

export type ChancesQueryVariables = Exact<{
  gameId: string;
  version: number;
}>;


export type ChancesQuery = { readonly scoreboardAt: { readonly teams: ReadonlyArray<{ readonly name: string, readonly winChanceByFrame: ReadonlyArray<number> }>, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly winChanceByFrame: ReadonlyArray<number> }> } | null };

export type HistoryQueryVariables = Exact<{
  gameId: string;
  afterVersion: number;
}>;


export type HistoryQuery = { readonly history: ReadonlyArray<{ readonly version: number, readonly at: string, readonly summary: string, readonly renamed: { readonly from: string, readonly to: string } | null }> };

export type StartMutationVariables = Exact<{ [key: string]: never; }>;


export type StartMutation = { readonly startGame: { readonly scoreboard: { readonly gameId: string, readonly status: GameStatus } } };

export type BowlMutationVariables = Exact<{
  gameId: string;
}>;


export type BowlMutation = { readonly roll: { readonly scoreboard: { readonly bowlers: ReadonlyArray<{ readonly name: string, readonly score: number, readonly notation: string }>, readonly turn: { readonly frame: number, readonly ball: number, readonly allowedMarks: ReadonlyArray<string> } | null } } };

export type TableQueryVariables = Exact<{
  gameId: string;
}>;


export type TableQuery = { readonly scoreboard: { readonly bowlers: ReadonlyArray<{ readonly name: string, readonly table: ReadonlyArray<string> }> } | null };

export type WatchSubscriptionVariables = Exact<{
  gameId: string;
}>;


export type WatchSubscription = { readonly scoreboardUpdated: { readonly version: number, readonly updatedFrames: ReadonlyArray<{ readonly number: number, readonly marks: ReadonlyArray<string>, readonly runningTotal: number | null }> } | null };

export type GameEventsSubscriptionVariables = Exact<{
  gameId: string;
}>;


export type GameEventsSubscription = { readonly eventAdded: { readonly gameId: string | null, readonly at: string, readonly requestId: string | null, readonly data: unknown } };

export type RollMutationVariables = Exact<{
  gameId: string;
  bowlerNumber?: number | null | undefined;
  pins?: number | null | undefined;
  mark?: string | null | undefined;
  standing?: ReadonlyArray<number> | number | null | undefined;
  expectedTurn: TurnInput;
  requestId?: string | null | undefined;
}>;


export type RollMutation = { readonly roll: { readonly change: { readonly kind: ChangeKind } } };

export type UndoMutationVariables = Exact<{
  gameId: string;
  expectedVersion: number;
  requestId?: string | null | undefined;
}>;


export type UndoMutation = { readonly undo: { readonly replayed: boolean } };

export type AddBowlerMutationVariables = Exact<{
  gameId: string;
  bowler: BowlerInput;
  bowlerNumber?: number | null | undefined;
  expectedVersion: number;
  requestId?: string | null | undefined;
}>;


export type AddBowlerMutation = { readonly addBowler: { readonly replayed: boolean } };

export type SubstitutesQueryVariables = Exact<{
  leagueId: string;
}>;


export type SubstitutesQuery = { readonly league: { readonly nights: ReadonlyArray<{ readonly date: string, readonly week: number, readonly makeUp: boolean, readonly status: MatchStatus, readonly bowledOn: string | null, readonly adjusted: boolean }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null }> } | null };

export type PlacingFragment = { readonly place: number, readonly name: string, readonly score: number, readonly games: number, readonly scores: ReadonlyArray<number> };

export type WatchLeaderboardSubscriptionVariables = Exact<{
  tag?: string | null | undefined;
  from?: string | null | undefined;
  to?: string | null | undefined;
  by: Ranking;
  handicap: boolean;
  first: number;
}>;


export type WatchLeaderboardSubscription = { readonly leaderboardUpdated: ReadonlyArray<{ readonly place: number, readonly name: string, readonly score: number, readonly games: number, readonly scores: ReadonlyArray<number> }> };

export type LeagueOutlineFragment = { readonly id: string, readonly name: string, readonly voided: boolean, readonly rules: { readonly teamSize: number, readonly gamesPerMatch: number, readonly gamesToEstablish: number, readonly blindPenalty: number, readonly vacancyScore: number, readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null, readonly points: { readonly teamGame: number, readonly teamSeries: number, readonly bowlerGame: number, readonly bowlerSeries: number, readonly absenteesFollowTeam: boolean } }, readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number> }>, readonly nights: ReadonlyArray<{ readonly date: string, readonly week: number, readonly makeUp: boolean, readonly status: MatchStatus, readonly bowledOn: string | null, readonly adjusted: boolean }> };

export type ScheduledWeekFragment = { readonly number: number, readonly date: string, readonly followsStandings: boolean, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string }> };

export type TeamHighsFragment = { readonly name: string, readonly highGame: number | null, readonly highSeries: number | null, readonly highGameWithHandicap: number | null, readonly highSeriesWithHandicap: number | null };

export type LeagueAdjustmentFragment = { readonly week: number, readonly team: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number, readonly note: string };

export type LeagueStandingFragment = { readonly place: number, readonly team: number, readonly name: string, readonly won: number, readonly lost: number, readonly unearned: number, readonly pins: number, readonly pinsWithHandicap: number, readonly highGame: number | null, readonly highSeries: number | null };

export type LeagueMemberFragment = { readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly carriedGames: number, readonly carriedPins: number, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicapAverage: number | null, readonly handicap: number | null, readonly highGame: number | null, readonly highSeries: number | null, readonly highGameWithHandicap: number | null, readonly highSeriesWithHandicap: number | null, readonly points: number };

export type LeaguePageSubscriptionVariables = Exact<{
  id: string;
}>;


export type LeaguePageSubscription = { readonly leagueUpdated: { readonly id: string, readonly name: string, readonly voided: boolean, readonly rules: { readonly teamSize: number, readonly gamesPerMatch: number, readonly gamesToEstablish: number, readonly blindPenalty: number, readonly vacancyScore: number, readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null, readonly points: { readonly teamGame: number, readonly teamSeries: number, readonly bowlerGame: number, readonly bowlerSeries: number, readonly absenteesFollowTeam: boolean } }, readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number> }>, readonly nights: ReadonlyArray<{ readonly date: string, readonly week: number, readonly makeUp: boolean, readonly status: MatchStatus, readonly bowledOn: string | null, readonly adjusted: boolean }> } };

export type LeagueSheetSubscriptionVariables = Exact<{
  id: string;
  from?: number | null | undefined;
  through?: number | null | undefined;
}>;


export type LeagueSheetSubscription = { readonly leagueUpdated: { readonly standings: ReadonlyArray<{ readonly place: number, readonly team: number, readonly name: string, readonly won: number, readonly lost: number, readonly unearned: number, readonly pins: number, readonly pinsWithHandicap: number, readonly highGame: number | null, readonly highSeries: number | null }>, readonly teamHighs: ReadonlyArray<{ readonly name: string, readonly highGame: number | null, readonly highSeries: number | null, readonly highGameWithHandicap: number | null, readonly highSeriesWithHandicap: number | null }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly carriedGames: number, readonly carriedPins: number, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicapAverage: number | null, readonly handicap: number | null, readonly highGame: number | null, readonly highSeries: number | null, readonly highGameWithHandicap: number | null, readonly highSeriesWithHandicap: number | null, readonly points: number }> } };

export type LeagueBowlersSubscriptionVariables = Exact<{
  id: string;
  through?: number | null | undefined;
}>;


export type LeagueBowlersSubscription = { readonly leagueUpdated: { readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly carriedGames: number, readonly carriedPins: number, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicapAverage: number | null, readonly handicap: number | null, readonly highGame: number | null, readonly highSeries: number | null, readonly highGameWithHandicap: number | null, readonly highSeriesWithHandicap: number | null, readonly points: number }> } };

export type LeagueResultsSubscriptionVariables = Exact<{
  id: string;
  week: number;
}>;


export type LeagueResultsSubscription = { readonly leagueUpdated: { readonly week: { readonly number: number, readonly matches: ReadonlyArray<{ readonly date: string, readonly lanes: ReadonlyArray<string>, readonly status: MatchStatus, readonly winners: ReadonlyArray<number>, readonly sides: ReadonlyArray<{ readonly team: number, readonly forfeited: boolean, readonly points: number, readonly scoresWithHandicap: ReadonlyArray<number>, readonly seriesWithHandicap: number | null }> }> } | null } };

export type LeagueAdjustmentsSubscriptionVariables = Exact<{
  id: string;
}>;


export type LeagueAdjustmentsSubscription = { readonly leagueUpdated: { readonly adjustments: ReadonlyArray<{ readonly week: number, readonly team: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number, readonly note: string }> } };

export type LeagueScheduleSubscriptionVariables = Exact<{
  id: string;
}>;


export type LeagueScheduleSubscription = { readonly leagueUpdated: { readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly followsStandings: boolean, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string }> }> } };

export type LobbyLeagueFragment = { readonly id: string, readonly name: string, readonly voided: boolean, readonly nights: ReadonlyArray<{ readonly date: string, readonly week: number, readonly makeUp: boolean, readonly status: MatchStatus, readonly bowledOn: string | null, readonly adjusted: boolean }>, readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly lastWeek: number | null }>, readonly standings: ReadonlyArray<{ readonly place: number, readonly team: number, readonly name: string, readonly won: number, readonly lost: number }> };

export type LobbyGameFragment = { readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly turns: ReadonlyArray<{ readonly frame: number }>, readonly teams: ReadonlyArray<{ readonly winChance: number, readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null };

export type LobbyStandingsSubscriptionVariables = Exact<{
  id: string;
}>;


export type LobbyStandingsSubscription = { readonly leagueUpdated: { readonly id: string, readonly name: string, readonly voided: boolean, readonly nights: ReadonlyArray<{ readonly date: string, readonly week: number, readonly makeUp: boolean, readonly status: MatchStatus, readonly bowledOn: string | null, readonly adjusted: boolean }>, readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly lastWeek: number | null }>, readonly standings: ReadonlyArray<{ readonly place: number, readonly team: number, readonly name: string, readonly won: number, readonly lost: number }> } };

export type LobbyScoreSubscriptionVariables = Exact<{
  gameId: string;
}>;


export type LobbyScoreSubscription = { readonly scoreboardUpdated: { readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly turns: ReadonlyArray<{ readonly frame: number }>, readonly teams: ReadonlyArray<{ readonly winChance: number, readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null } | null };

export type TotalFragment = { readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number };

export type TotalsFragment = { readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly teams: ReadonlyArray<{ readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null };

export type FrameFragment = { readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> };

export type BowlerFragment = { readonly away: boolean, readonly canWin: boolean, readonly addsToSeries: number, readonly scoreGiven: boolean, readonly noTap: number | null, readonly average: number | null, readonly maxScore: number, readonly strikeStreak: number, readonly currentFrame: number | null, readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> };

export type TurnFragment = { readonly name: string, readonly lane: string | null, readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } };

export type BoardFragment = { readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly bowlers: ReadonlyArray<{ readonly away: boolean, readonly canWin: boolean, readonly addsToSeries: number, readonly scoreGiven: boolean, readonly noTap: number | null, readonly average: number | null, readonly maxScore: number, readonly strikeStreak: number, readonly currentFrame: number | null, readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly teams: ReadonlyArray<{ readonly startingLane: string | null, readonly addsToSeries: number, readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly turn: { readonly frame: number, readonly lane: string | null } | null, readonly turns: ReadonlyArray<{ readonly name: string, readonly lane: string | null, readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } }>, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null }, readonly undoTarget: { readonly bowlerNumber: number | null, readonly frame: number | null, readonly ball: { readonly mark: string, readonly split: boolean } | null } | null, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null };

export type LeagueNightFragment = { readonly date: string, readonly week: number, readonly makeUp: boolean, readonly status: MatchStatus, readonly bowledOn: string | null, readonly adjusted: boolean };

export type ResultFragment = { readonly date: string, readonly lanes: ReadonlyArray<string>, readonly status: MatchStatus, readonly winners: ReadonlyArray<number>, readonly sides: ReadonlyArray<{ readonly team: number, readonly forfeited: boolean, readonly points: number, readonly scoresWithHandicap: ReadonlyArray<number>, readonly seriesWithHandicap: number | null }> };

export type RecapFragment = { readonly version: number, readonly date: string, readonly lanes: ReadonlyArray<string>, readonly status: MatchStatus, readonly winners: ReadonlyArray<number>, readonly games: ReadonlyArray<{ readonly gameId: string, readonly finished: boolean, readonly winners: ReadonlyArray<number> }>, readonly sides: ReadonlyArray<{ readonly scores: ReadonlyArray<number>, readonly series: number | null, readonly team: number, readonly forfeited: boolean, readonly points: number, readonly scoresWithHandicap: ReadonlyArray<number>, readonly seriesWithHandicap: number | null, readonly lines: ReadonlyArray<{ readonly position: number, readonly name: string, readonly role: Role, readonly substitute: boolean, readonly upNext: boolean, readonly average: number | null, readonly provisional: boolean, readonly handicap: number, readonly handicapGiven: boolean, readonly absentScore: number, readonly scoreGiven: boolean, readonly preBowled: ReadonlyArray<number | null>, readonly scores: ReadonlyArray<number | null>, readonly series: number | null, readonly seriesWithHandicap: number | null, readonly points: number }> }> };

export type HandicapRuleFragment = { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean };

export type WatchLaneSubscriptionVariables = Exact<{
  lane: string;
}>;


export type WatchLaneSubscription = { readonly scoreboardUpdated: { readonly gameId: string, readonly version: number, readonly lane: string | null, readonly lanes: ReadonlyArray<string>, readonly status: GameStatus, readonly voided: boolean, readonly warmUp: boolean, readonly gameNumber: number, readonly bowlers: ReadonlyArray<{ readonly away: boolean, readonly canWin: boolean, readonly addsToSeries: number, readonly scoreGiven: boolean, readonly noTap: number | null, readonly average: number | null, readonly maxScore: number, readonly strikeStreak: number, readonly currentFrame: number | null, readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly team: string | null, readonly position: number | null, readonly role: Role, readonly withdrawn: boolean, readonly score: number, readonly leagueScore: boolean, readonly handicap: number, readonly scoreWithHandicap: number, readonly frames: ReadonlyArray<{ readonly number: number, readonly runningTotal: number | null, readonly balls: ReadonlyArray<{ readonly mark: string, readonly split: boolean }> }> }>, readonly teams: ReadonlyArray<{ readonly startingLane: string | null, readonly addsToSeries: number, readonly name: string, readonly number: number | null, readonly canWin: boolean, readonly score: number, readonly handicap: number, readonly scoreWithHandicap: number }>, readonly turn: { readonly frame: number, readonly lane: string | null } | null, readonly turns: ReadonlyArray<{ readonly name: string, readonly lane: string | null, readonly frame: number, readonly ball: number, readonly pinsStanding: number, readonly standing: ReadonlyArray<number> | null, readonly allowedMarks: ReadonlyArray<string>, readonly bowler: { readonly number: number, readonly name: string } }>, readonly lastChange: { readonly kind: ChangeKind, readonly bowlerNumber: number | null }, readonly undoTarget: { readonly bowlerNumber: number | null, readonly frame: number | null, readonly ball: { readonly mark: string, readonly split: boolean } | null } | null, readonly match: { readonly leagueId: string, readonly week: number, readonly teams: ReadonlyArray<number>, readonly game: number } | null, readonly rules: { readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null }, readonly outcome: { readonly bowlerNumbers: ReadonlyArray<number>, readonly teams: ReadonlyArray<string>, readonly score: number | null, readonly contested: boolean } | null } | null };

export type WatchVersionSubscriptionVariables = Exact<{
  lane?: string | null | undefined;
  gameId?: string | null | undefined;
}>;


export type WatchVersionSubscription = { readonly scoreboardUpdated: { readonly gameId: string, readonly version: number } | null };

export type WatchSeriesSubscriptionVariables = Exact<{
  gameId: string;
}>;


export type WatchSeriesSubscription = { readonly seriesUpdated: { readonly games: ReadonlyArray<{ readonly gameId: string, readonly rules: { readonly noTap: number | null }, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly name: string, readonly baker: ReadonlyArray<string>, readonly average: number | null, readonly handicap: number, readonly noTap: number | null }> }>, readonly bowlers: ReadonlyArray<{ readonly number: number, readonly scoreWithHandicap: number }>, readonly teams: ReadonlyArray<{ readonly name: string, readonly scoreWithHandicap: number }> } };

export type WatchWeekSubscriptionVariables = Exact<{
  id: string;
  week: number;
  team?: number | null | undefined;
}>;


export type WatchWeekSubscription = { readonly leagueUpdated: { readonly id: string, readonly name: string, readonly voided: boolean, readonly rules: { readonly gamesPerMatch: number }, readonly week: { readonly number: number, readonly date: string, readonly matches: ReadonlyArray<{ readonly version: number, readonly date: string, readonly lanes: ReadonlyArray<string>, readonly status: MatchStatus, readonly winners: ReadonlyArray<number>, readonly games: ReadonlyArray<{ readonly gameId: string, readonly finished: boolean, readonly winners: ReadonlyArray<number> }>, readonly sides: ReadonlyArray<{ readonly scores: ReadonlyArray<number>, readonly series: number | null, readonly team: number, readonly forfeited: boolean, readonly points: number, readonly scoresWithHandicap: ReadonlyArray<number>, readonly seriesWithHandicap: number | null, readonly lines: ReadonlyArray<{ readonly position: number, readonly name: string, readonly role: Role, readonly substitute: boolean, readonly upNext: boolean, readonly average: number | null, readonly provisional: boolean, readonly handicap: number, readonly handicapGiven: boolean, readonly absentScore: number, readonly scoreGiven: boolean, readonly preBowled: ReadonlyArray<number | null>, readonly scores: ReadonlyArray<number | null>, readonly series: number | null, readonly seriesWithHandicap: number | null, readonly points: number }> }> }> } | null } };

export type MovedToQueryVariables = Exact<{
  lane: string;
}>;


export type MovedToQuery = { readonly movedTo: ReadonlyArray<string> };

export type SecretaryLeagueFragment = { readonly id: string, readonly version: number, readonly name: string, readonly voided: boolean, readonly lanes: ReadonlyArray<string>, readonly latestWeek: number | null, readonly carriedThrough: number | null, readonly rules: { readonly teamSize: number, readonly gamesPerMatch: number, readonly gamesToEstablish: number, readonly blindPenalty: number, readonly vacancyScore: number, readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null, readonly points: { readonly teamGame: number, readonly teamSeries: number, readonly bowlerGame: number, readonly bowlerSeries: number, readonly absenteesFollowTeam: boolean } }, readonly nights: ReadonlyArray<{ readonly date: string, readonly week: number, readonly makeUp: boolean, readonly status: MatchStatus, readonly bowledOn: string | null, readonly adjusted: boolean }>, readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }> };

export type SecretaryFiguresFragment = { readonly members: ReadonlyArray<{ readonly carriedGames: number, readonly carriedPins: number, readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }> };

export type SecretaryWatchFiguresSubscriptionVariables = Exact<{
  id: string;
}>;


export type SecretaryWatchFiguresSubscription = { readonly leagueUpdated: { readonly members: ReadonlyArray<{ readonly carriedGames: number, readonly carriedPins: number, readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }> } };

export type SecretaryWeekFragment = { readonly number: number, readonly date: string, readonly matches: ReadonlyArray<{ readonly version: number, readonly date: string, readonly lanes: ReadonlyArray<string>, readonly status: MatchStatus, readonly winners: ReadonlyArray<number>, readonly sides: ReadonlyArray<{ readonly scores: ReadonlyArray<number>, readonly series: number | null, readonly team: number, readonly forfeited: boolean, readonly points: number, readonly scoresWithHandicap: ReadonlyArray<number>, readonly seriesWithHandicap: number | null, readonly lineUp: ReadonlyArray<{ readonly position: number, readonly name: string, readonly role: Role, readonly average: number | null, readonly handicap: number | null, readonly scores: ReadonlyArray<number | null> | null }>, readonly lines: ReadonlyArray<{ readonly position: number, readonly name: string, readonly role: Role, readonly substitute: boolean, readonly upNext: boolean, readonly average: number | null, readonly provisional: boolean, readonly handicap: number, readonly handicapGiven: boolean, readonly absentScore: number, readonly scoreGiven: boolean, readonly preBowled: ReadonlyArray<number | null>, readonly scores: ReadonlyArray<number | null>, readonly series: number | null, readonly seriesWithHandicap: number | null, readonly points: number }> }>, readonly games: ReadonlyArray<{ readonly gameId: string, readonly finished: boolean, readonly winners: ReadonlyArray<number> }> }>, readonly adjustments: ReadonlyArray<{ readonly team: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number, readonly note: string }> };

export type SecretaryWatchWeekSubscriptionVariables = Exact<{
  id: string;
  week: number;
}>;


export type SecretaryWatchWeekSubscription = { readonly leagueUpdated: { readonly week: { readonly number: number, readonly date: string, readonly matches: ReadonlyArray<{ readonly version: number, readonly date: string, readonly lanes: ReadonlyArray<string>, readonly status: MatchStatus, readonly winners: ReadonlyArray<number>, readonly sides: ReadonlyArray<{ readonly scores: ReadonlyArray<number>, readonly series: number | null, readonly team: number, readonly forfeited: boolean, readonly points: number, readonly scoresWithHandicap: ReadonlyArray<number>, readonly seriesWithHandicap: number | null, readonly lineUp: ReadonlyArray<{ readonly position: number, readonly name: string, readonly role: Role, readonly average: number | null, readonly handicap: number | null, readonly scores: ReadonlyArray<number | null> | null }>, readonly lines: ReadonlyArray<{ readonly position: number, readonly name: string, readonly role: Role, readonly substitute: boolean, readonly upNext: boolean, readonly average: number | null, readonly provisional: boolean, readonly handicap: number, readonly handicapGiven: boolean, readonly absentScore: number, readonly scoreGiven: boolean, readonly preBowled: ReadonlyArray<number | null>, readonly scores: ReadonlyArray<number | null>, readonly series: number | null, readonly seriesWithHandicap: number | null, readonly points: number }> }>, readonly games: ReadonlyArray<{ readonly gameId: string, readonly finished: boolean, readonly winners: ReadonlyArray<number> }> }>, readonly adjustments: ReadonlyArray<{ readonly team: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number, readonly note: string }> } | null } };

export type SecretaryWatchLeagueSubscriptionVariables = Exact<{
  id: string;
}>;


export type SecretaryWatchLeagueSubscription = { readonly leagueUpdated: { readonly id: string, readonly version: number, readonly name: string, readonly voided: boolean, readonly lanes: ReadonlyArray<string>, readonly latestWeek: number | null, readonly carriedThrough: number | null, readonly rules: { readonly teamSize: number, readonly gamesPerMatch: number, readonly gamesToEstablish: number, readonly blindPenalty: number, readonly vacancyScore: number, readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null, readonly points: { readonly teamGame: number, readonly teamSeries: number, readonly bowlerGame: number, readonly bowlerSeries: number, readonly absenteesFollowTeam: boolean } }, readonly nights: ReadonlyArray<{ readonly date: string, readonly week: number, readonly makeUp: boolean, readonly status: MatchStatus, readonly bowledOn: string | null, readonly adjusted: boolean }>, readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }> } };

export type PreviewQueryVariables = Exact<{
  leagueId: string;
  week: number;
  team: number;
  lines: ReadonlyArray<LineInput> | LineInput;
}>;


export type PreviewQuery = { readonly league: { readonly preview: { readonly version: number, readonly date: string, readonly lanes: ReadonlyArray<string>, readonly status: MatchStatus, readonly winners: ReadonlyArray<number>, readonly games: ReadonlyArray<{ readonly gameId: string, readonly finished: boolean, readonly winners: ReadonlyArray<number> }>, readonly sides: ReadonlyArray<{ readonly scores: ReadonlyArray<number>, readonly series: number | null, readonly team: number, readonly forfeited: boolean, readonly points: number, readonly scoresWithHandicap: ReadonlyArray<number>, readonly seriesWithHandicap: number | null, readonly lines: ReadonlyArray<{ readonly position: number, readonly name: string, readonly role: Role, readonly substitute: boolean, readonly upNext: boolean, readonly average: number | null, readonly provisional: boolean, readonly handicap: number, readonly handicapGiven: boolean, readonly absentScore: number, readonly scoreGiven: boolean, readonly preBowled: ReadonlyArray<number | null>, readonly scores: ReadonlyArray<number | null>, readonly series: number | null, readonly seriesWithHandicap: number | null, readonly points: number }> }> } | null } | null };

export type StartMatchMutationVariables = Exact<{
  leagueId: string;
  week: number;
  team: number;
  lanes?: ReadonlyArray<string> | string | null | undefined;
  warmUp?: boolean | null | undefined;
  requestId?: string | null | undefined;
}>;


export type StartMatchMutation = { readonly startMatch: { readonly replayed: boolean } };

export type RecordMatchMutationVariables = Exact<{
  leagueId: string;
  week: number;
  team: number;
  lines: ReadonlyArray<LineInput> | LineInput;
  expectedVersion: number;
  requestId?: string | null | undefined;
}>;


export type RecordMatchMutation = { readonly recordMatch: { readonly replayed: boolean } };

export type UpdateLeagueMutationVariables = Exact<{
  leagueId: string;
  name?: string | null | undefined;
  rules?: LeagueRulesInput | null | undefined;
  voided?: boolean | null | undefined;
  expectedVersion: number;
  requestId?: string | null | undefined;
}>;


export type UpdateLeagueMutation = { readonly updateLeague: { readonly replayed: boolean } };

export type SetLineUpMutationVariables = Exact<{
  leagueId: string;
  week: number;
  team: number;
  lines: ReadonlyArray<LineInput> | LineInput;
  preview: boolean;
  requestId?: string | null | undefined;
}>;


export type SetLineUpMutation = { readonly setLineUp: { readonly replayed: boolean, readonly league?: { readonly week: { readonly matches: ReadonlyArray<{ readonly version: number, readonly date: string, readonly lanes: ReadonlyArray<string>, readonly status: MatchStatus, readonly winners: ReadonlyArray<number>, readonly games: ReadonlyArray<{ readonly gameId: string, readonly finished: boolean, readonly winners: ReadonlyArray<number> }>, readonly sides: ReadonlyArray<{ readonly scores: ReadonlyArray<number>, readonly series: number | null, readonly team: number, readonly forfeited: boolean, readonly points: number, readonly scoresWithHandicap: ReadonlyArray<number>, readonly seriesWithHandicap: number | null, readonly lines: ReadonlyArray<{ readonly position: number, readonly name: string, readonly role: Role, readonly substitute: boolean, readonly upNext: boolean, readonly average: number | null, readonly provisional: boolean, readonly handicap: number, readonly handicapGiven: boolean, readonly absentScore: number, readonly scoreGiven: boolean, readonly preBowled: ReadonlyArray<number | null>, readonly scores: ReadonlyArray<number | null>, readonly series: number | null, readonly seriesWithHandicap: number | null, readonly points: number }> }> }> } | null } } };

export type ComparedLeagueFragment = { readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }> };

export type ComparedScheduleFragment = { readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }> };

export type ComparedFiguresFragment = { readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }> };

export type PreviewedFragment = { readonly replayed: boolean, readonly league?: { readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }> } };

export type AddTeamMutationVariables = Exact<{
  leagueId: string;
  team: TeamInput;
  firstWeek: number;
  preview: boolean;
  expectedVersion?: number | null | undefined;
  requestId?: string | null | undefined;
}>;


export type AddTeamMutation = { readonly change: { readonly replayed: boolean, readonly league?: { readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }> } } };

export type UpdateTeamMutationVariables = Exact<{
  leagueId: string;
  team: number;
  name?: string | null | undefined;
  roster?: ReadonlyArray<MemberInput> | MemberInput | null | undefined;
  lastWeek?: number | null | undefined;
  preview: boolean;
  expectedVersion?: number | null | undefined;
  requestId?: string | null | undefined;
}>;


export type UpdateTeamMutation = { readonly change: { readonly replayed: boolean, readonly league?: { readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }> } } };

export type UpdateMemberMutationVariables = Exact<{
  leagueId: string;
  name: string;
  newName?: string | null | undefined;
  average?: number | null | undefined;
  clearAverage?: boolean | null | undefined;
  division?: string | null | undefined;
  carried?: CarriedInput | null | undefined;
  preview: boolean;
  expectedVersion?: number | null | undefined;
  requestId?: string | null | undefined;
}>;


export type UpdateMemberMutation = { readonly change: { readonly replayed: boolean, readonly league?: { readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }> } } };

export type UpdateScheduleMutationVariables = Exact<{
  leagueId: string;
  fromWeek: number;
  weeks: ReadonlyArray<WeekInput> | WeekInput;
  lanes?: ReadonlyArray<string> | string | null | undefined;
  preview: boolean;
  expectedVersion?: number | null | undefined;
  requestId?: string | null | undefined;
}>;


export type UpdateScheduleMutation = { readonly change: { readonly replayed: boolean, readonly league?: { readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }> } } };

export type UpdateWeekMutationVariables = Exact<{
  leagueId: string;
  week: number;
  date?: string | null | undefined;
  matches?: ReadonlyArray<PairingInput> | PairingInput | null | undefined;
  idle?: ReadonlyArray<number> | number | null | undefined;
  preview: boolean;
  expectedVersion?: number | null | undefined;
  requestId?: string | null | undefined;
}>;


export type UpdateWeekMutation = { readonly change: { readonly replayed: boolean, readonly league?: { readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }> } } };

export type UpdateMatchMutationVariables = Exact<{
  leagueId: string;
  week: number;
  team: number;
  date: string;
  preview: boolean;
  expectedVersion?: number | null | undefined;
  requestId?: string | null | undefined;
}>;


export type UpdateMatchMutation = { readonly change: { readonly replayed: boolean, readonly league?: { readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }> } } };

export type AdjustStandingMutationVariables = Exact<{
  leagueId: string;
  week: number;
  team: number;
  won: number;
  lost: number;
  pins: number;
  pinsWithHandicap: number;
  note: string;
  preview: boolean;
  expectedVersion?: number | null | undefined;
  requestId?: string | null | undefined;
}>;


export type AdjustStandingMutation = { readonly change: { readonly replayed: boolean, readonly league?: { readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }> } } };

export type ForfeitMatchMutationVariables = Exact<{
  leagueId: string;
  week: number;
  team: number;
  forfeited: boolean;
  preview: boolean;
  expectedVersion?: number | null | undefined;
  requestId?: string | null | undefined;
}>;


export type ForfeitMatchMutation = { readonly change: { readonly replayed: boolean, readonly league?: { readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }> } } };

export type ReadCarriedStandingsQueryVariables = Exact<{
  leagueId: string;
  text: string;
}>;


export type ReadCarriedStandingsQuery = { readonly read: { readonly missing: ReadonlyArray<string>, readonly notes: ReadonlyArray<string>, readonly leftOut: ReadonlyArray<string>, readonly standings: ReadonlyArray<{ readonly team: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }> } };

export type ReadCarriedMembersQueryVariables = Exact<{
  leagueId: string;
  text: string;
}>;


export type ReadCarriedMembersQuery = { readonly read: { readonly missing: ReadonlyArray<string>, readonly notes: ReadonlyArray<string>, readonly leftOut: ReadonlyArray<string>, readonly members: ReadonlyArray<{ readonly name: string, readonly isNew: boolean, readonly games: number, readonly pins: number }> } };

export type CarryInMutationVariables = Exact<{
  leagueId: string;
  week: number;
  standings: ReadonlyArray<CarriedStandingInput> | CarriedStandingInput;
  members: ReadonlyArray<CarriedMemberInput> | CarriedMemberInput;
  preview: boolean;
  expectedVersion?: number | null | undefined;
  requestId?: string | null | undefined;
}>;


export type CarryInMutation = { readonly change: { readonly replayed: boolean, readonly league?: { readonly teams: ReadonlyArray<{ readonly number: number, readonly name: string, readonly roster: ReadonlyArray<string>, readonly firstWeek: number, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number, readonly date: string, readonly positionWeek: boolean, readonly followsStandings: boolean, readonly idle: ReadonlyArray<number>, readonly matches: ReadonlyArray<{ readonly teams: ReadonlyArray<number>, readonly lanes: ReadonlyArray<string>, readonly date: string, readonly status: MatchStatus }> }>, readonly standings: ReadonlyArray<{ readonly team: number, readonly place: number, readonly won: number, readonly lost: number, readonly pins: number, readonly pinsWithHandicap: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly division: string | null, readonly enteringAverage: number | null, readonly games: number, readonly pins: number, readonly average: number | null, readonly handicap: number | null }> } } };

export type SetUpSeasonFragment = { readonly id: string, readonly rules: { readonly teamSize: number, readonly gamesPerMatch: number, readonly gamesToEstablish: number, readonly blindPenalty: number, readonly vacancyScore: number, readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null, readonly points: { readonly teamGame: number, readonly teamSeries: number, readonly bowlerGame: number, readonly bowlerSeries: number, readonly absenteesFollowTeam: boolean } }, readonly teams: ReadonlyArray<{ readonly name: string, readonly roster: ReadonlyArray<string>, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly average: number | null, readonly enteringAverage: number | null, readonly division: string | null }> };

export type SetUpOldSeasonQueryVariables = Exact<{
  id: string;
}>;


export type SetUpOldSeasonQuery = { readonly league: { readonly id: string, readonly rules: { readonly teamSize: number, readonly gamesPerMatch: number, readonly gamesToEstablish: number, readonly blindPenalty: number, readonly vacancyScore: number, readonly scoring: Scoring, readonly noTap: number | null, readonly handicap: { readonly base: number, readonly percent: number, readonly max: number | null, readonly negative: boolean } | null, readonly points: { readonly teamGame: number, readonly teamSeries: number, readonly bowlerGame: number, readonly bowlerSeries: number, readonly absenteesFollowTeam: boolean } }, readonly teams: ReadonlyArray<{ readonly name: string, readonly roster: ReadonlyArray<string>, readonly lastWeek: number | null }>, readonly weeks: ReadonlyArray<{ readonly number: number }>, readonly members: ReadonlyArray<{ readonly name: string, readonly team: number | null, readonly average: number | null, readonly enteringAverage: number | null, readonly division: string | null }> } | null };

export type SetUpOldSeasonsQueryVariables = Exact<{ [key: string]: never; }>;


export type SetUpOldSeasonsQuery = { readonly leagues: { readonly nodes: ReadonlyArray<{ readonly id: string, readonly name: string, readonly firstDate: string }> } };

export type CreateLeagueMutationVariables = Exact<{
  name: string;
  rules: LeagueRulesInput;
  teams: ReadonlyArray<TeamInput> | TeamInput;
  substitutes?: ReadonlyArray<MemberInput> | MemberInput | null | undefined;
  schedule: ScheduleInput;
  requestId?: string | null | undefined;
}>;


export type CreateLeagueMutation = { readonly createLeague: { readonly league: { readonly id: string } } };

export type ReadRostersQueryVariables = Exact<{
  text: string;
}>;


export type ReadRostersQuery = { readonly readRosters: { readonly leftOut: ReadonlyArray<string>, readonly teams: ReadonlyArray<{ readonly name: string, readonly roster: ReadonlyArray<{ readonly name: string, readonly average: number | null, readonly division: string | null }> }>, readonly substitutes: ReadonlyArray<{ readonly name: string, readonly average: number | null, readonly division: string | null }> } };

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
export const BowlerProfileFragmentDoc = new TypedDocumentString(`
    fragment BowlerProfile on Profile {
  name
  games
  gamesWithBalls
  gamesWithPins
  average
  highGame
  highSeries
  strikeRate
  spareRate
  singlePinSpareRate
  splitRate
  splitSpareRate
  firstBallAverage
  tags
  days(last: 2000) {
    date
    scores
  }
  leaves(first: 200) {
    pins
    split
    attempts
    converted
    pinsLost
  }
}
    `, {"fragmentName":"BowlerProfile"}) as unknown as TypedDocumentString<BowlerProfileFragment, unknown>;
export const HandicapRuleFragmentDoc = new TypedDocumentString(`
    fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}
    `, {"fragmentName":"HandicapRule"}) as unknown as TypedDocumentString<HandicapRuleFragment, unknown>;
export const TotalFragmentDoc = new TypedDocumentString(`
    fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
    `, {"fragmentName":"Total"}) as unknown as TypedDocumentString<TotalFragment, unknown>;
export const TotalsFragmentDoc = new TypedDocumentString(`
    fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
  }
}
    fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`, {"fragmentName":"Totals"}) as unknown as TypedDocumentString<TotalsFragment, unknown>;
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
  ...Total
  away
  canWin
  addsToSeries
  scoreGiven
  noTap
  average
  maxScore
  strikeStreak
  currentFrame
  frames {
    ...Frame
  }
}
    fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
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
  name
  lane
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
    `, {"fragmentName":"Turn"}) as unknown as TypedDocumentString<TurnFragment, unknown>;
export const BoardFragmentDoc = new TypedDocumentString(`
    fragment Board on Scoreboard {
  ...Totals
  bowlers {
    ...Bowler
  }
  teams {
    startingLane
    addsToSeries
  }
  turn {
    frame
    lane
  }
  turns {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
  }
  undoTarget {
    bowlerNumber
    frame
    ball {
      mark
      split
    }
  }
}
    fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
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
  ...Total
  away
  canWin
  addsToSeries
  scoreGiven
  noTap
  average
  maxScore
  strikeStreak
  currentFrame
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  name
  lane
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`, {"fragmentName":"Board"}) as unknown as TypedDocumentString<BoardFragment, unknown>;
export const MatchFragmentDoc = new TypedDocumentString(`
    fragment Match on Scoreboard {
  ...Board
  teams {
    winChance
  }
}
    fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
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
  ...Total
  away
  canWin
  addsToSeries
  scoreGiven
  noTap
  average
  maxScore
  strikeStreak
  currentFrame
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  name
  lane
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  ...Totals
  bowlers {
    ...Bowler
  }
  teams {
    startingLane
    addsToSeries
  }
  turn {
    frame
    lane
  }
  turns {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
  }
  undoTarget {
    bowlerNumber
    frame
    ball {
      mark
      split
    }
  }
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`, {"fragmentName":"Match"}) as unknown as TypedDocumentString<MatchFragment, unknown>;
export const GlanceFragmentDoc = new TypedDocumentString(`
    fragment Glance on Scoreboard {
  ...Totals
  date
  tags
  startedAt
  lastChange {
    at
  }
  turn {
    frame
  }
  turns {
    bowler {
      number
    }
  }
}
    fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
  }
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`, {"fragmentName":"Glance"}) as unknown as TypedDocumentString<GlanceFragment, unknown>;
export const ReportFragmentDoc = new TypedDocumentString(`
    fragment Report on Scoreboard {
  ...Board
  date
  tags
  bowlers {
    finished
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
    fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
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
  ...Total
  away
  canWin
  addsToSeries
  scoreGiven
  noTap
  average
  maxScore
  strikeStreak
  currentFrame
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  name
  lane
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  ...Totals
  bowlers {
    ...Bowler
  }
  teams {
    startingLane
    addsToSeries
  }
  turn {
    frame
    lane
  }
  turns {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
  }
  undoTarget {
    bowlerNumber
    frame
    ball {
      mark
      split
    }
  }
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`, {"fragmentName":"Report"}) as unknown as TypedDocumentString<ReportFragment, unknown>;
export const PlacingFragmentDoc = new TypedDocumentString(`
    fragment Placing on Placing {
  place
  name
  score
  games
  scores
}
    `, {"fragmentName":"Placing"}) as unknown as TypedDocumentString<PlacingFragment, unknown>;
export const LeagueRulesFragmentDoc = new TypedDocumentString(`
    fragment LeagueRules on LeagueRules {
  teamSize
  gamesPerMatch
  handicap {
    ...HandicapRule
  }
  gamesToEstablish
  blindPenalty
  vacancyScore
  points {
    teamGame
    teamSeries
    bowlerGame
    bowlerSeries
    absenteesFollowTeam
  }
  scoring
  noTap
}
    fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`, {"fragmentName":"LeagueRules"}) as unknown as TypedDocumentString<LeagueRulesFragment, unknown>;
export const LeagueNightFragmentDoc = new TypedDocumentString(`
    fragment LeagueNight on Night {
  date
  week
  makeUp
  status
  bowledOn
  adjusted
}
    `, {"fragmentName":"LeagueNight"}) as unknown as TypedDocumentString<LeagueNightFragment, unknown>;
export const LeagueOutlineFragmentDoc = new TypedDocumentString(`
    fragment LeagueOutline on League {
  id
  name
  voided
  rules {
    ...LeagueRules
  }
  teams {
    number
    name
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
  }
  nights {
    ...LeagueNight
  }
}
    fragment LeagueRules on LeagueRules {
  teamSize
  gamesPerMatch
  handicap {
    ...HandicapRule
  }
  gamesToEstablish
  blindPenalty
  vacancyScore
  points {
    teamGame
    teamSeries
    bowlerGame
    bowlerSeries
    absenteesFollowTeam
  }
  scoring
  noTap
}
fragment LeagueNight on Night {
  date
  week
  makeUp
  status
  bowledOn
  adjusted
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`, {"fragmentName":"LeagueOutline"}) as unknown as TypedDocumentString<LeagueOutlineFragment, unknown>;
export const ScheduledWeekFragmentDoc = new TypedDocumentString(`
    fragment ScheduledWeek on Week {
  number
  date
  followsStandings
  matches {
    teams
    lanes
    date
  }
}
    `, {"fragmentName":"ScheduledWeek"}) as unknown as TypedDocumentString<ScheduledWeekFragment, unknown>;
export const TeamHighsFragmentDoc = new TypedDocumentString(`
    fragment TeamHighs on Standing {
  name
  highGame
  highSeries
  highGameWithHandicap
  highSeriesWithHandicap
}
    `, {"fragmentName":"TeamHighs"}) as unknown as TypedDocumentString<TeamHighsFragment, unknown>;
export const LeagueAdjustmentFragmentDoc = new TypedDocumentString(`
    fragment LeagueAdjustment on Adjustment {
  week
  team
  won
  lost
  pins
  pinsWithHandicap
  note
}
    `, {"fragmentName":"LeagueAdjustment"}) as unknown as TypedDocumentString<LeagueAdjustmentFragment, unknown>;
export const LeagueStandingFragmentDoc = new TypedDocumentString(`
    fragment LeagueStanding on Standing {
  place
  team
  name
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
    `, {"fragmentName":"LeagueStanding"}) as unknown as TypedDocumentString<LeagueStandingFragment, unknown>;
export const LeagueMemberFragmentDoc = new TypedDocumentString(`
    fragment LeagueMember on Member {
  name
  team
  division
  enteringAverage
  carriedGames
  carriedPins
  games
  pins
  average
  handicapAverage
  handicap
  highGame
  highSeries
  highGameWithHandicap
  highSeriesWithHandicap
  points
}
    `, {"fragmentName":"LeagueMember"}) as unknown as TypedDocumentString<LeagueMemberFragment, unknown>;
export const LobbyLeagueFragmentDoc = new TypedDocumentString(`
    fragment LobbyLeague on League {
  id
  name
  voided
  nights {
    ...LeagueNight
  }
  teams {
    number
    name
    lastWeek
  }
  standings {
    place
    team
    name
    won
    lost
  }
}
    fragment LeagueNight on Night {
  date
  week
  makeUp
  status
  bowledOn
  adjusted
}`, {"fragmentName":"LobbyLeague"}) as unknown as TypedDocumentString<LobbyLeagueFragment, unknown>;
export const LobbyGameFragmentDoc = new TypedDocumentString(`
    fragment LobbyGame on Scoreboard {
  ...Totals
  turns {
    frame
  }
  teams {
    winChance
  }
}
    fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
  }
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`, {"fragmentName":"LobbyGame"}) as unknown as TypedDocumentString<LobbyGameFragment, unknown>;
export const ComparedScheduleFragmentDoc = new TypedDocumentString(`
    fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}
    `, {"fragmentName":"ComparedSchedule"}) as unknown as TypedDocumentString<ComparedScheduleFragment, unknown>;
export const SecretaryLeagueFragmentDoc = new TypedDocumentString(`
    fragment SecretaryLeague on League {
  id
  version
  name
  voided
  lanes
  latestWeek
  rules {
    ...LeagueRules
  }
  nights {
    ...LeagueNight
  }
  carriedThrough
  ...ComparedSchedule
}
    fragment LeagueRules on LeagueRules {
  teamSize
  gamesPerMatch
  handicap {
    ...HandicapRule
  }
  gamesToEstablish
  blindPenalty
  vacancyScore
  points {
    teamGame
    teamSeries
    bowlerGame
    bowlerSeries
    absenteesFollowTeam
  }
  scoring
  noTap
}
fragment LeagueNight on Night {
  date
  week
  makeUp
  status
  bowledOn
  adjusted
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}
fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}`, {"fragmentName":"SecretaryLeague"}) as unknown as TypedDocumentString<SecretaryLeagueFragment, unknown>;
export const ComparedFiguresFragmentDoc = new TypedDocumentString(`
    fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}
    `, {"fragmentName":"ComparedFigures"}) as unknown as TypedDocumentString<ComparedFiguresFragment, unknown>;
export const SecretaryFiguresFragmentDoc = new TypedDocumentString(`
    fragment SecretaryFigures on League {
  members(former: true) {
    carriedGames
    carriedPins
  }
  ...ComparedFigures
}
    fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}`, {"fragmentName":"SecretaryFigures"}) as unknown as TypedDocumentString<SecretaryFiguresFragment, unknown>;
export const ResultFragmentDoc = new TypedDocumentString(`
    fragment Result on Match {
  date
  lanes
  status
  winners
  sides {
    team
    forfeited
    points
    scoresWithHandicap
    seriesWithHandicap
  }
}
    `, {"fragmentName":"Result"}) as unknown as TypedDocumentString<ResultFragment, unknown>;
export const RecapFragmentDoc = new TypedDocumentString(`
    fragment Recap on Match {
  ...Result
  version
  games {
    gameId
    finished
    winners
  }
  sides {
    scores
    series
    lines {
      position
      name
      role
      substitute
      upNext
      average
      provisional
      handicap
      handicapGiven
      absentScore
      scoreGiven
      preBowled
      scores
      series
      seriesWithHandicap
      points
    }
  }
}
    fragment Result on Match {
  date
  lanes
  status
  winners
  sides {
    team
    forfeited
    points
    scoresWithHandicap
    seriesWithHandicap
  }
}`, {"fragmentName":"Recap"}) as unknown as TypedDocumentString<RecapFragment, unknown>;
export const SecretaryWeekFragmentDoc = new TypedDocumentString(`
    fragment SecretaryWeek on WeekResults {
  number
  date
  matches {
    ...Recap
    sides {
      lineUp {
        position
        name
        role
        average
        handicap
        scores
      }
    }
  }
  adjustments {
    team
    won
    lost
    pins
    pinsWithHandicap
    note
  }
}
    fragment Result on Match {
  date
  lanes
  status
  winners
  sides {
    team
    forfeited
    points
    scoresWithHandicap
    seriesWithHandicap
  }
}
fragment Recap on Match {
  ...Result
  version
  games {
    gameId
    finished
    winners
  }
  sides {
    scores
    series
    lines {
      position
      name
      role
      substitute
      upNext
      average
      provisional
      handicap
      handicapGiven
      absentScore
      scoreGiven
      preBowled
      scores
      series
      seriesWithHandicap
      points
    }
  }
}`, {"fragmentName":"SecretaryWeek"}) as unknown as TypedDocumentString<SecretaryWeekFragment, unknown>;
export const ComparedLeagueFragmentDoc = new TypedDocumentString(`
    fragment ComparedLeague on League {
  ...ComparedSchedule
  ...ComparedFigures
}
    fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}
fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}`, {"fragmentName":"ComparedLeague"}) as unknown as TypedDocumentString<ComparedLeagueFragment, unknown>;
export const PreviewedFragmentDoc = new TypedDocumentString(`
    fragment Previewed on LeaguePayload {
  replayed
  league @include(if: $preview) {
    ...ComparedLeague
  }
}
    fragment ComparedLeague on League {
  ...ComparedSchedule
  ...ComparedFigures
}
fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}
fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}`, {"fragmentName":"Previewed"}) as unknown as TypedDocumentString<PreviewedFragment, unknown>;
export const SetUpSeasonFragmentDoc = new TypedDocumentString(`
    fragment SetUpSeason on League {
  id
  rules {
    ...LeagueRules
  }
  teams {
    name
    roster
    lastWeek
  }
  weeks {
    number
  }
  members {
    name
    team
    average
    enteringAverage
    division
  }
}
    fragment LeagueRules on LeagueRules {
  teamSize
  gamesPerMatch
  handicap {
    ...HandicapRule
  }
  gamesToEstablish
  blindPenalty
  vacancyScore
  points {
    teamGame
    teamSeries
    bowlerGame
    bowlerSeries
    absenteesFollowTeam
  }
  scoring
  noTap
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`, {"fragmentName":"SetUpSeason"}) as unknown as TypedDocumentString<SetUpSeasonFragment, unknown>;
export const ProfileDocument = new TypedDocumentString(`
    query Profile($name: String!, $tag: String, $from: Date, $to: Date) {
  profile(name: $name, tag: $tag, from: $from, to: $to) {
    ...BowlerProfile
  }
}
    fragment BowlerProfile on Profile {
  name
  games
  gamesWithBalls
  gamesWithPins
  average
  highGame
  highSeries
  strikeRate
  spareRate
  singlePinSpareRate
  splitRate
  splitSpareRate
  firstBallAverage
  tags
  days(last: 2000) {
    date
    scores
  }
  leaves(first: 200) {
    pins
    split
    attempts
    converted
    pinsLost
  }
}`) as unknown as TypedDocumentString<ProfileQuery, ProfileQueryVariables>;
export const ResultsDocument = new TypedDocumentString(`
    query Results($name: String!, $tag: String, $from: Date, $to: Date, $after: String) {
  results(name: $name, tag: $tag, from: $from, to: $to, first: 15, after: $after) {
    nodes {
      date
      score
      tags
      gameId
      leagueId
      week
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ResultsQuery, ResultsQueryVariables>;
export const BowlersGamesDocument = new TypedDocumentString(`
    query BowlersGames($name: String!, $tag: String, $from: Date, $to: Date, $after: String) {
  games(
    bowlerName: $name
    tag: $tag
    from: $from
    to: $to
    first: 15
    after: $after
  ) {
    nodes {
      gameId
      date
      status
      voided
      rules {
        scoring
      }
      bowlers {
        name
        score
        finished
        noTap
        role
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<BowlersGamesQuery, BowlersGamesQueryVariables>;
export const CancelRequestDocument = new TypedDocumentString(`
    mutation CancelRequest($requestId: ID!) {
  cancelRequest(requestId: $requestId) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<CancelRequestMutation, CancelRequestMutationVariables>;
export const AccessDocument = new TypedDocumentString(`
    query Access($gameId: ID) {
  access(gameId: $gameId) {
    actor
    canChange
    canStart
    official
    lane
    leagueId
    hasToken
    private
    demo
  }
}
    `) as unknown as TypedDocumentString<AccessQuery, AccessQueryVariables>;
export const GamesDocument = new TypedDocumentString(`
    query Games($lane: ID, $search: String, $tag: String, $from: Date, $to: Date, $after: String) {
  games(
    lane: $lane
    search: $search
    tag: $tag
    from: $from
    to: $to
    first: 10
    after: $after
  ) {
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
  ...Totals
  date
  tags
  startedAt
  lastChange {
    at
  }
  turn {
    frame
  }
  turns {
    bowler {
      number
    }
  }
}
fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
  }
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`) as unknown as TypedDocumentString<GamesQuery, GamesQueryVariables>;
export const ClearLaneDocument = new TypedDocumentString(`
    mutation ClearLane($lane: ID!, $gameId: ID!, $expectedVersion: Int!, $requestId: ID) {
  clearLane(
    lane: $lane
    gameId: $gameId
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<ClearLaneMutation, ClearLaneMutationVariables>;
export const SeriesStartDocument = new TypedDocumentString(`
    query SeriesStart($gameId: ID!) {
  series(gameId: $gameId) {
    games {
      startedAt
    }
  }
}
    `) as unknown as TypedDocumentString<SeriesStartQuery, SeriesStartQueryVariables>;
export const DeskLeaguesDocument = new TypedDocumentString(`
    query DeskLeagues($after: String) {
  leagues(first: 10, after: $after) {
    nodes {
      id
      name
      firstDate
      lastDate
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<DeskLeaguesQuery, DeskLeaguesQueryVariables>;
export const WatchDisplayDocument = new TypedDocumentString(`
    subscription WatchDisplay($lane: ID!) {
  scoreboardUpdated(lane: $lane) {
    ...Match
  }
}
    fragment Match on Scoreboard {
  ...Board
  teams {
    winChance
  }
}
fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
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
  ...Total
  away
  canWin
  addsToSeries
  scoreGiven
  noTap
  average
  maxScore
  strikeStreak
  currentFrame
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  name
  lane
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  ...Totals
  bowlers {
    ...Bowler
  }
  teams {
    startingLane
    addsToSeries
  }
  turn {
    frame
    lane
  }
  turns {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
  }
  undoTarget {
    bowlerNumber
    frame
    ball {
      mark
      split
    }
  }
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`) as unknown as TypedDocumentString<WatchDisplaySubscription, WatchDisplaySubscriptionVariables>;
export const StartGameDocument = new TypedDocumentString(`
    mutation StartGame($lane: ID!, $secondLane: ID, $warmUp: Boolean, $bowlers: [BowlerInput!]!, $rules: RulesInput, $tags: [String!], $replacing: [ID!]!, $requestId: ID) {
  startGame(
    replacing: $replacing
    lane: $lane
    secondLane: $secondLane
    warmUp: $warmUp
    bowlers: $bowlers
    rules: $rules
    tags: $tags
    requestId: $requestId
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<StartGameMutation, StartGameMutationVariables>;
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
export const BowlerNamesDocument = new TypedDocumentString(`
    query BowlerNames($search: String!) {
  bowlerNames(search: $search, first: 8)
}
    `) as unknown as TypedDocumentString<BowlerNamesQuery, BowlerNamesQueryVariables>;
export const LanesDocument = new TypedDocumentString(`
    query Lanes {
  lanes {
    id
    scoreboard {
      gameId
    }
  }
}
    `) as unknown as TypedDocumentString<LanesQuery, LanesQueryVariables>;
export const CreateKeyDocument = new TypedDocumentString(`
    mutation CreateKey($gameId: ID, $lane: ID, $leagueId: ID, $centre: Boolean, $readOnly: Boolean!, $minutes: Int!) {
  createKey(
    gameId: $gameId
    lane: $lane
    leagueId: $leagueId
    centre: $centre
    readOnly: $readOnly
    expiresInMinutes: $minutes
  ) {
    key
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<CreateKeyMutation, CreateKeyMutationVariables>;
export const RevokeKeysDocument = new TypedDocumentString(`
    mutation RevokeKeys($gameId: ID, $lane: ID, $leagueId: ID, $centre: Boolean, $requestId: ID) {
  revokeKeys(
    gameId: $gameId
    lane: $lane
    leagueId: $leagueId
    centre: $centre
    requestId: $requestId
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<RevokeKeysMutation, RevokeKeysMutationVariables>;
export const AbandonGameDocument = new TypedDocumentString(`
    mutation AbandonGame($gameId: ID!, $expectedVersion: Int!, $requestId: ID) {
  abandonGame(
    gameId: $gameId
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<AbandonGameMutation, AbandonGameMutationVariables>;
export const NextGameDocument = new TypedDocumentString(`
    mutation NextGame($gameId: ID!, $bowlerNumbers: [Int!], $handicaps: [Int!], $rules: RulesInput, $toLane: ID, $toSecondLane: ID, $replacing: [ID!], $expectedVersion: Int!, $requestId: ID) {
  nextGame(
    gameId: $gameId
    bowlerNumbers: $bowlerNumbers
    handicaps: $handicaps
    rules: $rules
    toLane: $toLane
    toSecondLane: $toSecondLane
    replacing: $replacing
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<NextGameMutation, NextGameMutationVariables>;
export const MoveGameDocument = new TypedDocumentString(`
    mutation MoveGame($gameId: ID!, $fromLane: ID, $toLane: ID!, $toSecondLane: ID, $replacing: [ID!], $expectedVersion: Int, $requestId: ID) {
  moveGame(
    gameId: $gameId
    fromLane: $fromLane
    toLane: $toLane
    toSecondLane: $toSecondLane
    replacing: $replacing
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<MoveGameMutation, MoveGameMutationVariables>;
export const UpdateGameDocument = new TypedDocumentString(`
    mutation UpdateGame($gameId: ID!, $date: Date, $tags: [String!], $voided: Boolean, $warmUp: Boolean, $expectedVersion: Int!, $requestId: ID) {
  updateGame(
    gameId: $gameId
    date: $date
    tags: $tags
    voided: $voided
    warmUp: $warmUp
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<UpdateGameMutation, UpdateGameMutationVariables>;
export const RecordGameDocument = new TypedDocumentString(`
    mutation RecordGame($date: Date!, $bowler: BowlerInput!, $tags: [String!], $requestId: ID) {
  recordGame(date: $date, bowlers: [$bowler], tags: $tags, requestId: $requestId) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<RecordGameMutation, RecordGameMutationVariables>;
export const UpdateBowlerDocument = new TypedDocumentString(`
    mutation UpdateBowler($gameId: ID!, $bowlerNumber: Int!, $name: String, $handicap: Int, $average: Int, $noTap: Int, $withdrawn: Boolean, $away: Boolean, $role: Role, $baker: [String!], $score: Int, $expectedVersion: Int!, $requestId: ID) {
  updateBowler(
    gameId: $gameId
    bowlerNumber: $bowlerNumber
    name: $name
    handicap: $handicap
    average: $average
    noTap: $noTap
    withdrawn: $withdrawn
    away: $away
    role: $role
    baker: $baker
    score: $score
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<UpdateBowlerMutation, UpdateBowlerMutationVariables>;
export const RenamePreviewDocument = new TypedDocumentString(`
    query RenamePreview($name: String!, $newName: String!) {
  renamePreview(name: $name, newName: $newName) {
    games
    leagues
    joins
    newName
  }
}
    `) as unknown as TypedDocumentString<RenamePreviewQuery, RenamePreviewQueryVariables>;
export const RenameBowlerDocument = new TypedDocumentString(`
    mutation RenameBowler($name: String!, $newName: String!, $requestId: ID) {
  renameBowler(name: $name, newName: $newName, requestId: $requestId) {
    more
  }
}
    `) as unknown as TypedDocumentString<RenameBowlerMutation, RenameBowlerMutationVariables>;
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
  ...Totals
  date
  tags
  startedAt
  lastChange {
    at
  }
  turn {
    frame
  }
  turns {
    bowler {
      number
    }
  }
}
fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
  }
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`) as unknown as TypedDocumentString<WatchLanesSubscription, WatchLanesSubscriptionVariables>;
export const WatchGameDocument = new TypedDocumentString(`
    subscription WatchGame($gameId: ID!) {
  scoreboardUpdated(gameId: $gameId) {
    ...Report
  }
}
    fragment Report on Scoreboard {
  ...Board
  date
  tags
  bowlers {
    finished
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
fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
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
  ...Total
  away
  canWin
  addsToSeries
  scoreGiven
  noTap
  average
  maxScore
  strikeStreak
  currentFrame
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  name
  lane
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  ...Totals
  bowlers {
    ...Bowler
  }
  teams {
    startingLane
    addsToSeries
  }
  turn {
    frame
    lane
  }
  turns {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
  }
  undoTarget {
    bowlerNumber
    frame
    ball {
      mark
      split
    }
  }
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`) as unknown as TypedDocumentString<WatchGameSubscription, WatchGameSubscriptionVariables>;
export const PastDocument = new TypedDocumentString(`
    query Past($gameId: ID!, $version: Int!) {
  scoreboardAt(gameId: $gameId, version: $version) {
    ...Report
  }
}
    fragment Report on Scoreboard {
  ...Board
  date
  tags
  bowlers {
    finished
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
fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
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
  ...Total
  away
  canWin
  addsToSeries
  scoreGiven
  noTap
  average
  maxScore
  strikeStreak
  currentFrame
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  name
  lane
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  ...Totals
  bowlers {
    ...Bowler
  }
  teams {
    startingLane
    addsToSeries
  }
  turn {
    frame
    lane
  }
  turns {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
  }
  undoTarget {
    bowlerNumber
    frame
    ball {
      mark
      split
    }
  }
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`) as unknown as TypedDocumentString<PastQuery, PastQueryVariables>;
export const ChancesDocument = new TypedDocumentString(`
    query Chances($gameId: ID!, $version: Int!) {
  scoreboardAt(gameId: $gameId, version: $version) {
    teams {
      name
      winChanceByFrame
    }
    bowlers {
      number
      winChanceByFrame
    }
  }
}
    `) as unknown as TypedDocumentString<ChancesQuery, ChancesQueryVariables>;
export const HistoryDocument = new TypedDocumentString(`
    query History($gameId: ID!, $afterVersion: Int!) {
  history(gameId: $gameId, afterVersion: $afterVersion, first: 8) {
    version
    at
    summary
    renamed {
      from
      to
    }
  }
}
    `) as unknown as TypedDocumentString<HistoryQuery, HistoryQueryVariables>;
export const StartDocument = new TypedDocumentString(`
    mutation Start {
  startGame {
    scoreboard {
      gameId
      status
    }
  }
}
    `) as unknown as TypedDocumentString<StartMutation, StartMutationVariables>;
export const BowlDocument = new TypedDocumentString(`
    mutation Bowl($gameId: ID!) {
  roll(gameId: $gameId, mark: "Strike") {
    scoreboard {
      bowlers {
        name
        score
        notation
      }
      turn {
        frame
        ball
        allowedMarks
      }
    }
  }
}
    `) as unknown as TypedDocumentString<BowlMutation, BowlMutationVariables>;
export const TableDocument = new TypedDocumentString(`
    query Table($gameId: ID!) {
  scoreboard(gameId: $gameId) {
    bowlers {
      name
      table
    }
  }
}
    `) as unknown as TypedDocumentString<TableQuery, TableQueryVariables>;
export const WatchDocument = new TypedDocumentString(`
    subscription Watch($gameId: ID!) {
  scoreboardUpdated(gameId: $gameId) {
    version
    updatedFrames {
      number
      marks
      runningTotal
    }
  }
}
    `) as unknown as TypedDocumentString<WatchSubscription, WatchSubscriptionVariables>;
export const GameEventsDocument = new TypedDocumentString(`
    subscription GameEvents($gameId: ID!) {
  eventAdded(gameId: $gameId, fromStart: true) {
    gameId
    at
    requestId
    data
  }
}
    `) as unknown as TypedDocumentString<GameEventsSubscription, GameEventsSubscriptionVariables>;
export const RollDocument = new TypedDocumentString(`
    mutation Roll($gameId: ID!, $bowlerNumber: Int, $pins: Int, $mark: String, $standing: [Int!], $expectedTurn: TurnInput!, $requestId: ID) {
  roll(
    gameId: $gameId
    bowlerNumber: $bowlerNumber
    pins: $pins
    mark: $mark
    standing: $standing
    expectedTurn: $expectedTurn
    requestId: $requestId
  ) {
    change {
      kind
    }
  }
}
    `) as unknown as TypedDocumentString<RollMutation, RollMutationVariables>;
export const UndoDocument = new TypedDocumentString(`
    mutation Undo($gameId: ID!, $expectedVersion: Int!, $requestId: ID) {
  undo(gameId: $gameId, expectedVersion: $expectedVersion, requestId: $requestId) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<UndoMutation, UndoMutationVariables>;
export const AddBowlerDocument = new TypedDocumentString(`
    mutation AddBowler($gameId: ID!, $bowler: BowlerInput!, $bowlerNumber: Int, $expectedVersion: Int!, $requestId: ID) {
  addBowler(
    gameId: $gameId
    bowler: $bowler
    bowlerNumber: $bowlerNumber
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<AddBowlerMutation, AddBowlerMutationVariables>;
export const SubstitutesDocument = new TypedDocumentString(`
    query Substitutes($leagueId: ID!) {
  league(id: $leagueId) {
    nights {
      ...LeagueNight
    }
    members {
      name
      team
    }
  }
}
    fragment LeagueNight on Night {
  date
  week
  makeUp
  status
  bowledOn
  adjusted
}`) as unknown as TypedDocumentString<SubstitutesQuery, SubstitutesQueryVariables>;
export const WatchLeaderboardDocument = new TypedDocumentString(`
    subscription WatchLeaderboard($tag: String, $from: Date, $to: Date, $by: Ranking!, $handicap: Boolean!, $first: Int!) {
  leaderboardUpdated(
    tag: $tag
    from: $from
    to: $to
    by: $by
    handicap: $handicap
    first: $first
  ) {
    ...Placing
  }
}
    fragment Placing on Placing {
  place
  name
  score
  games
  scores
}`) as unknown as TypedDocumentString<WatchLeaderboardSubscription, WatchLeaderboardSubscriptionVariables>;
export const LeaguePageDocument = new TypedDocumentString(`
    subscription LeaguePage($id: ID!) {
  leagueUpdated(id: $id) {
    ...LeagueOutline
  }
}
    fragment LeagueRules on LeagueRules {
  teamSize
  gamesPerMatch
  handicap {
    ...HandicapRule
  }
  gamesToEstablish
  blindPenalty
  vacancyScore
  points {
    teamGame
    teamSeries
    bowlerGame
    bowlerSeries
    absenteesFollowTeam
  }
  scoring
  noTap
}
fragment LeagueOutline on League {
  id
  name
  voided
  rules {
    ...LeagueRules
  }
  teams {
    number
    name
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
  }
  nights {
    ...LeagueNight
  }
}
fragment LeagueNight on Night {
  date
  week
  makeUp
  status
  bowledOn
  adjusted
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`) as unknown as TypedDocumentString<LeaguePageSubscription, LeaguePageSubscriptionVariables>;
export const LeagueSheetDocument = new TypedDocumentString(`
    subscription LeagueSheet($id: ID!, $from: Int, $through: Int) {
  leagueUpdated(id: $id) {
    standings(fromWeek: $from, throughWeek: $through) {
      ...LeagueStanding
    }
    teamHighs: standings(throughWeek: $through) {
      ...TeamHighs
    }
    members(throughWeek: $through) {
      ...LeagueMember
    }
  }
}
    fragment TeamHighs on Standing {
  name
  highGame
  highSeries
  highGameWithHandicap
  highSeriesWithHandicap
}
fragment LeagueStanding on Standing {
  place
  team
  name
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment LeagueMember on Member {
  name
  team
  division
  enteringAverage
  carriedGames
  carriedPins
  games
  pins
  average
  handicapAverage
  handicap
  highGame
  highSeries
  highGameWithHandicap
  highSeriesWithHandicap
  points
}`) as unknown as TypedDocumentString<LeagueSheetSubscription, LeagueSheetSubscriptionVariables>;
export const LeagueBowlersDocument = new TypedDocumentString(`
    subscription LeagueBowlers($id: ID!, $through: Int) {
  leagueUpdated(id: $id) {
    members(throughWeek: $through) {
      ...LeagueMember
    }
  }
}
    fragment LeagueMember on Member {
  name
  team
  division
  enteringAverage
  carriedGames
  carriedPins
  games
  pins
  average
  handicapAverage
  handicap
  highGame
  highSeries
  highGameWithHandicap
  highSeriesWithHandicap
  points
}`) as unknown as TypedDocumentString<LeagueBowlersSubscription, LeagueBowlersSubscriptionVariables>;
export const LeagueResultsDocument = new TypedDocumentString(`
    subscription LeagueResults($id: ID!, $week: Int!) {
  leagueUpdated(id: $id) {
    week(number: $week) {
      number
      matches {
        ...Result
      }
    }
  }
}
    fragment Result on Match {
  date
  lanes
  status
  winners
  sides {
    team
    forfeited
    points
    scoresWithHandicap
    seriesWithHandicap
  }
}`) as unknown as TypedDocumentString<LeagueResultsSubscription, LeagueResultsSubscriptionVariables>;
export const LeagueAdjustmentsDocument = new TypedDocumentString(`
    subscription LeagueAdjustments($id: ID!) {
  leagueUpdated(id: $id) {
    adjustments {
      ...LeagueAdjustment
    }
  }
}
    fragment LeagueAdjustment on Adjustment {
  week
  team
  won
  lost
  pins
  pinsWithHandicap
  note
}`) as unknown as TypedDocumentString<LeagueAdjustmentsSubscription, LeagueAdjustmentsSubscriptionVariables>;
export const LeagueScheduleDocument = new TypedDocumentString(`
    subscription LeagueSchedule($id: ID!) {
  leagueUpdated(id: $id) {
    weeks {
      ...ScheduledWeek
    }
  }
}
    fragment ScheduledWeek on Week {
  number
  date
  followsStandings
  matches {
    teams
    lanes
    date
  }
}`) as unknown as TypedDocumentString<LeagueScheduleSubscription, LeagueScheduleSubscriptionVariables>;
export const LobbyStandingsDocument = new TypedDocumentString(`
    subscription LobbyStandings($id: ID!) {
  leagueUpdated(id: $id) {
    ...LobbyLeague
  }
}
    fragment LobbyLeague on League {
  id
  name
  voided
  nights {
    ...LeagueNight
  }
  teams {
    number
    name
    lastWeek
  }
  standings {
    place
    team
    name
    won
    lost
  }
}
fragment LeagueNight on Night {
  date
  week
  makeUp
  status
  bowledOn
  adjusted
}`) as unknown as TypedDocumentString<LobbyStandingsSubscription, LobbyStandingsSubscriptionVariables>;
export const LobbyScoreDocument = new TypedDocumentString(`
    subscription LobbyScore($gameId: ID!) {
  scoreboardUpdated(gameId: $gameId) {
    ...LobbyGame
  }
}
    fragment LobbyGame on Scoreboard {
  ...Totals
  turns {
    frame
  }
  teams {
    winChance
  }
}
fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
  }
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`) as unknown as TypedDocumentString<LobbyScoreSubscription, LobbyScoreSubscriptionVariables>;
export const WatchLaneDocument = new TypedDocumentString(`
    subscription WatchLane($lane: ID!) {
  scoreboardUpdated(lane: $lane) {
    ...Board
  }
}
    fragment Total on Bowler {
  number
  name
  baker
  team
  position
  role
  withdrawn
  score
  leagueScore
  handicap
  scoreWithHandicap
}
fragment Totals on Scoreboard {
  gameId
  version
  lane
  lanes
  status
  voided
  warmUp
  gameNumber
  match {
    leagueId
    week
    teams
    game
  }
  rules {
    scoring
    noTap
    handicap {
      ...HandicapRule
    }
  }
  bowlers {
    ...Total
  }
  teams {
    name
    number
    canWin
    score
    handicap
    scoreWithHandicap
  }
  outcome {
    bowlerNumbers
    teams
    score
    contested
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
  ...Total
  away
  canWin
  addsToSeries
  scoreGiven
  noTap
  average
  maxScore
  strikeStreak
  currentFrame
  frames {
    ...Frame
  }
}
fragment Turn on Turn {
  bowler {
    number
    name
  }
  name
  lane
  frame
  ball
  pinsStanding
  standing
  allowedMarks
}
fragment Board on Scoreboard {
  ...Totals
  bowlers {
    ...Bowler
  }
  teams {
    startingLane
    addsToSeries
  }
  turn {
    frame
    lane
  }
  turns {
    ...Turn
  }
  lastChange {
    kind
    bowlerNumber
  }
  undoTarget {
    bowlerNumber
    frame
    ball {
      mark
      split
    }
  }
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}`) as unknown as TypedDocumentString<WatchLaneSubscription, WatchLaneSubscriptionVariables>;
export const WatchVersionDocument = new TypedDocumentString(`
    subscription WatchVersion($lane: ID, $gameId: ID) {
  scoreboardUpdated(lane: $lane, gameId: $gameId) {
    gameId
    version
  }
}
    `) as unknown as TypedDocumentString<WatchVersionSubscription, WatchVersionSubscriptionVariables>;
export const WatchSeriesDocument = new TypedDocumentString(`
    subscription WatchSeries($gameId: ID!) {
  seriesUpdated(gameId: $gameId) {
    games {
      gameId
      rules {
        noTap
      }
      bowlers {
        number
        name
        baker
        average
        handicap
        noTap
      }
    }
    bowlers(without: $gameId) {
      number
      scoreWithHandicap
    }
    teams(without: $gameId) {
      name
      scoreWithHandicap
    }
  }
}
    `) as unknown as TypedDocumentString<WatchSeriesSubscription, WatchSeriesSubscriptionVariables>;
export const WatchWeekDocument = new TypedDocumentString(`
    subscription WatchWeek($id: ID!, $week: Int!, $team: Int) {
  leagueUpdated(id: $id) {
    id
    name
    voided
    rules {
      gamesPerMatch
    }
    week(number: $week) {
      number
      date
      matches(team: $team) {
        ...Recap
      }
    }
  }
}
    fragment Result on Match {
  date
  lanes
  status
  winners
  sides {
    team
    forfeited
    points
    scoresWithHandicap
    seriesWithHandicap
  }
}
fragment Recap on Match {
  ...Result
  version
  games {
    gameId
    finished
    winners
  }
  sides {
    scores
    series
    lines {
      position
      name
      role
      substitute
      upNext
      average
      provisional
      handicap
      handicapGiven
      absentScore
      scoreGiven
      preBowled
      scores
      series
      seriesWithHandicap
      points
    }
  }
}`) as unknown as TypedDocumentString<WatchWeekSubscription, WatchWeekSubscriptionVariables>;
export const MovedToDocument = new TypedDocumentString(`
    query MovedTo($lane: ID!) {
  movedTo(lane: $lane)
}
    `) as unknown as TypedDocumentString<MovedToQuery, MovedToQueryVariables>;
export const SecretaryWatchFiguresDocument = new TypedDocumentString(`
    subscription SecretaryWatchFigures($id: ID!) {
  leagueUpdated(id: $id) {
    ...SecretaryFigures
  }
}
    fragment SecretaryFigures on League {
  members(former: true) {
    carriedGames
    carriedPins
  }
  ...ComparedFigures
}
fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}`) as unknown as TypedDocumentString<SecretaryWatchFiguresSubscription, SecretaryWatchFiguresSubscriptionVariables>;
export const SecretaryWatchWeekDocument = new TypedDocumentString(`
    subscription SecretaryWatchWeek($id: ID!, $week: Int!) {
  leagueUpdated(id: $id) {
    week(number: $week) {
      ...SecretaryWeek
    }
  }
}
    fragment Result on Match {
  date
  lanes
  status
  winners
  sides {
    team
    forfeited
    points
    scoresWithHandicap
    seriesWithHandicap
  }
}
fragment Recap on Match {
  ...Result
  version
  games {
    gameId
    finished
    winners
  }
  sides {
    scores
    series
    lines {
      position
      name
      role
      substitute
      upNext
      average
      provisional
      handicap
      handicapGiven
      absentScore
      scoreGiven
      preBowled
      scores
      series
      seriesWithHandicap
      points
    }
  }
}
fragment SecretaryWeek on WeekResults {
  number
  date
  matches {
    ...Recap
    sides {
      lineUp {
        position
        name
        role
        average
        handicap
        scores
      }
    }
  }
  adjustments {
    team
    won
    lost
    pins
    pinsWithHandicap
    note
  }
}`) as unknown as TypedDocumentString<SecretaryWatchWeekSubscription, SecretaryWatchWeekSubscriptionVariables>;
export const SecretaryWatchLeagueDocument = new TypedDocumentString(`
    subscription SecretaryWatchLeague($id: ID!) {
  leagueUpdated(id: $id) {
    ...SecretaryLeague
  }
}
    fragment LeagueRules on LeagueRules {
  teamSize
  gamesPerMatch
  handicap {
    ...HandicapRule
  }
  gamesToEstablish
  blindPenalty
  vacancyScore
  points {
    teamGame
    teamSeries
    bowlerGame
    bowlerSeries
    absenteesFollowTeam
  }
  scoring
  noTap
}
fragment LeagueNight on Night {
  date
  week
  makeUp
  status
  bowledOn
  adjusted
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}
fragment SecretaryLeague on League {
  id
  version
  name
  voided
  lanes
  latestWeek
  rules {
    ...LeagueRules
  }
  nights {
    ...LeagueNight
  }
  carriedThrough
  ...ComparedSchedule
}
fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}`) as unknown as TypedDocumentString<SecretaryWatchLeagueSubscription, SecretaryWatchLeagueSubscriptionVariables>;
export const PreviewDocument = new TypedDocumentString(`
    query Preview($leagueId: ID!, $week: Int!, $team: Int!, $lines: [LineInput!]!) {
  league(id: $leagueId) {
    preview(week: $week, team: $team, lines: $lines) {
      ...Recap
    }
  }
}
    fragment Result on Match {
  date
  lanes
  status
  winners
  sides {
    team
    forfeited
    points
    scoresWithHandicap
    seriesWithHandicap
  }
}
fragment Recap on Match {
  ...Result
  version
  games {
    gameId
    finished
    winners
  }
  sides {
    scores
    series
    lines {
      position
      name
      role
      substitute
      upNext
      average
      provisional
      handicap
      handicapGiven
      absentScore
      scoreGiven
      preBowled
      scores
      series
      seriesWithHandicap
      points
    }
  }
}`) as unknown as TypedDocumentString<PreviewQuery, PreviewQueryVariables>;
export const StartMatchDocument = new TypedDocumentString(`
    mutation StartMatch($leagueId: ID!, $week: Int!, $team: Int!, $lanes: [ID!], $warmUp: Boolean, $requestId: ID) {
  startMatch(
    leagueId: $leagueId
    week: $week
    team: $team
    lanes: $lanes
    warmUp: $warmUp
    requestId: $requestId
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<StartMatchMutation, StartMatchMutationVariables>;
export const RecordMatchDocument = new TypedDocumentString(`
    mutation RecordMatch($leagueId: ID!, $week: Int!, $team: Int!, $lines: [LineInput!]!, $expectedVersion: Int!, $requestId: ID) {
  recordMatch(
    leagueId: $leagueId
    week: $week
    team: $team
    lines: $lines
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<RecordMatchMutation, RecordMatchMutationVariables>;
export const UpdateLeagueDocument = new TypedDocumentString(`
    mutation UpdateLeague($leagueId: ID!, $name: String, $rules: LeagueRulesInput, $voided: Boolean, $expectedVersion: Int!, $requestId: ID) {
  updateLeague(
    leagueId: $leagueId
    name: $name
    rules: $rules
    voided: $voided
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<UpdateLeagueMutation, UpdateLeagueMutationVariables>;
export const SetLineUpDocument = new TypedDocumentString(`
    mutation SetLineUp($leagueId: ID!, $week: Int!, $team: Int!, $lines: [LineInput!]!, $preview: Boolean!, $requestId: ID) {
  setLineUp(
    leagueId: $leagueId
    week: $week
    team: $team
    lines: $lines
    preview: $preview
    requestId: $requestId
  ) {
    replayed
    league @include(if: $preview) {
      week(number: $week) {
        matches(team: $team) {
          ...Recap
        }
      }
    }
  }
}
    fragment Result on Match {
  date
  lanes
  status
  winners
  sides {
    team
    forfeited
    points
    scoresWithHandicap
    seriesWithHandicap
  }
}
fragment Recap on Match {
  ...Result
  version
  games {
    gameId
    finished
    winners
  }
  sides {
    scores
    series
    lines {
      position
      name
      role
      substitute
      upNext
      average
      provisional
      handicap
      handicapGiven
      absentScore
      scoreGiven
      preBowled
      scores
      series
      seriesWithHandicap
      points
    }
  }
}`) as unknown as TypedDocumentString<SetLineUpMutation, SetLineUpMutationVariables>;
export const AddTeamDocument = new TypedDocumentString(`
    mutation AddTeam($leagueId: ID!, $team: TeamInput!, $firstWeek: Int!, $preview: Boolean!, $expectedVersion: Int, $requestId: ID) {
  change: addTeam(
    leagueId: $leagueId
    team: $team
    firstWeek: $firstWeek
    preview: $preview
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    ...Previewed
  }
}
    fragment ComparedLeague on League {
  ...ComparedSchedule
  ...ComparedFigures
}
fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}
fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}
fragment Previewed on LeaguePayload {
  replayed
  league @include(if: $preview) {
    ...ComparedLeague
  }
}`) as unknown as TypedDocumentString<AddTeamMutation, AddTeamMutationVariables>;
export const UpdateTeamDocument = new TypedDocumentString(`
    mutation UpdateTeam($leagueId: ID!, $team: Int!, $name: String, $roster: [MemberInput!], $lastWeek: Int, $preview: Boolean!, $expectedVersion: Int, $requestId: ID) {
  change: updateTeam(
    leagueId: $leagueId
    team: $team
    name: $name
    roster: $roster
    lastWeek: $lastWeek
    preview: $preview
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    ...Previewed
  }
}
    fragment ComparedLeague on League {
  ...ComparedSchedule
  ...ComparedFigures
}
fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}
fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}
fragment Previewed on LeaguePayload {
  replayed
  league @include(if: $preview) {
    ...ComparedLeague
  }
}`) as unknown as TypedDocumentString<UpdateTeamMutation, UpdateTeamMutationVariables>;
export const UpdateMemberDocument = new TypedDocumentString(`
    mutation UpdateMember($leagueId: ID!, $name: String!, $newName: String, $average: Int, $clearAverage: Boolean, $division: String, $carried: CarriedInput, $preview: Boolean!, $expectedVersion: Int, $requestId: ID) {
  change: updateMember(
    leagueId: $leagueId
    name: $name
    newName: $newName
    average: $average
    clearAverage: $clearAverage
    division: $division
    carried: $carried
    preview: $preview
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    ...Previewed
  }
}
    fragment ComparedLeague on League {
  ...ComparedSchedule
  ...ComparedFigures
}
fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}
fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}
fragment Previewed on LeaguePayload {
  replayed
  league @include(if: $preview) {
    ...ComparedLeague
  }
}`) as unknown as TypedDocumentString<UpdateMemberMutation, UpdateMemberMutationVariables>;
export const UpdateScheduleDocument = new TypedDocumentString(`
    mutation UpdateSchedule($leagueId: ID!, $fromWeek: Int!, $weeks: [WeekInput!]!, $lanes: [ID!], $preview: Boolean!, $expectedVersion: Int, $requestId: ID) {
  change: updateSchedule(
    leagueId: $leagueId
    fromWeek: $fromWeek
    weeks: $weeks
    lanes: $lanes
    preview: $preview
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    ...Previewed
  }
}
    fragment ComparedLeague on League {
  ...ComparedSchedule
  ...ComparedFigures
}
fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}
fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}
fragment Previewed on LeaguePayload {
  replayed
  league @include(if: $preview) {
    ...ComparedLeague
  }
}`) as unknown as TypedDocumentString<UpdateScheduleMutation, UpdateScheduleMutationVariables>;
export const UpdateWeekDocument = new TypedDocumentString(`
    mutation UpdateWeek($leagueId: ID!, $week: Int!, $date: Date, $matches: [PairingInput!], $idle: [Int!], $preview: Boolean!, $expectedVersion: Int, $requestId: ID) {
  change: updateWeek(
    leagueId: $leagueId
    week: $week
    date: $date
    matches: $matches
    idle: $idle
    preview: $preview
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    ...Previewed
  }
}
    fragment ComparedLeague on League {
  ...ComparedSchedule
  ...ComparedFigures
}
fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}
fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}
fragment Previewed on LeaguePayload {
  replayed
  league @include(if: $preview) {
    ...ComparedLeague
  }
}`) as unknown as TypedDocumentString<UpdateWeekMutation, UpdateWeekMutationVariables>;
export const UpdateMatchDocument = new TypedDocumentString(`
    mutation UpdateMatch($leagueId: ID!, $week: Int!, $team: Int!, $date: Date!, $preview: Boolean!, $expectedVersion: Int, $requestId: ID) {
  change: updateMatch(
    leagueId: $leagueId
    week: $week
    team: $team
    date: $date
    preview: $preview
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    ...Previewed
  }
}
    fragment ComparedLeague on League {
  ...ComparedSchedule
  ...ComparedFigures
}
fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}
fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}
fragment Previewed on LeaguePayload {
  replayed
  league @include(if: $preview) {
    ...ComparedLeague
  }
}`) as unknown as TypedDocumentString<UpdateMatchMutation, UpdateMatchMutationVariables>;
export const AdjustStandingDocument = new TypedDocumentString(`
    mutation AdjustStanding($leagueId: ID!, $week: Int!, $team: Int!, $won: Float!, $lost: Float!, $pins: Int!, $pinsWithHandicap: Int!, $note: String!, $preview: Boolean!, $expectedVersion: Int, $requestId: ID) {
  change: adjustStanding(
    leagueId: $leagueId
    week: $week
    team: $team
    won: $won
    lost: $lost
    pins: $pins
    pinsWithHandicap: $pinsWithHandicap
    note: $note
    preview: $preview
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    ...Previewed
  }
}
    fragment ComparedLeague on League {
  ...ComparedSchedule
  ...ComparedFigures
}
fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}
fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}
fragment Previewed on LeaguePayload {
  replayed
  league @include(if: $preview) {
    ...ComparedLeague
  }
}`) as unknown as TypedDocumentString<AdjustStandingMutation, AdjustStandingMutationVariables>;
export const ForfeitMatchDocument = new TypedDocumentString(`
    mutation ForfeitMatch($leagueId: ID!, $week: Int!, $team: Int!, $forfeited: Boolean!, $preview: Boolean!, $expectedVersion: Int, $requestId: ID) {
  change: forfeitMatch(
    leagueId: $leagueId
    week: $week
    team: $team
    forfeited: $forfeited
    preview: $preview
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    ...Previewed
  }
}
    fragment ComparedLeague on League {
  ...ComparedSchedule
  ...ComparedFigures
}
fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}
fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}
fragment Previewed on LeaguePayload {
  replayed
  league @include(if: $preview) {
    ...ComparedLeague
  }
}`) as unknown as TypedDocumentString<ForfeitMatchMutation, ForfeitMatchMutationVariables>;
export const ReadCarriedStandingsDocument = new TypedDocumentString(`
    query ReadCarriedStandings($leagueId: ID!, $text: String!) {
  read: readCarriedStandings(leagueId: $leagueId, text: $text) {
    standings {
      team
      won
      lost
      pins
      pinsWithHandicap
    }
    missing
    notes
    leftOut
  }
}
    `) as unknown as TypedDocumentString<ReadCarriedStandingsQuery, ReadCarriedStandingsQueryVariables>;
export const ReadCarriedMembersDocument = new TypedDocumentString(`
    query ReadCarriedMembers($leagueId: ID!, $text: String!) {
  read: readCarriedMembers(leagueId: $leagueId, text: $text) {
    members {
      name
      isNew
      games
      pins
    }
    missing
    notes
    leftOut
  }
}
    `) as unknown as TypedDocumentString<ReadCarriedMembersQuery, ReadCarriedMembersQueryVariables>;
export const CarryInDocument = new TypedDocumentString(`
    mutation CarryIn($leagueId: ID!, $week: Int!, $standings: [CarriedStandingInput!]!, $members: [CarriedMemberInput!]!, $preview: Boolean!, $expectedVersion: Int, $requestId: ID) {
  change: carryIn(
    leagueId: $leagueId
    week: $week
    standings: $standings
    members: $members
    preview: $preview
    expectedVersion: $expectedVersion
    requestId: $requestId
  ) {
    ...Previewed
  }
}
    fragment ComparedLeague on League {
  ...ComparedSchedule
  ...ComparedFigures
}
fragment ComparedSchedule on League {
  teams {
    number
    name
    roster
    firstWeek
    lastWeek
  }
  weeks {
    number
    date
    positionWeek
    followsStandings
    idle
    matches {
      teams
      lanes
      date
      status
    }
  }
}
fragment ComparedFigures on League {
  standings {
    team
    place
    won
    lost
    pins
    pinsWithHandicap
  }
  members(former: true) {
    name
    team
    division
    enteringAverage
    games
    pins
    average
    handicap
  }
}
fragment Previewed on LeaguePayload {
  replayed
  league @include(if: $preview) {
    ...ComparedLeague
  }
}`) as unknown as TypedDocumentString<CarryInMutation, CarryInMutationVariables>;
export const SetUpOldSeasonDocument = new TypedDocumentString(`
    query SetUpOldSeason($id: ID!) {
  league(id: $id) {
    ...SetUpSeason
  }
}
    fragment LeagueRules on LeagueRules {
  teamSize
  gamesPerMatch
  handicap {
    ...HandicapRule
  }
  gamesToEstablish
  blindPenalty
  vacancyScore
  points {
    teamGame
    teamSeries
    bowlerGame
    bowlerSeries
    absenteesFollowTeam
  }
  scoring
  noTap
}
fragment HandicapRule on HandicapRule {
  base
  percent
  max
  negative
}
fragment SetUpSeason on League {
  id
  rules {
    ...LeagueRules
  }
  teams {
    name
    roster
    lastWeek
  }
  weeks {
    number
  }
  members {
    name
    team
    average
    enteringAverage
    division
  }
}`) as unknown as TypedDocumentString<SetUpOldSeasonQuery, SetUpOldSeasonQueryVariables>;
export const SetUpOldSeasonsDocument = new TypedDocumentString(`
    query SetUpOldSeasons {
  leagues(first: 100) {
    nodes {
      id
      name
      firstDate
    }
  }
}
    `) as unknown as TypedDocumentString<SetUpOldSeasonsQuery, SetUpOldSeasonsQueryVariables>;
export const CreateLeagueDocument = new TypedDocumentString(`
    mutation CreateLeague($name: String!, $rules: LeagueRulesInput!, $teams: [TeamInput!]!, $substitutes: [MemberInput!], $schedule: ScheduleInput!, $requestId: ID) {
  createLeague(
    name: $name
    rules: $rules
    teams: $teams
    substitutes: $substitutes
    schedule: $schedule
    requestId: $requestId
  ) {
    league {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<CreateLeagueMutation, CreateLeagueMutationVariables>;
export const ReadRostersDocument = new TypedDocumentString(`
    query ReadRosters($text: String!) {
  readRosters(text: $text) {
    teams {
      name
      roster {
        name
        average
        division
      }
    }
    substitutes {
      name
      average
      division
    }
    leftOut
  }
}
    `) as unknown as TypedDocumentString<ReadRostersQuery, ReadRostersQueryVariables>;