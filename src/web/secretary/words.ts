// How the secretary's page names teams, matches and weeks.
import { weekAndDate } from '../scoreboard/match-words.js';
import { lanesIn } from '../scoreboard/words.js';
import { isolated } from '../ui/text.js';
import type { League, Match, Week } from './league.js';

export function teamName({ teams }: Pick<League, 'teams'>, team: number): string {
  return isolated(teams[team - 1]?.name ?? '');
}

/** Such as "Reds v Golds". */
export function pairingName(league: Pick<League, 'teams'>, teams: readonly number[]): string {
  const [first, second] = teams.map((team) => teamName(league, team));
  return second ? `${first} v ${second}` : `${first} (bye)`;
}

export function matchName({ league }: Week, { sides }: Match): string {
  return pairingName(
    league,
    sides.map(({ team }) => team),
  );
}

export function onLanes(match: { lanes: readonly string[] }): string {
  return match.lanes.length > 0 ? `on ${lanesIn(match)}` : 'with no lanes';
}

/** The weeks as a menu offers them. */
export function weekOptions(weeks: League['weeks']): [number, string][] {
  return weeks.map((week) => [
    week.number,
    `${weekAndDate(week)}${week.positionWeek ? ' · position week' : ''}`,
  ]);
}
