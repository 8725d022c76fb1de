import { keyOf } from '../game/names.js';
import { badInput } from '../rules/refusal.js';
import { remembered } from '../rules/remembered.js';
import type {
  Adjustment,
  HandHandicap,
  LeagueRules,
  MatchEntered,
  NamedLine,
  Pairing,
  Pinfall,
} from './events.js';

export const MAX_TEAMS = 64;
export const MAX_WEEKS = 60;
export const MAX_ROSTER = 20;
/** How many substitutes a new league may list. Any number may bowl. */
export const MAX_SUBSTITUTES = MAX_TEAMS * 10;
export const MAX_TEAM_SIZE = 6;
export const MAX_GAMES = 6;

/** What a league's own events add up to. It never changes, and holds no figure that can be worked out. */
export interface League {
  readonly kind: 'league';
  readonly id: string;
  readonly version: number;
  /** Where its first entry stands in the log. */
  readonly startPosition: number;
  readonly name: string;
  readonly voided: boolean;
  /** The last week that another program kept, if the season was taken over. */
  readonly carriedThrough?: number;
  readonly rules: LeagueRules;
  readonly teams: readonly Team[];
  /** The lanes that the schedule was last drawn on. */
  readonly lanes: readonly string[];
  readonly weeks: readonly Week[];
  /** By key: everyone who has been on a roster, or been given a new name or a figure. */
  readonly members: ReadonlyMap<string, Member>;
  readonly renames: readonly Rename[];
}

export interface Team {
  readonly number: number;
  readonly name: string;
  readonly roster: readonly string[];
  readonly firstWeek: number;
  /** `MAX_WEEKS` for a team that isn't leaving. */
  readonly lastWeek: number;
}

export interface Member {
  readonly key: string;
  readonly name: string;
  readonly enteringAverage: number | null;
  readonly division: string | null;
  /** What they bowled in this season before Pinfall kept it. */
  readonly carried?: Pinfall;
  /** Named as a substitute when the league was made, and so a member before they bowl. */
  readonly listed?: true;
}

/** `at` is a position in the log, here and below. */
export interface Rename {
  readonly from: string;
  readonly to: string;
  readonly at: number;
}

export interface Week {
  readonly number: number;
  readonly date: string;
  readonly positionWeek: boolean;
  /** The lanes that this week was drawn on. */
  readonly lanes: readonly string[];
  /** A position week's may be out of date: `fixedPairingsOf` says whether they hold. */
  readonly pairings: readonly Pairing[] | null;
  readonly setByHand: boolean;
  readonly ownDates: readonly { readonly teams: readonly number[]; readonly date: string }[];
  readonly lineUps: readonly LineUp[];
  readonly forfeits: readonly number[];
  readonly entered: readonly Entered[];
  readonly adjustments: readonly Adjustment[];
}

/** Where a team will differ from its usual line-up. */
interface LineUp {
  readonly team: number;
  readonly lines: readonly NamedLine[];
  readonly at: number;
}

/** A match that has been started or recorded. */
export interface Entered extends Pick<MatchEntered, 'teams' | 'seriesId' | 'games'> {
  readonly at: number;
  /** It was complete, and was then reopened. */
  readonly wasComplete?: true;
  /** The rosters when the match was first entered, so that a later change makes no one a substitute. */
  readonly rosters: { readonly teams: readonly Team[]; readonly at: number };
  readonly handicaps: readonly (HandHandicap & { readonly at: number })[];
}

/** Whom a name means now. One that was written down earlier follows the renames since. */
export function memberOf(league: League, written: string, at = Infinity): Member {
  const name = nameNow(league, written, at);
  const member = bySpelling(league.members).get(name);
  if (member) return member;
  const key = keyOf(name);
  return league.members.get(key) ?? newMember(key, name);
}

export function newMember(key: string, name: string): Member {
  return { key, name, enteringAverage: null, division: null };
}

// A season has thousands of names in it, nearly all spelt as on a roster, and a key is slow to make.
const bySpelling = remembered(
  (members: League['members']) =>
    new Map([...members.values()].map((member) => [member.name, member])),
);

/** A name that was written `at` a position in the log, after the renames since. */
export function nameNow({ renames }: League, written: string, at: number): string {
  let name = written;
  // `keyOf` is slow, and most names have had no rename since.
  let key: string | undefined;
  for (const rename of renames) {
    if (rename.at <= at) continue;
    key ??= keyOf(name);
    if (rename.from !== key) continue;
    name = rename.to;
    key = undefined;
  }
  return name;
}

export function teamIn<Each>({ teams }: { teams: readonly Each[] }, number: number): Each {
  const team = teams[number - 1];
  if (!team) {
    throw badInput(`There is no team ${number}. This league has teams 1 to ${teams.length}.`);
  }
  return team;
}

export function isInLeague({ firstWeek, lastWeek }: Team, week: number): boolean {
  return firstWeek <= week && week <= lastWeek;
}

/** The numbers of the teams that are in the league then, whether or not they have a match. */
export function teamsInWeek({ teams }: League, week: number): number[] {
  return teams.filter((team) => isInLeague(team, week)).map(({ number }) => number);
}

export function weekIn({ weeks }: League, number: number): Week {
  const week = weeks[number - 1];
  if (!week) {
    throw badInput(`There is no week ${number}. This league has weeks 1 to ${weeks.length}.`);
  }
  return week;
}

/** Whether any of a week's matches has been entered or forfeited. */
export function isUnderWay({ entered, forfeits }: Week): boolean {
  return entered.length + forfeits.length > 0;
}

export function enteredFor(week: Week, team: number | undefined): Entered | undefined {
  return week.entered.find(({ teams }) => teams.some((each) => each === team));
}

/** The lines of a team's line-up for a week, under the names that its members have now. */
export function lineUpFor(league: League, { lineUps }: Week, team: number): NamedLine[] {
  const { lines = [], at } = lineUps.find((each) => each.team === team) ?? {};
  return lines.map((line) =>
    line.role === 'VACANT' ? line : { ...line, name: memberOf(league, line.name, at).name },
  );
}

export function needUnvoided({ voided }: League): void {
  if (voided) {
    throw badInput('This league is voided. The desk must bring it back before it can change.');
  }
}

/** Such as "team 3 (Reds)". */
export function describeTeam(league: League, number: number): string {
  return `team ${number} (${teamIn(league, number).name})`;
}

/** The tag on a league's games, which is its name cut to fit. */
export function tagOf({ name }: Pick<League, 'name'>): string {
  return Array.from(name.normalize()).slice(0, 40).join('').trim();
}
