import type { VNode } from 'preact';
import { sideOf } from '../../league/by-the-recap.js';
import { headlineOf } from '../scoreboard/outcome.js';
import type { LeagueMatch } from '../scoreboard/use-match.js';
import type { Series } from '../scoreboard/use-series.js';
import { pointsWon } from '../scoreboard/words.js';
import { ChangeForm } from '../ui/change-form.js';
import { Names } from '../ui/names.js';
import { isolated } from '../ui/text.js';
import type { Scorer } from './use-scorer.js';

interface Props {
  readonly scorer: Scorer;
  readonly series: Series | undefined;
  readonly onChanges: () => void;
}

/** The result, and what can come next. */
export function GameOver({ scorer, series, onChanges }: Props): VNode {
  const { board, match } = scorer;
  const { who, words } = headlineOf(board);
  return (
    <>
      <p class="outcome" role="status">
        <strong>
          <Names of={who} />
        </strong>{' '}
        <span>{words}</span>
      </p>
      {match && <MatchSoFar scorer={scorer} match={match} />}
      {!board.match && series && (
        <p class="quiet series-totals">
          Series:{' '}
          {board.bowlers
            .map(({ number, name }) => `${isolated(name)}\u00A0${series.totals?.get(number)}`)
            .join(' · ')}
        </p>
      )}
      {!board.match && (
        <>
          <ChangeForm
            action={`Same party: game ${board.gameNumber + 1}`}
            onSubmit={() => scorer.nextGame()}
          />
          <button onClick={onChanges}>Same party, with changes…</button>
        </>
      )}
    </>
  );
}

function MatchSoFar({
  scorer: { board, nextGame },
  match,
}: {
  scorer: Scorer;
  match: LeagueMatch;
}): VNode {
  if (match.leagueVoided) return <p class="quiet">This game’s league was voided.</p>;
  const isComplete = match.status === 'COMPLETE';
  // Until the league has heard that this game is over, its points are the last game's.
  if (board.status === 'FINISHED' && !board.voided && !board.outcome) {
    return <p class="quiet">The result follows once the game is stored.</p>;
  }
  return (
    <>
      <ul class="match-points" aria-label={isComplete ? 'Points' : 'Points so far'}>
        {board.teams.map(({ name }) => (
          <li key={name}>
            <bdi>{name}</bdi> <strong>{pointsWon(sideOf(name, board, match)?.points ?? 0)}</strong>
          </li>
        ))}
      </ul>
      {isComplete ? (
        <a class="button primary" href={`/league/${match.leagueId}`}>
          Standings
        </a>
      ) : (
        <ChangeForm action="Next game" onSubmit={() => nextGame()} />
      )}
    </>
  );
}
