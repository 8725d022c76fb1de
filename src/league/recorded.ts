// The totals from paper recaps, as they count in bowlers' own records.
import type { Result } from '../profile/result.js';
import { ownScoreOf } from './averages.js';
import { nameNow, type Entered, type League } from './league.js';

export type RecordedTotal = Pick<Result, 'name' | 'score'>;

/** In the order bowled. As with any game, only traditional scoring without no-tap counts. */
export function recordedTotals(league: League, match: Entered): RecordedTotal[] {
  const { scoring, noTap } = league.rules;
  if (scoring !== 'TRADITIONAL' || noTap !== null) return [];
  return match.games.flat().flatMap((slot) => {
    const score = ownScoreOf(slot);
    return score === undefined ? [] : { name: nameNow(league, slot.name, match.at), score };
  });
}
