import type { VNode } from 'preact';
import { submit } from '../client/changes.js';
import { NextGameDocument, type BoardFragment } from '../client/generated.js';
import { outcomeOf } from '../scoreboard/outcome.js';
import type { LeagueMatch } from '../scoreboard/use-match.js';
import { lanesIn, pointsWon } from '../scoreboard/words.js';
import { ChangeForm } from '../ui/change-form.js';
import { Names } from '../ui/names.js';

/** After a league's game: the points, and then the next game or the way to the standings. */
export function MatchSoFar({ board, match }: { board: BoardFragment; match: LeagueMatch }): VNode {
  const { leagueId, complete, gameIds, gamesPerMatch, teams } = match;
  const { leaders, words } = complete ? resultOf(match) : outcomeOf(board);
  const next = gameIds.length + 1;
  const start = (): string =>
    submit(`Game ${next} on ${lanesIn(board)}`, NextGameDocument, { gameId: board.gameId });
  return (
    <>
      <p class="outcome" role="status">
        <strong>
          <Names of={leaders} />
        </strong>{' '}
        <span>{words}</span>
      </p>
      <ul class="match-points" aria-label={complete ? 'Points' : 'Points so far'}>
        {teams.map(({ name, points }) => (
          <li key={name}>
            <bdi>{name}</bdi> <strong>{pointsWon(points)}</strong>
          </li>
        ))}
      </ul>
      {complete && (
        <a class="button primary" href={`/league/${leagueId}`}>
          Standings
        </a>
      )}
      {!complete && next <= gamesPerMatch && <ChangeForm action="Next game" onSubmit={start} />}
    </>
  );
}

function resultOf({ teams }: LeagueMatch): { leaders: LeagueMatch['teams']; words: string } {
  if (teams.length < 2) return { leaders: [], words: 'The match is complete' };
  const most = Math.max(...teams.map(({ points }) => points));
  const leaders = teams.filter(({ points }) => points === most);
  return { leaders, words: leaders.length > 1 ? 'The match is tied' : 'Wins the match' };
}
