// How far the season has got, by week and by date.
import { remembered } from '../rules/remembered.js';
import type { Bowled, MatchStatus } from './bowled.js';
import type { Pairing } from './events.js';
import { isUnderWay, type Week } from './league.js';
import { dateOf, fixedPairingsOf, sameTeams } from './pairings.js';
import { resultsFor, resultsThrough } from './results.js';
import type { Season } from './season.js';
import type { ShownNight } from './tonight.js';

type Progress = Pick<Bowled, 'teams' | 'status' | 'games'>;

/** The latest week in which a match has begun. */
export function latestWeekOf(season: Season): number | undefined {
  return season.league.weeks.findLast((week) => progressIn(season, week).some(hasBegun))?.number;
}

/**
 * The last week in which most matches have begun, or the next if it is being bowled. One match that
 * was bowled ahead doesn't move it.
 */
export function currentWeekOf(season: Season): number | undefined {
  const results = resultsThrough(season);
  const mostlyBegun = results.findLast(
    ({ matches }) => matches.filter(hasBegun).length > matches.filter(isAwaited).length,
  );
  if (!mostlyBegun) return latestWeekOf(season);
  const { number } = mostlyBegun.week;
  const next = results.find(({ week }) => week.number === number + 1);
  return next?.matches.some(({ status }) => status === 'BEGUN') ? number + 1 : number;
}

/** Each date on which a week has matches, by date and then by week. */
export const nightsByDate = remembered((season: Season): ShownNight[] => {
  const nights = season.league.weeks.flatMap((week) => {
    const matches = progressIn(season, week);
    return [...new Set(matches.map((match) => dateOf(week, match)))].map((date) => {
      const thatNight = matches.filter((match) => dateOf(week, match) === date);
      const days = thatNight.flatMap(({ games }) => games.map((game) => game.date));
      const makeUp = date !== week.date;
      return {
        date,
        week: week.number,
        makeUp,
        status: statusOfNight(thatNight),
        bowledOn: days.sort().at(-1) ?? null,
        adjusted: !makeUp && week.adjustments.length > 0,
      };
    });
  });
  return nights.sort((a, b) => a.date.localeCompare(b.date));
});

export function statusOfPairing(season: Season, week: Week, pairing: Pairing): MatchStatus {
  const matches = isUnderWay(week) ? resultsFor(season, week).matches : [];
  return matches.find((match) => sameTeams(match, pairing))?.status ?? 'SCHEDULED';
}

/** A week in which nothing has happened needs no working out, even of its pairings. */
function progressIn(season: Season, week: Week): readonly Progress[] {
  if (isUnderWay(week)) return resultsFor(season, week).matches;
  const pairings = fixedPairingsOf(season, week) ?? [{ teams: [] }];
  return pairings.map(({ teams }) => ({ teams, status: 'SCHEDULED', games: [] }));
}

function statusOfNight(matches: readonly Progress[]): MatchStatus {
  if (!matches.some(hasBegun)) return 'SCHEDULED';
  return matches.some((match) => match.status === 'BEGUN' || isAwaited(match))
    ? 'BEGUN'
    : 'COMPLETE';
}

function hasBegun({ status }: Progress): boolean {
  return status !== 'SCHEDULED';
}

/** Whether a match is still to be bowled. A bye isn't waited for, since many leagues never bowl theirs. */
function isAwaited(match: Progress): boolean {
  return !hasBegun(match) && match.teams.length > 1;
}
