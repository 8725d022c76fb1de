import { keyOf } from '../game/names.js';
import { bowledIn, memberIn } from './bowled.js';
import type { Entered, Week } from './league.js';
import type { Season } from './season.js';

/** The first week in which both have a place in one match, even in different games of it. */
export function weekOfMatchOfBoth(season: Season, names: readonly string[]): Week | undefined {
  const keys = names.map(keyOf);
  return season.league.weeks.find((week) =>
    week.entered.some((match) => {
      const there = keysIn(season, week, match);
      return keys.every((key) => there.includes(key));
    }),
  );
}

function keysIn(season: Season, week: Week, { teams }: Entered): string[] {
  const { entered, finished, upNext } = bowledIn(season, week, { teams, lanes: [] });
  if (!entered) return [];
  const beforehand = entered.games.flat().map((slot) => memberIn(season.league, slot, entered.at));
  const bowling = [...finished.flat(), ...upNext].map(({ member }) => member);
  return [...beforehand, ...bowling].map(({ key }) => key);
}
