import { sameName } from '../../game/names.js';
import type {
  SecretaryFiguresFragment,
  SecretaryLeagueFragment,
  SecretaryWeekFragment,
} from '../client/generated.js';
import { weekAndDate } from '../scoreboard/match-words.js';
import { lanesIn } from '../scoreboard/words.js';
import { isolated } from '../ui/text.js';

export type League = SecretaryLeagueFragment & SecretaryFiguresFragment;
export type Match = SecretaryWeekFragment['matches'][number];
export type Side = Match['sides'][number];

/** One week of a league. */
export interface Night extends Pick<SecretaryWeekFragment, 'date' | 'matches' | 'adjustments'> {
  readonly league: League;
  readonly week: number;
}

export interface LeagueProps {
  readonly league: League;
  readonly onClose: () => void;
}

export interface MatchProps {
  readonly night: Night;
  readonly match: Match;
  readonly onClose: () => void;
}

export function teamName({ teams }: Pick<League, 'teams'>, team: number): string {
  return isolated(teams[team - 1]?.name ?? '');
}

/** Such as "Reds v Golds". */
export function pairingName(league: Pick<League, 'teams'>, teams: readonly number[]): string {
  const [first, second] = teams.map((team) => teamName(league, team));
  return second ? `${first} v ${second}` : `${first} (bye)`;
}

export function matchName({ league }: Night, { sides }: Match): string {
  return pairingName(
    league,
    sides.map(({ team }) => team),
  );
}

export function whereIs(match: { lanes: readonly string[] }): string {
  return match.lanes.length > 0 ? `on ${lanesIn(match)}` : 'with no lanes';
}

/** The weeks as a menu offers them. */
export function weekOptions(weeks: League['weeks']): [number, string][] {
  return weeks.map((week) => [
    week.number,
    `${weekAndDate(week)}${week.positionWeek ? ' · position week' : ''}`,
  ]);
}

/** The API knows a match by either of its teams. */
export function addressOf(
  { league, week }: Night,
  { sides }: Match,
): { leagueId: string; week: number; team: number } {
  return { leagueId: league.id, week, team: sides[0]?.team ?? 0 };
}

export function isCarriedIn({ league, week }: Night): boolean {
  return week <= (league.carriedThrough ?? 0);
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
