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
export function lastNight<Night extends ShownNight>(
  nights: readonly Night[],
  today: string,
): Night | undefined {
  const [first] = nights;
  // A league that is being tried out may have all of its dates still to come.
  const isAhead = first && first.date > today && first.status !== 'SCHEDULED';
  return nights
    .filter(({ date }) => isAhead || date <= today)
    .filter(({ status, adjusted }) => status !== 'SCHEDULED' || adjusted)
    .pop();
}

/** Those after the last night that are still to be bowled, soonest first. */
export function nightsToCome<Night extends ShownNight>(
  nights: readonly Night[],
  today: string,
): Night[] {
  const last = lastNight(nights, today);
  const later = last ? nights.slice(nights.indexOf(last) + 1) : nights;
  return later.filter(({ status }) => status !== 'COMPLETE');
}

/** What is on the lanes or due today. On any other day, it is the last night that was bowled, or else the next. */
export function tonight<Night extends ShownNight>(
  nights: readonly Night[],
  today: string,
): Night[] {
  const onLanes = nights.filter(({ date, bowledOn }) => bowledOn === today && date !== today).pop();
  const todays = nights.filter((night) => night.date === today || night === onLanes);
  if (todays.length > 0) return todays;
  const last = lastNight(nights, today);
  const shown = last?.status === 'SCHEDULED' || !last ? nightsToCome(nights, today)[0] : last;
  return nights.filter(({ date }) => date === (shown ?? last)?.date);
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
