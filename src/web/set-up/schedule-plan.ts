// What a new league's schedule comes to while it is being typed, when any field may be unfinished.
import { DAY_MS, dayOf } from '../../game/date.js';
import { readLanes } from '../../game/lane-list.js';
import { MAX_WEEKS } from '../../league/league.js';
import { calendarOf, laneCountsFor, type Schedule } from '../../league/schedule.js';

export interface TypedSchedule {
  readonly firstDate: string;
  readonly weeks: string;
  readonly everyDays: string;
  /** Until these are typed, they are suggested from the number of teams. */
  readonly lanes?: string;
  readonly holidays: readonly string[];
  readonly positionWeeks: readonly number[];
}

export interface SchedulePlan extends Omit<Schedule, 'lanes'> {
  /** Every night of the season, with those that are skipped. */
  readonly nights: ReturnType<typeof calendarOf>;
  /** The night that each of the typed holidays falls on, in the same order. */
  readonly holidayNights: readonly string[];
  /** The lanes as typed or suggested, such as "1-8". */
  readonly laneList: string;
  /** Those of its lanes that the centre doesn't list. */
  readonly unlistedLanes: readonly string[];
}

export function usualSchedule(): TypedSchedule {
  return {
    firstDate: dayOf(new Date()),
    weeks: '32',
    everyDays: '7',
    holidays: [],
    positionWeeks: [],
  };
}

export function planSchedule(
  typed: TypedSchedule,
  teams: number,
  centreLanes: readonly string[],
): SchedulePlan {
  const { firstDate, holidays } = typed;
  const dates = { firstDate, weeks: Number(typed.weeks), everyDays: Number(typed.everyDays) };
  const holidayNights = orNone(() => holidays.map((holiday) => nightNearest(holiday, dates)));
  const isInRange = dates.weeks <= MAX_WEEKS && dates.everyDays >= 1;
  const nights = isInRange ? orNone(() => calendarOf({ ...dates, skipDates: holidayNights })) : [];
  const laneList = typed.lanes ?? suggestLanes(centreLanes, teams);
  const lanes = orNone(() => readLanes(laneList));
  return {
    ...dates,
    nights,
    holidayNights,
    skipDates: nights.map(({ date }) => date).filter((date) => holidayNights.includes(date)),
    positionWeeks: typed.positionWeeks.filter((week) => week <= dates.weeks),
    laneList,
    unlistedLanes:
      centreLanes.length > 0 ? lanes.filter((lane) => !centreLanes.includes(lane)) : [],
  };
}

/** The schedule to send. It throws a refusal if the lanes can't be read. */
export function scheduleOf(plan: SchedulePlan): Schedule {
  const { firstDate, weeks, everyDays, skipDates, positionWeeks, laneList } = plan;
  return { firstDate, weeks, everyDays, lanes: readLanes(laneList), skipDates, positionWeeks };
}

/** The league's night that is nearest to a holiday, so that its week stays free when the first date moves. */
function nightNearest(
  holiday: string,
  { firstDate, everyDays }: Pick<Schedule, 'firstDate' | 'everyDays'>,
): string {
  const [first, step] = [Date.parse(firstDate), everyDays * DAY_MS];
  const steps = Math.round((Date.parse(holiday) - first) / step);
  return new Date(first + steps * step).toISOString().slice(0, 10);
}

/** Gives an empty list if `read` throws, as it does while a field is half typed. */
function orNone<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** The centre's first lanes, or numbers from 1 if it lists too few. A bye gets a pair only if the centre has one to spare. */
function suggestLanes(centreLanes: readonly string[], teams: number): string {
  const [least, most] = laneCountsFor(Math.max(2, teams));
  const needed = centreLanes.length >= least && centreLanes.length < most ? least : most;
  if (centreLanes.length < needed) return `1-${needed}`;
  const lanes = centreLanes.slice(0, needed);
  const isRun = lanes.every((lane, at) => lane === String(Number(lanes[0]) + at));
  return isRun ? `${lanes[0]}-${lanes[needed - 1]}` : lanes.join(', ');
}
