// The stored format. Old logs must keep opening, so add to these types but change nothing in them.
import type { Role, Rules } from '../game/events.js';

/** What each contest is worth. */
export interface Points {
  readonly teamGame: number;
  readonly teamSeries: number;
  readonly bowlerGame: number;
  readonly bowlerSeries: number;
}

export interface LeagueRules extends Rules {
  readonly teamSize: number;
  readonly gamesPerMatch: number;
  readonly gamesToEstablish: number;
  readonly blindPenalty: number;
  readonly vacancyScore: number;
  readonly points: Points;
}

/** A name, and any entering average that came with it. */
export interface Signup {
  readonly name: string;
  readonly average?: number;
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

/** Who took one position of one team in one game. */
export interface Slot {
  readonly team: number;
  readonly position: number;
  readonly name: string;
  readonly role: Role;
  /** A blind or vacancy has one only if it was given by hand. */
  readonly score?: number;
  /** They withdrew, so their pins count for the team but not as a game of theirs. */
  readonly unfinished?: true;
}

/** It holds for a name's whole match. Null drops an earlier one. */
export interface HandHandicap extends Omit<Slot, 'score' | 'unfinished'> {
  readonly handicap: number | null;
}

export interface LeagueCreated {
  readonly type: 'LeagueCreated';
  readonly name: string;
  readonly rules: LeagueRules;
  readonly teams: readonly NewTeam[];
  /** MemberSlot in pairs. */
  readonly lanes: readonly string[];
  readonly weeks: readonly PlannedWeek[];
}

/** It replaces whatever these teams had that week. */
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

export type LeagueEvent =
  | { readonly type: 'LeagueUpdated'; readonly name?: string; readonly rules?: LeagueRules }
  | ({ readonly type: 'TeamUpdated'; readonly team: number } & Partial<NewTeam>)
  | ({ readonly type: 'MemberUpdated'; readonly newName?: string } & Signup)
  | {
      readonly type: 'WeekUpdated';
      readonly week: number;
      readonly date?: string;
      readonly pairings?: readonly Pairing[];
    }
  | MatchEntered
  | { readonly type: 'MatchErased'; readonly week: number; readonly teams: readonly number[] }
  /** A match that was complete no longer is, for the first time. */
  | { readonly type: 'MatchReopened'; readonly week: number; readonly teams: readonly number[] }
  | {
      readonly type: 'ForfeitSet';
      readonly week: number;
      readonly team: number;
      readonly forfeited: boolean;
    }
  | { readonly type: 'HandicapSet'; readonly week: number; readonly given: HandHandicap };

const TYPES: Record<(LeagueCreated | LeagueEvent)['type'], true> = {
  LeagueCreated: true,
  LeagueUpdated: true,
  TeamUpdated: true,
  MemberUpdated: true,
  WeekUpdated: true,
  MatchEntered: true,
  MatchErased: true,
  MatchReopened: true,
  ForfeitSet: true,
  HandicapSet: true,
};

export function isOfALeague(event: {
  readonly type: string;
}): event is LeagueCreated | LeagueEvent {
  return Object.hasOwn(TYPES, event.type);
}
