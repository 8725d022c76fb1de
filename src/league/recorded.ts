// The totals from paper recaps, as they count in bowlers' own records.
import type { Result } from '../profile/result.js';
import { ownScoreOf } from './averages.js';
import { nameNow, tagOf, type Entered, type League, type Week } from './league.js';

/** In the order bowled. As with any game, only traditional scoring without no-tap counts. */
export function recordedResults(league: League, { date }: Week, match: Entered): Result[] {
  const { scoring, noTap } = league.rules;
  if (match.seriesId !== null || scoring !== 'TRADITIONAL' || noTap !== null) return [];
  const tags = [tagOf(league)];
  return match.games.flat().flatMap((slot) => {
    const score = ownScoreOf(slot);
    if (score === undefined) return [];
    return { name: nameNow(league, slot.name, match.at), date, tags, score, tally: null };
  });
}
