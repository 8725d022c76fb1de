import type { Role } from '../game/events.js';
import type { LeagueEvent, LeagueRules, NewTeam } from './events.js';
import type { RuleChanges } from './rules.js';
import type { Schedule } from './schedule.js';

export interface CreateLeague {
  readonly type: 'createLeague';
  readonly name: string;
  readonly rules: LeagueRules;
  readonly teams: readonly NewTeam[];
  readonly schedule: Schedule;
}

/** A line of a recap or a line-up, as it was given. */
export interface GivenLine {
  readonly team: number;
  readonly position: number;
  readonly name?: string;
  readonly role?: Role;
  readonly average?: number;
  readonly handicap?: number;
  readonly scores?: readonly (number | null)[];
}

export interface MatchAddress {
  readonly leagueId: string;
  readonly week: number;
  readonly team: number;
}

export interface StartMatch extends MatchAddress {
  readonly type: 'startMatch';
  readonly lines: readonly GivenLine[];
  readonly lanes?: readonly string[];
  readonly warmUp?: true;
}

type Asking<Type extends LeagueEvent['type']> = Omit<Extract<LeagueEvent, { type: Type }>, 'type'>;

/** A change to a league that touches no lane. */
export type LeagueCommand = { readonly leagueId: string } & (
  | { readonly type: 'updateLeague'; readonly name?: string; readonly rules?: RuleChanges }
  | ({ readonly type: 'updateTeam' } & Asking<'TeamUpdated'>)
  | ({ readonly type: 'updateMember' } & Asking<'MemberUpdated'>)
  | ({ readonly type: 'updateWeek' } & Asking<'WeekUpdated'>)
  | ({ readonly type: 'forfeitMatch' } & Asking<'ForfeitSet'>)
  | ({ readonly type: 'recordMatch'; readonly lines: readonly GivenLine[] } & MatchAddress)
);

export type LeaguesCommand = CreateLeague | StartMatch | LeagueCommand;
