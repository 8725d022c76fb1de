import './keypad.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { WatchLaneDocument } from '../client/generated.js';
import { useRights } from '../client/use-access.js';
import { useLive } from '../client/use-live.js';
import { StartForm } from '../forms/start-form.js';
import { isOfficial } from '../scoreboard/officials.js';
import { useMatch } from '../scoreboard/use-match.js';
import { describeGame } from '../scoreboard/words.js';
import { ChangeList } from '../ui/change-list.js';
import { keepAwake } from '../ui/keep-awake.js';
import { Notice, OfflineBanner, Waiting } from '../ui/notices.js';
import { useShield } from '../ui/shield.js';
import { SignedIn } from '../ui/signed-in.js';
import { Scoring, Watching } from './scoring.js';

export function Keypad({ lane }: { lane: string }): VNode {
  const live = useLive(WatchLaneDocument, { lane }, (data) => data.scoreboardUpdated);
  const board = live.refusal ? undefined : live.state;
  const access = useRights(live, undefined, board?.gameId);
  const match = useMatch(board);
  const canScore = access?.canChange && (isOfficial(access, board) || access.lane !== null);
  const canStart = canScore && (access.actor === 'DESK' || access.actor === 'LANE_KEY');
  // A key's own lane is where it can score, but either keypad of a pair serves both.
  const here = [lane, ...(board?.lanes ?? [])];
  const loading = live.state === undefined && !live.refusal;
  const elsewhere = !loading && access?.lane && !here.includes(access.lane) && access.lane;
  useEffect(keepAwake, []);
  useEffect(() => {
    if (elsewhere) location.replace(`/lane/${elsewhere}/console`);
  }, [elsewhere]);

  return (
    <main class={board && canScore ? 'keypad scoring' : 'keypad'}>
      <div class="top">
        <OfflineBanner live={live} />
        <header>
          <h1>Lane {board && board.lanes.length < 2 ? board.lane : lane}</h1>
          <p class="quiet">{board && describeGame(board, match)}</p>
          <a href={`/lane/${encodeURIComponent(lane)}`}>Display</a>
          {board && <a href={`/game/${board.gameId}`}>Game page</a>}
        </header>
        <SignedIn access={access} />
        {access && !canScore && <p class="locked">To keep score, scan a QR code from the desk.</p>}
      </div>
      {board === undefined && <Waiting live={live} />}
      {board === null && canStart && <Start lane={lane} canPair={access.actor === 'DESK'} />}
      {board === null && access && !canStart && <Notice title="No one is bowling here" />}
      {board && !canScore && <Watching board={board} />}
      {board && canScore ? (
        <Scoring
          key={board.gameId}
          pushed={board}
          lane={lane}
          connection={live.connection}
          access={access}
          canStart={!!canStart}
          match={match}
        />
      ) : (
        <ChangeList />
      )}
    </main>
  );
}

function Start(props: { lane: string; canPair: boolean }): VNode {
  const section = useRef<HTMLElement>(null);
  useShield(section, 'start');
  return (
    <section ref={section} class="start stack panel">
      <h2>Who is bowling?</h2>
      <StartForm {...props} />
    </section>
  );
}
