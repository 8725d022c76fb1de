// The order in which a season's matches count towards averages.
import { remembered } from '../rules/remembered.js';
import type { Week } from './league.js';

/** Those of a week's matches that have its date, or that were given one date of their own. */
export interface Night {
  readonly week: Week;
  readonly ownDate?: string;
}

/** Weeks go by number. A date of a match's own comes just after the last week that is dated on or before it. */
export const nightsOf = remembered((weeks: readonly Week[]): readonly Night[] => {
  const makeUps = weeks
    .flatMap((week) =>
      [...new Set(week.ownDates.map(({ date }) => date))].map((ownDate) => ({
        week,
        ownDate,
        after: weeks.findLast(({ date }) => date <= ownDate),
      })),
    )
    .sort((a, b) => a.ownDate.localeCompare(b.ownDate));
  const after = (week?: Week): Night[] => makeUps.filter((night) => night.after === week);
  return [...after(), ...weeks.flatMap((week) => [{ week }, ...after(week)])];
});
