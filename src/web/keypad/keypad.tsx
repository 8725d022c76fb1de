import './keypad.css';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useRights, type Access } from '../client/use-access.js';
import { useTick } from '../client/use-tick.js';
import { MoveAlongDialog } from '../forms/move-along-dialog.js';
import { StartForm } from '../forms/start-form.js';
import type { Board } from '../scoreboard/outcome.js';
import { useMatch } from '../scoreboard/use-match.js';
import { useMovedTo } from '../scoreboard/use-moved.js';
import { describeGame, lanesIn } from '../scoreboard/words.js';
import { ChangeList } from '../ui/change-list.js';
import { keepAwake } from '../ui/keep-awake.js';
import { Notice, OfflineBanner, Waiting } from '../ui/notices.js';
import { useShield } from '../ui/shield.js';
import { SignedIn } from '../ui/signed-in.js';
import { boardFor } from './board.js';
import { Scoring, Watching } from './scoring.js';
import { useReplica } from './use-replica.js';

/** A party that has lost its lane, as when a squad moves along, isn't told when it is given another. */
const LOOK_FOR_LANE_MS = 2000;

export function Keypad({ lane }: { lane: string }): VNode {
  const live = useReplica(lane);
  const replica = live.refusal ? undefined : live.state;
  const board = replica && boardFor(replica.game);
  const match = useMatch(board);
  const loading = live.state === undefined && !live.refusal;
  const hasNoLane = useRef(false);
  const tick = useTick(LOOK_FOR_LANE_MS);
  // Which key is best depends on the game, so that must be known first.
  const access = useRights(
    { ...live, offline: live.offline || loading },
    board?.gameId,
    hasNoLane.current && tick,
  );
  hasNoLane.current = access?.actor === 'SERIES_KEY' && !access.lane;
  const canScore = access?.canChange && (!!board || access.canStart);
  // A key's own lane is where it can score, but either keypad of a pair serves both.
  const here = [lane, ...(board?.lanes ?? [])];
  const elsewhere = !loading && access?.lane && !here.includes(access.lane) && access.lane;
  // Its dialog is kept here, since it goes on after the game has left this lane.
  const [moving, setMoving] = useState<Board>();
  useEffect(keepAwake, []);
  useEffect(() => {
    if (elsewhere) location.replace(`/lane/${elsewhere}/console${location.hash}`);
  }, [elsewhere]);

  return (
    <main class={board && canScore ? 'keypad scoring' : 'keypad'}>
      <div class="top">
        <OfflineBanner live={live} />
        <header>
          <h1>Lane {board && board.lanes.length < 2 ? board.lane : lane}</h1>
          <p class="quiet">{board && describeGame(board, match)}</p>
          <a href={`/lane/${lane}${location.hash}`}>Display</a>
          {board && <a href={`/game/${board.gameId}${location.hash}`}>Game page</a>}
        </header>
        <SignedIn access={access} />
        {access && !canScore && (
          <p class="locked">
            To keep score, scan a QR code from the desk.
            {hasNoLane.current && ' If your party is moving along, this page will follow it.'}
          </p>
        )}
      </div>
      {board === undefined && <Waiting live={live} />}
      {board === null && access && (
        <EmptyLane lane={lane} connection={live.connection} access={access} />
      )}
      {board && !canScore && <Watching board={board} match={match} />}
      {replica && canScore ? (
        <Scoring
          key={replica.game.id}
          replica={replica}
          match={match}
          lane={lane}
          access={access}
          onMoveAlong={setMoving}
        />
      ) : (
        <ChangeList />
      )}
      {moving && <MoveAlongDialog game={moving} onClose={() => setMoving(undefined)} />}
    </main>
  );
}

interface EmptyLaneProps {
  readonly lane: string;
  readonly connection: number;
  readonly access: Access;
}

function EmptyLane({ lane, connection, access }: EmptyLaneProps): VNode | null {
  const lanes = useMovedTo(lane, connection);
  const [anyway, setAnyway] = useState(false);
  if (!lanes) return null;
  if (lanes.length > 0 && !anyway) {
    return (
      <Notice title={`Moved to ${lanesIn({ lanes })}`}>
        {!access.lane && <a href={`/lane/${lanes[0]}/console`}>Lane {lanes[0]}’s keypad</a>}
        {access.canStart && <button onClick={() => setAnyway(true)}>Another party here…</button>}
      </Notice>
    );
  }
  if (!access.canStart) return <Notice title="No one is bowling here" />;
  return <Start lane={lane} canPair={access.actor === 'DESK'} />;
}

function Start(props: { lane: string; canPair: boolean }): VNode {
  const section = useRef<HTMLElement>(null);
  useShield(section, 'start');
  return (
    <section ref={section} class="start stack panel">
      <h2>Who is bowling?</h2>
      <StartForm {...props} replacing={[]} />
    </section>
  );
}
