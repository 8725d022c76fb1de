// What a week says of each of its pairings.
import type { Pairing } from './events.js';
import type { Entered, Week } from './league.js';
import type { Season } from './season.js';

type Teams = Pick<Pairing, 'teams'>;

export function sameTeams(a: Teams, b: Teams): boolean {
  return a.teams.length === b.teams.length && a.teams.every((team) => b.teams.includes(team));
}

export function ownDateOf({ ownDates }: Week, match: Teams): string | undefined {
  return ownDates.find((each) => sameTeams(each, match))?.date;
}

export function dateOf(week: Week, match: Teams): string {
  return ownDateOf(week, match) ?? week.date;
}

/** A match whose games have all been abandoned or voided is as if it had never begun. */
export function begunIn({ games }: Season, week: Week): Entered[] {
  const onLanes = games.get(week.number) ?? [];
  return week.entered.filter(
    ({ seriesId }) =>
      seriesId === null ||
      onLanes.some((game) => game.seriesId === seriesId && game.state !== 'out'),
  );
}

/** Someone has settled on this week's pairings, or acted on them. */
export function isSettled(season: Season, week: Week): boolean {
  const { setByHand, forfeits, ownDates } = week;
  return setByHand || forfeits.length + ownDates.length + begunIn(season, week).length > 0;
}

/** Null for a position week that follows the standings. */
export function fixedPairingsOf(season: Season, week: Week): readonly Pairing[] | null {
  return week.positionWeek && !isSettled(season, week) ? null : week.pairings;
}
