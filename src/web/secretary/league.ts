// The league as the secretary's page has it, and what the page's parts ask of it.
import { sameName } from '../../game/names.js';
import type {
  SecretaryFiguresFragment,
  SecretaryLeagueFragment,
  SecretaryWeekFragment,
} from '../client/generated.js';

export type League = SecretaryLeagueFragment & SecretaryFiguresFragment;
export type Match = SecretaryWeekFragment['matches'][number];
export type Side = Match['sides'][number];

/** One week's matches and rulings, with the league that it is in. */
export interface Week extends SecretaryWeekFragment {
  readonly league: League;
}

export interface LeagueProps {
  readonly league: League;
  readonly onClose: () => void;
}

export interface MatchProps {
  readonly week: Week;
  readonly match: Match;
  readonly onClose: () => void;
}

/** The arguments that name a match in the API, which knows it by either of its teams. */
export function addressOf(
  { league, number }: Week,
  { sides }: Match,
): { leagueId: string; week: number; team: number } {
  return { leagueId: league.id, week: number, team: sides[0]?.team ?? 0 };
}

/** Whether the week was bowled in another program, before the season was taken over. */
export function isCarriedIn({ league, number }: Week): boolean {
  return number <= (league.carriedThrough ?? 0);
}

/** Whether the match was typed in from paper, and not bowled on the lanes. */
export function isRecorded({ games, sides }: Match): boolean {
  return games.length === 0 && sides.some(({ scores }) => scores.length > 0);
}

export function memberCalled(
  { members }: League,
  name: string,
): League['members'][number] | undefined {
  return members.find((member) => sameName(member.name, name));
}

export function matchOf({ matches }: Week, team: number): Match | undefined {
  return matches.find(({ sides }) => sides.some((side) => side.team === team));
}

/** The teams whose match in a week has begun or has a result. */
export function teamsUnderWay({ weeks }: League, number: number): number[] {
  const { matches = [] } = weeks[number - 1] ?? {};
  return matches.filter(({ status }) => status !== 'SCHEDULED').flatMap(({ teams }) => teams);
}
