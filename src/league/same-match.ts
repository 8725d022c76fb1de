import { keyOf } from '../game/names.js';
import type { Week } from './league.js';
import type { Recap } from './recap.js';
import { resultsThrough } from './results.js';
import type { Season } from './season.js';

/** The first week in which all these have a place in one match, even in different games of it. */
export function weekOfSameMatch(season: Season, names: readonly string[]): Week | undefined {
  const keys = names.map(keyOf);
  // A match that hasn't been entered has only the usual line-ups.
  const hasAll = ({ entered, sides }: Recap): boolean =>
    !!entered &&
    keys.every((key) => sides.some(({ lines }) => lines.some((line) => line.key === key)));
  return resultsThrough(season).find(({ matches }) => matches.some(hasAll))?.week;
}
