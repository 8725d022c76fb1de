import { keyOf } from '../game/names.js';
import { badInput } from '../rules/refusal.js';
import { remembered } from '../rules/remembered.js';
import type { HandHandicap, LeagueRules, MatchEntered, PlannedWeek } from './events.js';

export const MAX_TEAMS = 64;
export const MAX_WEEKS = 60;
export const MAX_ROSTER = 20;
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
  readonly rules: LeagueRules;
  readonly teams: readonly Team[];
  readonly lanes: readonly string[];
  readonly weeks: readonly Week[];
  /** By key: everyone who has been on a roster, been renamed or been given an entering average. */
  readonly members: ReadonlyMap<string, Member>;
  readonly renames: readonly Rename[];
}

export interface Team {
  readonly number: number;
  readonly name: string;
  readonly roster: readonly string[];
}

export interface Member {
  readonly key: string;
  readonly name: string;
  readonly enteringAverage: number | null;
}

/** `at` is a position in the log, here and below. */
export interface Rename {
  readonly from: string;
  readonly to: string;
  readonly at: number;
}

export interface Week extends PlannedWeek {
  readonly number: number;
  readonly positionWeek: boolean;
  readonly forfeits: readonly number[];
  readonly entered: readonly Entered[];
}

/** A match that has been started or recorded. */
export interface Entered extends Pick<MatchEntered, 'teams' | 'seriesId' | 'games'> {
  readonly at: number;
  /** It was complete, and was then reopened. */
  readonly wasComplete?: true;
  /** The teams as they were then, so that a later roster makes no one a substitute. */
  readonly teamsThen: readonly Team[];
  readonly handicaps: readonly (HandHandicap & { readonly at: number })[];
}

/** Whom a name means now. One that was written down earlier follows the renames since. */
export function memberOf(league: League, written: string, at = Infinity): Member {
  const name = nameNow(league, written, at);
  const member = bySpelling(league.members).get(name);
  if (member) return member;
  const key = keyOf(name);
  return league.members.get(key) ?? { key, name, enteringAverage: null };
}

// A season has thousands of names in it, nearly all spelt as on a roster, and a key is slow to make.
const bySpelling = remembered(
  (members: League['members']) =>
    new Map([...members.values()].map((member) => [member.name, member])),
);

export function nameNow({ renames }: League, written: string, at: number): string {
  let [name, key] = [written, ''];
  for (const rename of renames) {
    if (rename.at > at && rename.from === (key ||= keyOf(name))) [name, key] = [rename.to, ''];
  }
  return name;
}

export function teamIn({ teams }: Pick<League, 'teams'>, number: number): Team {
  const team = teams[number - 1];
  if (!team) {
    throw badInput(`There is no team ${number}. This league has teams 1 to ${teams.length}.`);
  }
  return team;
}

export function weekIn({ weeks }: League, number: number): Week {
  const week = weeks[number - 1];
  if (!week) {
    throw badInput(`There is no week ${number}. This league has weeks 1 to ${weeks.length}.`);
  }
  return week;
}

export function enteredFor(week: Week, team: number | undefined): Entered | undefined {
  return week.entered.find(({ teams }) => teams.some((each) => each === team));
}

/** Such as "team 3 (Reds)". */
export function describeTeam(league: League, number: number): string {
  return `team ${number} (${teamIn(league, number).name})`;
}

/** The tag of its games, which is its name cut to fit. */
export function tagOf({ name }: Pick<League, 'name'>): string {
  return Array.from(name.normalize()).slice(0, 40).join('').trim();
}
