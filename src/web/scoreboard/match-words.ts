// Words for a match, on the league's page and in the lobby.
import type { LeagueNightFragment, MatchStatus } from '../client/generated.js';
import { dayIn } from '../ui/text.js';

export interface Pairing {
  readonly lanes: readonly string[];
  readonly sides: readonly { readonly team: number }[];
}

/** Such as "1 & 2". A spreadsheet would read "1-2" as a date. */
export const lanesOf = ({ lanes }: Pick<Pairing, 'lanes'>): string => lanes.join(' & ');

export function forfeitOrBye(side: { forfeited: boolean }, { sides }: Pairing): string | null {
  if (side.forfeited) return 'forfeit';
  return sides.length === 1 ? 'bye' : null;
}

const MATCH_STATUS: Record<MatchStatus, string> = {
  SCHEDULED: 'To be bowled',
  BEGUN: 'In progress',
  COMPLETE: 'Final',
};

export function describeMatchStatus({
  status,
  lanes,
  sides,
}: Pairing & { status: MatchStatus }): string {
  const isByeWithoutLanes = status === 'SCHEDULED' && sides.length === 1 && lanes.length === 0;
  return isByeWithoutLanes ? 'No lanes' : MATCH_STATUS[status];
}

export function wonOrTied(
  { team }: { team: number },
  { winners }: { winners: readonly number[] },
): string | null {
  if (!winners.includes(team)) return null;
  return winners.length > 1 ? 'tied' : 'won';
}

/** Such as "Week 4" or "Week 4 make-up". */
export function nameOfNight({
  week,
  makeUp,
}: Pick<LeagueNightFragment, 'week' | 'makeUp'>): string {
  return `Week ${week}${makeUp ? ' make-up' : ''}`;
}

/** Such as "Week 3 · Jan 20, 2026". */
export function weekAndDate({ number, date }: { number: number; date: string }): string {
  return `Week ${number} · ${dayIn(date)}`;
}
