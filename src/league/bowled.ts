import type { Pairing, Slot } from './events.js';
import { handicapsIn, scoredSlots, slotOf } from './given-lines.js';
import { enteredFor, lineUpFor, type Entered, type League, type Week } from './league.js';
import type { MatchGame, Season } from './season.js';
import { memberIn, usualLineUp, type MemberSlot } from './slots.js';

export type MatchStatus = 'SCHEDULED' | 'BEGUN' | 'COMPLETE';

/** What one match has bowled so far, whether on the lanes or on paper. */
export interface Bowled extends Pairing {
  readonly status: MatchStatus;
  /** Absent while it is SCHEDULED, even if a series of abandoned games could still be taken up. */
  readonly entered?: Entered;
  /** Its games on the lanes: the finished ones that count, and the one in progress. */
  readonly games: readonly MatchGame[];
  readonly finished: readonly (readonly MemberSlot[])[];
  /** The game in progress, or the line-ups of a match that hasn't begun. */
  readonly upNext: readonly MemberSlot[];
  /** By game, the totals that were bowled beforehand. */
  readonly preBowled: readonly (readonly MemberSlot[])[];
  readonly handicaps: Entered['handicaps'];
}

export function bowledIn({ league, games }: Season, week: Week, { teams, lanes }: Pairing): Bowled {
  const entered = enteredFor(week, teams[0]);
  const { series, counting, playing } = gamesOf(league, entered, games.get(week.number) ?? []);
  const onLanes = [...counting, ...playing];
  const bowling = teams.filter((team) => !week.forfeits.includes(team));
  if (!entered || (entered.seriesId !== null && onLanes.length === 0)) {
    const status = bowling.length === 0 ? 'COMPLETE' : 'SCHEDULED';
    return {
      teams,
      lanes,
      status,
      games: [],
      finished: [],
      ...slotsBeforeItBegins(league, week, bowling),
    };
  }
  const isOnPaper = entered.seriesId === null;
  const isComplete =
    isOnPaper || bowling.length === 0 || counting.length === league.rules.gamesPerMatch;
  const typed = entered.games.map((slots) => withMembers(league, slots, entered.at));
  const slotsOf = (game: MatchGame): MemberSlot[] =>
    withMembers(league, game.slots, game.startPosition);
  return {
    teams,
    // Until it is complete, a match is wherever its latest game is, even one that doesn't count.
    lanes: (isComplete ? onLanes : series).at(-1)?.lanes ?? lanes,
    status: isComplete ? 'COMPLETE' : 'BEGUN',
    games: onLanes,
    finished: isOnPaper ? typed : counting.map(slotsOf),
    upNext: isComplete ? [] : playing.flatMap(slotsOf),
    preBowled: isOnPaper ? [] : typed,
    handicaps: entered.handicaps,
    entered,
  };
}

/** The slots that a match would start with. An average in a line-up stands in for a missing entering average. */
function slotsBeforeItBegins(
  league: League,
  week: Week,
  teams: readonly number[],
): Pick<Bowled, 'upNext' | 'preBowled' | 'handicaps'> {
  const lines = teams.flatMap((team) => lineUpFor(league, week, team));
  const upNext = teams
    .flatMap((team) => usualLineUp(league, team))
    .map((usual) => {
      const line = lines.find(
        (each) => each.team === usual.team && each.position === usual.position,
      );
      const slot = line ? slotOf(line) : usual;
      const member = memberIn(league, slot);
      const given = slot.role === 'VACANT' ? undefined : line?.average;
      return {
        slot,
        member: { ...member, enteringAverage: member.enteringAverage ?? given ?? null },
      };
    });
  return {
    upNext,
    preBowled: scoredSlots(league, lines).map((slots) => withMembers(league, slots)),
    handicaps: handicapsIn(lines).map((given) => ({ ...given, at: Infinity })),
  };
}

function withMembers(league: League, slots: readonly Slot[], at?: number): MemberSlot[] {
  return slots.map((slot) => ({ slot, member: memberIn(league, slot, at) }));
}

/** A match's games are the first of its series that are neither abandoned nor voided. */
function gamesOf(
  { rules }: League,
  entered: Entered | undefined,
  games: readonly MatchGame[],
): Record<'series' | 'counting' | 'playing', MatchGame[]> {
  const series = games
    .filter(({ seriesId }) => seriesId === entered?.seriesId)
    .sort((a, b) => a.startPosition - b.startPosition);
  return {
    series,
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
