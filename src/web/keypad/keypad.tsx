import './keypad.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { WatchLaneDocument } from '../client/generated.js';
import { useAccess } from '../client/use-access.js';
import { useLive } from '../client/use-live.js';
import { useTick } from '../client/use-tick.js';
import { OfflineBanner, Waiting } from '../parts/notices.js';
import { SignIn } from '../parts/sign-in.js';
import { StartForm } from '../parts/start-form.js';
import { describeGame } from '../parts/words.js';
import { Scoring } from './scoring.js';

const ACCESS_MS = 15_000;

export function Keypad({ lane }: { lane: string }): VNode {
  const live = useLive(WatchLaneDocument, { lane }, (data) => data.scoreboardUpdated);
  // A key can expire, and its party can be moved.
  const access = useAccess(live, live.state?.gameId, useTick(ACCESS_MS));
  const locked = access && (!access.canChange || (access.actor !== 'DESK' && access.lane === null));
  useEffect(() => {
    if (access?.lane && access.lane !== lane) {
      location.replace(`/lane/${access.lane}/console${location.hash}`);
    }
  }, [access?.lane]);

  const board = live.refusal ? undefined : live.state;
  return (
    <main class="keypad">
      <div class="top">
        <OfflineBanner live={live} />
        <header class="row">
          <h1>Lane {board?.lane ?? lane}</h1>
          <p class="quiet grow clip">{board && describeGame(board)}</p>
          {board && <a href={`/game/${board.gameId}`}>Game page</a>}
        </header>
        {locked && (
          <div class="row locked">
            <p class="grow">To keep score, scan a QR code from the desk.</p>
            <SignIn />
          </div>
        )}
      </div>
      {board === undefined && <Waiting live={live} />}
      {board === null && (
        <section class="start stack panel">
          <h2>Who is bowling?</h2>
          <StartForm lane={lane} />
        </section>
      )}
      {board && (
        <Scoring key={board.gameId} lane={lane} pushed={board} connection={live.connection} />
      )}
    </main>
  );
}
