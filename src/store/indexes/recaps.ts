// Which of the leagues' paper recaps some steps change, for the indexes of results and names.
import type { League } from '../../league/league.js';
import { recordedResults } from '../../league/recorded.js';
import type { Step } from '../../log/step.js';
import type { Result } from '../../profile/result.js';
import { remembered } from '../../rules/remembered.js';
import { leaguesChangedBy } from './changes.js';

/** Each recap's results, by its position in the log. */
type Recaps = ReadonlyMap<number, readonly Result[]>;

/** A recap that has been replaced or erased has no results. */
export const recapsChangedBy = remembered((steps: readonly Step[]): Recaps => {
  const changed = new Map<number, readonly Result[]>();
  for (const { before, after } of leaguesChangedBy(steps)) {
    const old: Recaps = before ? recapsUnlike(after, before) : new Map<number, Result[]>();
    const now = recapsUnlike(before, after);
    for (const position of new Set([...old.keys(), ...now.keys()])) {
      const results = now.get(position) ?? [];
      if (JSON.stringify(results) !== JSON.stringify(old.get(position) ?? [])) {
        changed.set(position, results);
      }
    }
  }
  return changed;
});

/** A league's recaps, less those that are plainly the same in another version of it. */
function recapsUnlike(other: League | null, league: League): Recaps {
  const isAlike = other?.name === league.name && other.renames === league.renames;
  return new Map(
    league.weeks.flatMap((week, at) => {
      const twin = isAlike && other.weeks[at]?.date === week.date ? other.weeks[at] : undefined;
      return week.entered
        .filter((match) => !twin?.entered.includes(match))
        .map((match) => [match.at, recordedResults(league, week, match)] as const);
    }),
  );
}
