// Which of a league's nights a page shows. People go by date, and not by a week's number.
import type { MatchStatus } from './bowled.js';

/** As `League.nights` has it. That list is in order of date. */
export interface ShownNight {
  readonly date: string;
  readonly week: number;
  readonly makeUp: boolean;
  readonly status: MatchStatus;
  readonly bowledOn: string | null;
  readonly adjusted: boolean;
}

/** The latest night with anything to show for it. A match that was bowled ahead doesn't count until its date. */
function lastNight<Night extends ShownNight>(
  nights: readonly Night[],
  today: string,
): Night | undefined {
  const [first] = nights;
  // A league that is being tried out may have all of its dates still to come, or run ahead of them by whole weeks.
  const isTriedOut = first && first.date > today && first.status !== 'SCHEDULED';
  const awaited = nights.find(
    ({ date, makeUp, status }) => date > today && (makeUp || status !== 'COMPLETE'),
  );
  return nights
    .filter(({ date }) => isTriedOut || !awaited || date < awaited.date)
    .filter(({ status, adjusted }) => status !== 'SCHEDULED' || adjusted)
    .pop();
}

/** Where the season has got to, which a make-up match doesn't take back. */
export function lastWeekNight<Night extends ShownNight>(
  nights: readonly Night[],
  today: string,
): Night | undefined {
  const ordinary = nights.filter(({ makeUp }) => !makeUp);
  return lastNight(ordinary, today) ?? lastNight(nights, today);
}

/** The nights with the latest scores: the last week's own, and the make-ups beside it or since. */
export function latestResults<Night extends ShownNight>(
  nights: readonly Night[],
  today: string,
): Night[] {
  const [from, to] = [lastWeekNight(nights, today), lastNight(nights, today)];
  if (!from || !to) return [];
  const until = from.date > to.date ? from.date : to.date;
  return ordinaryFirst(
    nights.filter(
      ({ date, status }) => status !== 'SCHEDULED' && from.date <= date && date <= until,
    ),
  );
}

/** The nights after the last that are still to be bowled, soonest first. */
function nightsToCome<Night extends ShownNight>(nights: readonly Night[], today: string): Night[] {
  const last = lastNight(nights, today);
  const later = last ? nights.slice(nights.indexOf(last) + 1) : nights;
  return later.filter(({ status }) => status !== 'COMPLETE');
}

/** Where to bowl next. A night that has gone by is passed over, unless they all have, as when an old season is typed in. */
export function nextNights<Night extends ShownNight>(
  nights: readonly Night[],
  today: string,
): Night[] {
  if (nights.every(({ date }) => date < today)) return upToAWeek(nightsToCome(nights, today));
  const shown = latestResults(nights, today);
  const reached = lastWeekNight(nights, today)?.date ?? today;
  const from = reached > today ? reached : today;
  return upToAWeek(
    nights.filter(
      (night) => night.date >= from && night.status !== 'COMPLETE' && !shown.includes(night),
    ),
  );
}

/** What was next when a week had just been bowled. */
export function nightsAfter<Night extends ShownNight>(
  nights: readonly Night[],
  week: { readonly number: number; readonly date: string },
): Night[] {
  return upToAWeek(
    nights.filter(({ date, week: number }) =>
      date === week.date ? number > week.number : date > week.date,
    ),
  );
}

/** What is on the lanes or due today. On any other day, it is the last night that was bowled, or else the next. */
export function tonight<Night extends ShownNight>(
  nights: readonly Night[],
  today: string,
): Night[] {
  const offDate = nights.filter(({ date, bowledOn }) => bowledOn === today && date !== today);
  // The latest comes first, and stays up after its last ball.
  const onLanes = offDate.reverse().filter(({ status }, at) => at === 0 || status === 'BEGUN');
  const todays = nights.filter(({ date }) => date === today);
  if (todays.length + onLanes.length > 0) return [...ordinaryFirst(todays), ...onLanes];
  const last = lastNight(nights, today);
  const next = nextNights(nights, today).map(({ date }) => date);
  const day = last && last.status !== 'SCHEDULED' ? last.date : (next.sort()[0] ?? last?.date);
  return ordinaryFirst(nights.filter(({ date }) => date === day));
}

/** Where a secretary's work is: today's night, or one that is half entered, or else the next. */
export function nightInHand<Night extends ShownNight>(
  nights: readonly Night[],
  today: string,
): Night | undefined {
  const todays = nights.filter(({ date }) => date === today);
  const last = lastNight(nights, today);
  return (
    todays.find(({ makeUp }) => !makeUp) ??
    todays[0] ??
    (last?.status === 'BEGUN' ? last : nightsToCome(nights, today)[0]) ??
    last
  );
}

/** The first week's own night, with the make-ups before and beside it. */
function upToAWeek<Night extends ShownNight>(nights: readonly Night[]): Night[] {
  const week = nights.find(({ makeUp }) => !makeUp);
  return ordinaryFirst(nights.filter(({ date }) => !week || date <= week.date));
}

function ordinaryFirst<Night extends ShownNight>(nights: readonly Night[]): Night[] {
  return [...nights].sort(
    (a, b) => a.date.localeCompare(b.date) || Number(a.makeUp) - Number(b.makeUp),
  );
}
