import './display.css';
import type { VNode } from 'preact';
import { WatchLaneDocument, type BoardFragment } from '../client/generated.js';
import { useAccess } from '../client/use-access.js';
import { useLive } from '../client/use-live.js';
import { Notice, OfflineBanner, Waiting } from '../parts/notices.js';
import { QrCode } from '../parts/qr-code.js';
import { ScoreSheet } from '../parts/score-sheet.js';
import { SignIn } from '../parts/sign-in.js';
import { describeGame } from '../parts/words.js';
import { Moment } from './moment.js';
import { NowBowling } from './now-bowling.js';
import { useEarlierGames } from './use-earlier-games.js';

export function Display({ lane }: { lane: string }): VNode {
  const live = useLive(WatchLaneDocument, { lane }, (data) => data.scoreboardUpdated);
  const access = useAccess(live);
  // The link has no key, so it is of use only where anyone on the network may read.
  const followAt = access?.hasToken && !access.private ? `${location.origin}/lane/${lane}` : null;
  const board = live.refusal ? undefined : live.state;
  return (
    <main class="display" style={{ '--bowlers': board?.bowlers.length ?? 1 }}>
      <header>
        <h1>Lane {board?.lane ?? lane}</h1>
        {board && <p class="quiet clip">{describeGame(board)}</p>}
        {board && <Moment key={board.gameId} board={board} />}
        <OfflineBanner live={live} />
      </header>
      {board === undefined && <Waiting live={live} signIn={<SignIn />} />}
      {board === null && (
        <Notice title="Ready to bowl">
          <p>
            Start a game at the desk, or on{' '}
            <a href={`/lane/${encodeURIComponent(lane)}/console`}>this lane’s keypad</a>.
          </p>
        </Notice>
      )}
      {board && <Scores board={board} connection={live.connection} />}
      {board && (
        <footer>
          <NowBowling board={board} />
          {followAt && (
            <div class="follow">
              <span class="quiet">Follow on your phone</span>
              <QrCode url={followAt} label="QR code of this page" />
            </div>
          )}
        </footer>
      )}
    </main>
  );
}

function Scores({ board, connection }: { board: BoardFragment; connection: number }): VNode {
  const earlier = useEarlierGames(board, connection);
  return (
    <div class={board.bowlers.length > 4 ? 'scores crowded' : 'scores'}>
      <ScoreSheet board={board} earlier={earlier} />
    </div>
  );
}
