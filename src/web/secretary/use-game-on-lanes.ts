import { WatchLaneDocument } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { addressOf, type Match, type Week } from './league.js';

export function gamesFinished({ games }: Match): number {
  return games.filter(({ finished }) => finished).length;
}

/** For a match that has begun, the id of its game on the lanes, or null if it has left them. Undefined until known. */
export function useGameOnLanes(week: Week, match: Match): string | null | undefined {
  const playing = match.games.find(({ finished }) => !finished)?.gameId;
  const [lane] = match.lanes;
  const variables = match.status === 'BEGUN' && !playing && lane ? { lane } : null;
  // Between games the lane itself is watched, because a league isn't told when the desk clears one.
  const { state, refusal } = useLive(
    WatchLaneDocument,
    variables,
    (data) => data.scoreboardUpdated,
  );
  if (!variables) return playing;
  // A private server refuses a league's key once the lane has someone else's game.
  if (refusal) return null;
  if (!state) return state;
  const address = addressOf(week, match);
  const { gameId, match: onLane } = state;
  const isThisMatch =
    onLane?.leagueId === address.leagueId &&
    onLane.week === address.week &&
    onLane.teams.includes(address.team);
  return isThisMatch ? gameId : null;
}
