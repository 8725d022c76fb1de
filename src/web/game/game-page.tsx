import './game-page.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PastDocument, WatchGameDocument, type ReportFragment } from '../client/generated.js';
import { useLive } from '../client/use-live.js';
import { useQuery } from '../client/use-query.js';
import { OfflineBanner, Waiting } from '../parts/notices.js';
import { ScoreSheet } from '../parts/score-sheet.js';
import { SignIn } from '../parts/sign-in.js';
import { dateAndTime, describeGame, STATUS } from '../parts/words.js';
import { History } from './history.js';
import { Plot } from './plot.js';
import { Statistics } from './statistics.js';

export function GamePage({ gameId }: { gameId: string }): VNode {
  const live = useLive(WatchGameDocument, { gameId }, (data) => data.scoreboardUpdated);
  return (
    <main class="game">
      <OfflineBanner live={live} />
      {live.state && !live.refusal ? (
        <Report latest={live.state} />
      ) : (
        <div class="page">
          <h1>Game</h1>
          <Waiting live={live} signIn={<SignIn />} />
        </div>
      )}
    </main>
  );
}

function Report({ latest }: { latest: ReportFragment }): VNode {
  const { gameId } = latest;
  // Null follows the game as it goes on.
  const [version, setVersion] = useState<number | null>(null);
  const { data } = useQuery(PastDocument, version === null ? null : { gameId, version });
  const board = version === null ? latest : (data?.scoreboardAt ?? latest);
  const past = board.version < latest.version;

  return (
    <div class="page">
      <header class="row">
        <div class="grow">
          <h1>
            {board.lane !== null && `Lane ${board.lane} · `}
            {describeGame(board)}
          </h1>
          <p class="quiet">
            {dateAndTime(board.startedAt)} ·{' '}
            {past ? <mark>As it was at version {board.version}</mark> : STATUS[board.status]}
          </p>
        </div>
        {latest.lane !== null && <a href={`/lane/${latest.lane}/console`}>Keypad</a>}
        <a href="/">Desk</a>
        <button onClick={() => print()}>Print</button>
      </header>
      <div class="scores">
        <ScoreSheet board={board} />
      </div>
      <div class="halves">
        <Plot bowlers={board.bowlers} />
        <History
          gameId={gameId}
          version={version ?? latest.version}
          latest={latest.version}
          onPick={(picked) => setVersion(picked < latest.version ? picked : null)}
        />
      </div>
      <Statistics bowlers={board.bowlers} />
    </div>
  );
}
