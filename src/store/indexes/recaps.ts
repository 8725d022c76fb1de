// What some steps do to the leagues' paper recaps, for the indexes of their dates, totals and names.
import type { Entered, League, Rename, Week } from '../../league/league.js';
import { dateOf } from '../../league/pairings.js';
import { recordedTotals, type RecordedTotal } from '../../league/recorded.js';
import type { Step } from '../../log/step.js';
import { remembered } from '../../rules/remembered.js';
import { leaguesChangedBy, type LeagueChange } from './changes.js';

/** A recap is known by its position in the log. */
interface RecapChanges extends LeagueChange {
  /** Renames to make in the recaps that stay. Those that are added have the new names already. */
  readonly renames: readonly Rename[];
  readonly removed: readonly number[];
  readonly added: readonly { readonly at: number; readonly totals: readonly RecordedTotal[] }[];
  /** Those that are added, or have a new date. */
  readonly dated: readonly { readonly at: number; readonly week: number; readonly date: string }[];
}

export const recapsChangedBy = remembered((steps: readonly Step[]): RecapChanges[] =>
  leaguesChangedBy(steps).map(({ before, after }) => {
    const [old, now] = [recapsIn(before, after), recapsIn(after, before)];
    const recaps = [...now.values()];
    return {
      before,
      after,
      renames: after.renames.slice(before?.renames.length ?? 0),
      removed: [...old.keys()].filter((at) => !now.has(at)),
      added: recaps
        .filter(({ at }) => !old.has(at))
        .map(({ at, match }) => ({ at, totals: recordedTotals(after, match) })),
      dated: recaps.filter(({ at, date }) => old.get(at)?.date !== date),
    };
  }),
);

interface DatedRecap {
  readonly at: number;
  readonly week: number;
  readonly date: string;
  readonly match: Entered;
}

/** A league's recaps by position, less those of the weeks that another version of it shares. */
function recapsIn(league: League | null, other: League | null): Map<number, DatedRecap> {
  const recapsOf = (week: Week): DatedRecap[] =>
    week.entered
      .filter(({ seriesId }) => seriesId === null)
      .map((match) => ({ at: match.at, week: week.number, date: dateOf(week, match), match }));
  const weeks = league?.weeks.filter((week, at) => week !== other?.weeks[at]) ?? [];
  return new Map(weeks.flatMap(recapsOf).map((recap) => [recap.at, recap]));
}
