// The totals from paper recaps, as they count in bowlers' own records.
import type { Result } from '../profile/result.js';
import { ownScoreOf } from './averages.js';
import { nameNow, type Entered, type League, type Week } from './league.js';
import { dateOf } from './pairings.js';

export type RecordedTotal = Pick<Result, 'name' | 'date' | 'score'>;

/** In the order bowled. As with any game, only traditional scoring without no-tap counts. */
export function recordedTotals(league: League, week: Week, match: Entered): RecordedTotal[] {
  const date = dateOf(week, match);
  const { scoring, noTap } = league.rules;
  if (scoring !== 'TRADITIONAL' || noTap !== null) return [];
  return match.games.flat().flatMap((slot) => {
    const score = ownScoreOf(slot);
    return score === undefined ? [] : { name: nameNow(league, slot.name, match.at), date, score };
  });
}
