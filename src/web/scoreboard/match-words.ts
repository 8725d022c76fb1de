// How a match is told, on the league's page and in the lobby.
import type { MatchStatus } from '../client/generated.js';

export interface Pairing {
  readonly lanes: readonly string[];
  readonly sides: readonly { readonly team: number }[];
}

/** Not 1-2, which a spreadsheet reads as a date. */
export const lanesOf = ({ lanes }: Pairing): string => lanes.join(' & ');

/** Why a side has no match in the usual sense. */
export function oddityOf(side: { forfeited: boolean }, { sides }: Pairing): string | null {
  if (side.forfeited) return 'forfeit';
  return sides.length === 1 ? 'bye' : null;
}

export const MATCH_STATUS: Record<MatchStatus, string> = {
  SCHEDULED: 'To be bowled',
  BEGUN: 'In progress',
  COMPLETE: 'Final',
};

export function verdictOn(
  { team }: { team: number },
  { winners }: { winners: readonly number[] },
): string | null {
  if (!winners.includes(team)) return null;
  return winners.length > 1 ? 'tied' : 'won';
}
