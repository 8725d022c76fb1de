// The stored format. Old logs must keep opening, so add to these types but change nothing in them.
import type { Role, Rules } from '../game/events.js';

/** What each contest is worth. */
export interface Points {
  readonly teamGame: number;
  readonly teamSeries: number;
  readonly bowlerGame: number;
  readonly bowlerSeries: number;
  /** Where two blinds or vacancies meet, their points go as their teams' do. */
  readonly absenteesFollowTeam?: boolean;
}

export interface LeagueRules extends Rules {
  readonly teamSize: number;
  readonly gamesPerMatch: number;
  readonly gamesToEstablish: number;
  readonly blindPenalty: number;
  readonly vacancyScore: number;
  readonly points: Points;
}

/** A name, and any entering average or division that came with it. */
export interface Signup {
  readonly name: string;
  readonly average?: number;
  readonly division?: string;
}

export interface Pinfall {
  readonly games: number;
  readonly pins: number;
}

/** What someone bowled in this season before Pinfall kept it. */
export interface CarriedMember extends Pinfall {
  readonly name: string;
}

/** What is added to a team's standing in a week. */
export interface Adjustment {
  readonly team: number;
  readonly won: number;
  readonly lost: number;
  readonly pins: number;
  readonly pinsWithHandicap: number;
  readonly note: string;
}

export interface NewTeam {
  readonly name: string;
  readonly roster: readonly Signup[];
}

/** Two teams, or one that has a bye. */
export interface Pairing {
  readonly teams: readonly number[];
  readonly lanes: readonly string[];
}

export interface PlannedWeek {
  readonly date: string;
  /** Null for a position week, whose pairings follow the standings. */
  readonly pairings: readonly Pairing[] | null;
}

/** With no `pairings`, the week keeps those that it has. */
export interface RedrawnWeek extends Partial<PlannedWeek> {
  readonly date: string;
  readonly setByHand?: true;
}

export interface WeekPairings {
  readonly week: number;
  readonly pairings: readonly Pairing[];
}

/** Who took one position of one team in one game. */
export interface Slot {
  readonly team: number;
  readonly position: number;
  readonly name: string;
  readonly role: Role;
  /** A blind or vacancy has one only if it was given by hand. */
  readonly score?: number;
  /** The bowler withdrew, so their pins count for the team but not as a game of theirs. */
  readonly unfinished?: true;
}

/** A given line, with its name and role filled in. */
export interface NamedLine extends Omit<Slot, 'score' | 'unfinished'> {
  readonly average?: number;
  readonly handicap?: number;
  readonly scores?: readonly (number | null)[];
}

/** A handicap that was typed in. It holds for a name's whole match, and null drops an earlier one. */
export interface HandHandicap extends Omit<Slot, 'score' | 'unfinished'> {
  readonly handicap: number | null;
}

export interface LeagueCreated {
  readonly type: 'LeagueCreated';
  readonly name: string;
  readonly rules: LeagueRules;
  readonly teams: readonly NewTeam[];
  readonly substitutes?: readonly Signup[];
  /** Taken in pairs. */
  readonly lanes: readonly string[];
  readonly weeks: readonly PlannedWeek[];
}

/** A match is started or recorded, in place of whatever these teams had that week. */
export interface MatchEntered {
  readonly type: 'MatchEntered';
  readonly week: number;
  readonly teams: readonly number[];
  /** Its games on the lanes. Null for a match that was recorded from paper. */
  readonly seriesId: string | null;
  /** By game: every slot of a recorded match, or those bowled beforehand of one on the lanes. */
  readonly games: readonly (readonly Slot[])[];
  readonly handicaps: readonly HandHandicap[];
  /** Entering averages, for names that have none. */
  readonly signups: readonly Signup[];
}

/** Null takes an average or a division away. `carried` with 0 games takes away what was carried in. */
export interface MemberUpdated {
  readonly type: 'MemberUpdated';
  readonly name: string;
  readonly newName?: string;
  readonly average?: number | null;
  readonly division?: string | null;
  readonly carried?: Pinfall;
}

export type WeekEvent = { readonly week: number } & (
  | { readonly type: 'WeekUpdated'; readonly date?: string; readonly pairings?: readonly Pairing[] }
  /** A position week's pairings, which hold only while something rests on them. */
  | { readonly type: 'PairingsFrozen'; readonly pairings: readonly Pairing[] }
  | { readonly type: 'MatchDated'; readonly teams: readonly number[]; readonly date: string | null }
  | { readonly type: 'LineUpSet'; readonly team: number; readonly lines: readonly NamedLine[] }
  | MatchEntered
  | { readonly type: 'MatchErased'; readonly teams: readonly number[] }
  /** A match that was complete no longer is, for the first time. */
  | { readonly type: 'MatchReopened'; readonly teams: readonly number[] }
  | { readonly type: 'ForfeitSet'; readonly team: number; readonly forfeited: boolean }
  | { readonly type: 'HandicapSet'; readonly given: HandHandicap }
  | { readonly type: 'StandingAdjusted'; readonly adjustment: Adjustment }
);

export type LeagueEvent =
  | {
      readonly type: 'LeagueUpdated';
      readonly name?: string;
      readonly rules?: LeagueRules;
      readonly voided?: boolean;
    }
  | ({
      readonly type: 'TeamAdded';
      readonly firstWeek: number;
      readonly weeks: readonly WeekPairings[];
    } & NewTeam)
  | ({
      readonly type: 'TeamUpdated';
      readonly team: number;
      readonly lastWeek?: number;
      readonly weeks?: readonly WeekPairings[];
    } & Partial<NewTeam>)
  | MemberUpdated
  | {
      readonly type: 'SeasonCarriedIn';
      readonly week: number;
      readonly adjustments: readonly Adjustment[];
      readonly members: readonly CarriedMember[];
    }
  | {
      readonly type: 'ScheduleUpdated';
      readonly fromWeek: number;
      readonly lanes: readonly string[];
      readonly weeks: readonly RedrawnWeek[];
    }
  | WeekEvent;

const TYPES: Record<(LeagueCreated | LeagueEvent)['type'], true> = {
  LeagueCreated: true,
  LeagueUpdated: true,
  TeamAdded: true,
  TeamUpdated: true,
  MemberUpdated: true,
  SeasonCarriedIn: true,
  ScheduleUpdated: true,
  WeekUpdated: true,
  PairingsFrozen: true,
  MatchDated: true,
  LineUpSet: true,
  MatchEntered: true,
  MatchErased: true,
  MatchReopened: true,
  ForfeitSet: true,
  HandicapSet: true,
  StandingAdjusted: true,
};

export function isOfALeague(event: {
  readonly type: string;
}): event is LeagueCreated | LeagueEvent {
  return Object.hasOwn(TYPES, event.type);
}
