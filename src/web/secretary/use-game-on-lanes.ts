import { SecretaryLaneDocument } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { useTick } from '../client/use-tick.js';
import { addressOf, type Match, type Night } from './night.js';

/** A league isn't told when the desk clears a lane. */
const AGAIN_MS = 3000;

export function gamesFinished({ games }: Match): number {
  return games.filter(({ finished }) => finished).length;
}

/** For a match that has begun, the id of its game on the lanes, or null if it has left them. Undefined until known. */
export function useGameOnLanes(night: Night, match: Match): string | null | undefined {
  const playing = match.games.find(({ finished }) => !finished)?.gameId;
  const [lane] = match.lanes;
  const variables = match.status === 'BEGUN' && !playing && lane ? { lane } : null;
  const { data, refusal } = useQuery(SecretaryLaneDocument, variables, [useTick(AGAIN_MS)]);
  if (!variables) return playing;
  // A private server shows a league's key no one else's game.
  if (!data) return refusal ? null : undefined;
  const { leagueId, week, team } = addressOf(night, match);
  const { gameId = null, match: there } = data.scoreboard ?? {};
  return there?.leagueId === leagueId && there.week === week && there.teams.includes(team)
    ? gameId
    : null;
}
