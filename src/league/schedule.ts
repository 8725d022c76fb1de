import { DAY_MS, readDate } from '../game/date.js';
import type { Pairing, PlannedWeek } from './events.js';

export interface Schedule {
  readonly firstDate: string;
  readonly weeks: number;
  readonly lanes: readonly string[];
  readonly everyDays: number;
  readonly skipDates: readonly string[];
  readonly positionWeeks: readonly number[];
}

export function drawSchedule(count: number, schedule: Schedule): PlannedWeek[] {
  const teams = Array.from({ length: count }, (_, at) => at + 1);
  let drawn = 0;
  const nights = calendarOf(schedule).filter(({ date }) => !schedule.skipDates.includes(date));
  return nights.map(({ date, week }) => ({
    date,
    pairings: schedule.positionWeeks.includes(week)
      ? null
      : drawWeek(teams, drawn++, schedule.lanes),
  }));
}

/** The pairings of the ordinary week that comes after so many others. */
export function drawWeek(
  teams: readonly number[],
  drawn: number,
  lanes: readonly string[],
): Pairing[] {
  const meetings = meetingsOf(teams.length, drawn);
  return onLanes(
    meetings.map((places) => places.flatMap((place) => teams[place - 1] ?? [])),
    lanes,
  );
}

/** First meets second, third meets fourth, and so on. */
export function byPosition(ranked: readonly number[], lanes: readonly string[]): Pairing[] {
  return onLanes(inTwos(ranked), lanes);
}

/** How many lanes so many teams need, without and with a pair for a bye. */
export function laneCountsFor(teams: number): [least: number, most: number] {
  return [2 * Math.floor(teams / 2), 2 * Math.ceil(teams / 2)];
}

/** Every date from the first week to the last. One that is skipped has the week that it would have been. */
export function calendarOf(
  schedule: Omit<Schedule, 'lanes' | 'positionWeeks'>,
): { date: string; week: number }[] {
  const { firstDate, weeks, everyDays, skipDates } = schedule;
  const nights = [];
  for (let week = 1, time = Date.parse(firstDate); week <= weeks; time += everyDays * DAY_MS) {
    const date = readDate(new Date(time).toISOString().slice(0, 10));
    nights.push({ date, week });
    if (!skipDates.includes(date)) week++;
  }
  return nights;
}

/**
 * Who meets on each pair. The teams stand in a circle that turns one step a week, and meet across it.
 * The one at the top meets the last team, who stands outside; with an odd number that is the bye.
 */
function meetingsOf(teams: number, week: number): number[][] {
  const pairs = Math.ceil(teams / 2);
  const circle = 2 * pairs - 1;
  const [round, turn] = [Math.floor(week / circle), week % circle];
  const teamAt = (steps: number): number => ((turn + steps + circle) % circle) + 1;
  const outsider = turn % 2 === 0 ? [teamAt(0), circle + 1] : [circle + 1, teamAt(0)];
  // The outsider would never move, so it swaps pairs with another match. Two steps a week spreads those best.
  const swapped = Math.min((2 * turn) % circle, circle - ((2 * turn) % circle));

  return Array.from({ length: pairs }, (_, pair) => {
    const place = (pair + round) % pairs;
    const across = place === 0 ? swapped : place;
    const meeting = place === swapped ? outsider : [teamAt(across), teamAt(-across)];
    return (round % 2 === 0 ? meeting : meeting.toReversed()).filter((team) => team <= teams);
  });
}

/** Gives each meeting a pair of lanes. If there is a pair too few, the bye goes without. */
function onLanes(meetings: readonly number[][], lanes: readonly string[]): Pairing[] {
  const pairs = inTwos(lanes);
  const inOrder =
    pairs.length < meetings.length ? [...meetings].sort((a, b) => b.length - a.length) : meetings;
  return inOrder.map((teams, pair) => ({ teams, lanes: pairs[pair] ?? [] }));
}

function inTwos<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / 2) }, (_, at) =>
    items.slice(2 * at, 2 * at + 2),
  );
}
