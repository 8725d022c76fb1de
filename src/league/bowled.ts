import type { Pairing, Slot } from './events.js';
import {
  enteredFor,
  memberOf,
  teamIn,
  type Entered,
  type League,
  type Member,
  type Week,
} from './league.js';
import type { MatchGame, Season } from './season.js';

export const VACANT = 'Vacant';

export type MatchStatus = 'SCHEDULED' | 'BEGUN' | 'COMPLETE';

/** What one match has bowled so far, whether on the lanes or on paper. */
export interface Bowled extends Pairing {
  readonly status: MatchStatus;
  /** Absent while it is SCHEDULED, even if a series of abandoned games could still be taken up. */
  readonly entered?: Entered;
  /** Those that count, and the one in progress. */
  readonly games: readonly MatchGame[];
  readonly finished: readonly (readonly MemberSlot[])[];
  /** The game in progress, or the usual line-ups of a match that hasn't begun. */
  readonly upNext: readonly MemberSlot[];
}

export interface MemberSlot {
  readonly slot: Slot;
  readonly member: Member;
}

export function bowledIn({ league, games }: Season, week: Week, { teams, lanes }: Pairing): Bowled {
  const entered = enteredFor(week, teams[0]);
  const { counting, playing } = gamesOf(league, entered, games.get(week.number) ?? []);
  const onLanes = [...counting, ...playing];
  const bowling = teams.filter((team) => !week.forfeits.includes(team));
  const withMembers = (slots: readonly Slot[], at?: number): MemberSlot[] =>
    slots.map((slot) => ({ slot, member: memberIn(league, slot, at) }));

  if (entered?.seriesId === null) {
    const finished = entered.games.map((slots) => withMembers(slots, entered.at));
    return { teams, lanes, status: 'COMPLETE', entered, games: [], finished, upNext: [] };
  }
  const isComplete = bowling.length === 0 || counting.length === league.rules.gamesPerMatch;
  if (onLanes.length === 0) {
    const upNext = withMembers(bowling.flatMap((team) => usualLineUp(league, team)));
    return {
      teams,
      lanes,
      status: isComplete ? 'COMPLETE' : 'SCHEDULED',
      games: [],
      finished: [],
      upNext,
    };
  }
  return {
    teams,
    lanes: onLanes.at(-1)?.lanes ?? lanes,
    status: isComplete ? 'COMPLETE' : 'BEGUN',
    entered,
    games: onLanes,
    finished: counting.map((game) => withMembers(game.slots, game.startPosition)),
    upNext: isComplete
      ? []
      : playing.flatMap((game) => withMembers(game.slots, game.startPosition)),
  };
}

/** A match's games are the first of its series that are neither abandoned nor voided. */
function gamesOf(
  { rules }: League,
  entered: Entered | undefined,
  games: readonly MatchGame[],
): Record<'counting' | 'playing', MatchGame[]> {
  const series = games
    .filter(({ seriesId }) => seriesId === entered?.seriesId)
    .sort((a, b) => a.startPosition - b.startPosition);
  return {
    counting: series.filter(({ state }) => state === 'finished').slice(0, rules.gamesPerMatch),
    playing: series.filter(({ state }) => state === 'playing'),
  };
}

export function hasGame({ games }: Bowled, gameId: string): boolean {
  return games.some((game) => game.gameId === gameId);
}

/** The number of the game in progress, or of the next: the lowest that no finished game has. */
export function numberToBowl({ games }: Bowled): number {
  const taken = games
    .filter(({ state }) => state === 'finished')
    .map(({ number }, at) => number ?? at + 1);
  let number = 1;
  while (taken.includes(number)) number++;
  return number;
}

/** The top of the roster, with vacancies to fill it. */
export function usualLineUp(
  league: Pick<League, 'teams'> & { rules: { teamSize: number } },
  team: number,
): Slot[] {
  const { roster } = teamIn(league, team);
  return Array.from({ length: league.rules.teamSize }, (_, at) => {
    const name = roster[at];
    return { team, position: at + 1, name: name ?? VACANT, role: name ? 'BOWLER' : 'VACANT' };
  });
}

/** A vacancy is no one, whatever it is called, and each is apart from the others. */
export function memberIn(
  league: League,
  { team, position, name, role }: Slot,
  at?: number,
): Member {
  if (role !== 'VACANT') return memberOf(league, name, at);
  return { key: `vacant ${team} ${position}`, name: VACANT, enteringAverage: null };
}
