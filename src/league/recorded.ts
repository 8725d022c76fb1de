// The totals from paper recaps, as they count in bowlers' own records.
import { keyOf } from '../game/names.js';
import type { Result } from '../profile/result.js';
import { remembered } from '../rules/remembered.js';
import { isStandard } from '../rules/variant.js';
import { ownScoreOf } from './averages.js';
import { nameNow, type Entered, type League } from './league.js';
import { dateOf } from './pairings.js';

export type RecordedTotal = Pick<Result, 'name' | 'score'>;

/** A recap's totals that count in records, in the order bowled. */
export function recordedTotals(league: League, match: Entered): RecordedTotal[] {
  if (!isStandard(league.rules)) return [];
  return match.games.flat().flatMap((slot) => {
    const score = ownScoreOf(slot);
    return score === undefined ? [] : { name: nameNow(league, slot.name, match.at), score };
  });
}

interface LatestRecap {
  readonly name: string;
  readonly date: string;
  readonly position: number;
}

/** By key, the latest recap in which each name has a total. */
export const latestRecaps = remembered((league: League): Map<string, LatestRecap> => {
  const recaps = (isStandard(league.rules) ? league.weeks : [])
    .flatMap((week) => week.entered.map((match) => ({ match, date: dateOf(week, match) })))
    .filter(({ match }) => match.seriesId === null)
    .sort((a, b) => b.date.localeCompare(a.date) || b.match.at - a.match.at);
  const latest = new Map<string, LatestRecap>();
  const seen = new Set<string>();
  for (const { match, date } of recaps) {
    // `keyOf` is slow, so a spelling is looked at only once between one rename and the next.
    const firstRename = league.renames.findIndex(({ at }) => at > match.at);
    for (const written of bowlersIn(match)) {
      const spelling = `${firstRename} ${written}`;
      if (seen.has(spelling)) continue;
      seen.add(spelling);
      const name = nameNow(league, written, match.at);
      if (!latest.has(keyOf(name))) latest.set(keyOf(name), { name, date, position: match.at });
    }
  }
  return latest;
});

const bowlersIn = remembered(({ games }: Entered) => {
  const bowled = games.flat().filter((slot) => ownScoreOf(slot) !== undefined);
  return [...new Set(bowled.map(({ name }) => name))];
});
