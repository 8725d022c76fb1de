import { WatchLaneDocument } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { addressOf, type Match, type Night } from './night.js';

export function gamesFinished({ games }: Match): number {
  return games.filter(({ finished }) => finished).length;
}

/** For a match that has begun, the id of its game on the lanes, or null if it has left them. Undefined until known. */
export function useGameOnLanes(night: Night, match: Match): string | null | undefined {
  const playing = match.games.find(({ finished }) => !finished)?.gameId;
  const [lane] = match.lanes;
  const variables = match.status === 'BEGUN' && !playing && lane ? { lane } : null;
  // A league isn't told when the desk clears a lane.
  const { state, refusal } = useLive(
    WatchLaneDocument,
    variables,
    (data) => data.scoreboardUpdated,
  );
  if (!variables) return playing;
  // A private server shows a league's key no one else's game.
  if (refusal) return null;
  if (!state) return state;
  const { leagueId, week, team } = addressOf(night, match);
  const { gameId, match: there } = state;
  return there?.leagueId === leagueId && there.week === week && there.teams.includes(team)
    ? gameId
    : null;
}
