import { keyOf } from '../game/names.js';
import type { Week } from './league.js';
import type { Recap } from './recap.js';
import { resultsFor } from './results.js';
import type { Season } from './season.js';

/** The first week in which all these names are in one match, even in different games of it. */
export function weekOfSameMatch(season: Season, names: readonly string[]): Week | undefined {
  const keys = names.map(keyOf);
  // Two who are only in the usual line-ups of a match to come may well be one person, listed twice.
  const hasAll = ({ entered, sides }: Recap): boolean =>
    (!!entered ||
      sides.some(({ lineUp }) => lineUp.some(({ name }) => keys.includes(keyOf(name))))) &&
    keys.every((key) => sides.some(({ lines }) => lines.some((line) => line.key === key)));
  return season.league.weeks
    .filter((week) => week.entered.length + week.lineUps.length > 0)
    .find((week) => resultsFor(season, week).matches.some(hasAll));
}
