import { sameName } from '../../game/names.js';
import type { RecapFragment, SecretaryLeagueFragment } from '../client/generated.js';
import { isolated } from '../ui/text.js';

export type League = SecretaryLeagueFragment;
export type Match = RecapFragment;
export type Side = Match['sides'][number];

/** One week of a league. */
export interface Night {
  readonly league: League;
  readonly week: number;
  readonly matches: readonly Match[];
}

export interface MatchProps {
  readonly night: Night;
  readonly match: Match;
  readonly onClose: () => void;
}

export function teamName({ teams }: League, team: number): string {
  return isolated(teams[team - 1]?.name ?? '');
}

/** Such as "Reds v Golds". */
export function matchName({ league }: Night, { sides }: Match): string {
  const [first, second] = sides.map(({ team }) => teamName(league, team));
  return second ? `${first} v ${second}` : `${first} (bye)`;
}

/** The API knows a match by either of its teams. */
export function addressOf(
  { league, week }: Night,
  { sides }: Match,
): { leagueId: string; week: number; team: number } {
  return { leagueId: league.id, week, team: sides[0]?.team ?? 0 };
}

export function isRecorded({ games, sides }: Match): boolean {
  return games.length === 0 && sides.some(({ scores }) => scores.length > 0);
}

export function memberCalled(
  { members }: League,
  name: string,
): League['members'][number] | undefined {
  return members.find((member) => sameName(member.name, name));
}
