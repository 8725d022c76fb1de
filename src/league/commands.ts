import type { Role } from '../game/events.js';
import type { Adjustment, LeagueEvent, LeagueRules, NewTeam, Pairing, Signup } from './events.js';
import type { RuleChanges } from './rules.js';
import type { Schedule } from './schedule.js';

export interface CreateLeague {
  readonly type: 'createLeague';
  readonly name: string;
  readonly rules: LeagueRules;
  readonly teams: readonly NewTeam[];
  readonly substitutes?: readonly Signup[];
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

type FieldsOf<Type extends LeagueEvent['type']> = Omit<
  Extract<LeagueEvent, { type: Type }>,
  'type'
>;

export interface UpdateLeague {
  readonly name?: string;
  readonly rules?: RuleChanges;
  readonly voided?: boolean;
}

export interface AddTeam {
  readonly team: NewTeam;
  readonly firstWeek: number;
}

export type UpdateTeam = Omit<FieldsOf<'TeamUpdated'>, 'weeks'>;
export type UpdateMember = FieldsOf<'MemberUpdated'>;
export type CarryIn = FieldsOf<'SeasonCarriedIn'>;

export interface UpdateSchedule {
  readonly fromWeek: number;
  readonly weeks: readonly {
    readonly date: string;
    readonly positionWeek: boolean;
    readonly keepPairings?: true;
    readonly pairings?: readonly Pairing[];
  }[];
  readonly lanes?: readonly string[];
}

export interface UpdateWeek {
  readonly week: number;
  readonly date?: string;
  readonly pairings?: readonly Pairing[];
  readonly idle?: readonly number[];
}

export interface AdjustStanding {
  readonly week: number;
  readonly adjustment: Adjustment;
}

/** A change to a league that touches no lane. */
export type LeagueCommand = { readonly leagueId: string } & (
  | ({ readonly type: 'updateLeague' } & UpdateLeague)
  | ({ readonly type: 'addTeam' } & AddTeam)
  | ({ readonly type: 'updateTeam' } & UpdateTeam)
  | ({ readonly type: 'updateMember' } & UpdateMember)
  | ({ readonly type: 'carryIn' } & CarryIn)
  | ({ readonly type: 'updateSchedule' } & UpdateSchedule)
  | ({ readonly type: 'updateWeek' } & UpdateWeek)
  | ({ readonly type: 'adjustStanding' } & AdjustStanding)
  | ({ readonly type: 'updateMatch'; readonly date: string } & MatchAddress)
  | ({ readonly type: 'forfeitMatch'; readonly forfeited: boolean } & MatchAddress)
  | ({ readonly type: 'setLineUp'; readonly lines: readonly GivenLine[] } & MatchAddress)
  | ({ readonly type: 'recordMatch'; readonly lines: readonly GivenLine[] } & MatchAddress)
);

export type LeaguesCommand = CreateLeague | StartMatch | LeagueCommand;
