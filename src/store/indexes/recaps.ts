// What some steps do to the leagues' paper recaps, for the indexes of results and names.
import type { Entered, League, Rename, Week } from '../../league/league.js';
import { dateOf } from '../../league/pairings.js';
import { recordedTotals, type RecordedTotal } from '../../league/recorded.js';
import type { Step } from '../../log/step.js';
import { remembered } from '../../rules/remembered.js';
import { leaguesChangedBy } from './changes.js';

/** A league and a recap are each known by their position in the log. */
export interface RecapChanges {
  readonly league: number;
  readonly leagueId: string;
  /** They hold for the recaps that stay. Those that are added have the new names already. */
  readonly renames: readonly Rename[];
  readonly removed: readonly number[];
  readonly added: readonly {
    readonly at: number;
    readonly week: number;
    readonly totals: readonly RecordedTotal[];
  }[];
}

export const recapsChangedBy = remembered((steps: readonly Step[]): RecapChanges[] =>
  leaguesChangedBy(steps).map(({ before, after }) => ({
    league: after.startPosition,
    leagueId: after.id,
    renames: after.renames.slice(before?.renames.length ?? 0),
    removed: (before ? recapsNotIn(after, before) : []).map(([, match]) => match.at),
    added: recapsNotIn(before, after).map(([week, match]) => ({
      at: match.at,
      week: week.number,
      totals: recordedTotals(after, week, match),
    })),
  })),
);

/** A league's recaps that count in records, less those that another version of it has on the same day. */
function recapsNotIn(other: League | null, league: League): [Week, Entered][] {
  if (league.voided) return [];
  return league.weeks.flatMap((week, at) => {
    const twin = other?.voided ? undefined : other?.weeks[at];
    if (twin === week) return [];
    const isInTwin = (match: Entered): boolean =>
      !!twin?.entered.some((each) => each.at === match.at) &&
      dateOf(twin, match) === dateOf(week, match);
    return week.entered
      .filter((match) => match.seriesId === null && !isInTwin(match))
      .map((match): [Week, Entered] => [week, match]);
  });
}
