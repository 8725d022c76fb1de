import './display.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { byTheRecap } from '../../league/by-the-recap.js';
import { WatchDisplayDocument } from '../client/generated.js';
import type { Change } from '../client/outbox.js';
import { useAccess } from '../client/use-access.js';
import { useLive } from '../client/use-live.js';
import { sidesOf, type Board } from '../scoreboard/outcome.js';
import { ScoreSheet } from '../scoreboard/score-sheet.js';
import { useMatch } from '../scoreboard/use-match.js';
import { useSeries } from '../scoreboard/use-series.js';
import { describeGame, describeWeek, lanesIn } from '../scoreboard/words.js';
import { ChangeList } from '../ui/change-list.js';
import { Fitted } from '../ui/fitted.js';
import { keepAwake } from '../ui/keep-awake.js';
import { OfflineBanner, Waiting } from '../ui/notices.js';
import { QrCode } from '../ui/qr-code.js';
import { SignedIn } from '../ui/signed-in.js';
import { EmptyLane } from './empty-lane.js';
import { Moment } from './moment.js';
import { NowBowling } from './now-bowling.js';
import { TeamTotals } from './team-totals.js';
import { useTv } from '../ui/use-tv.js';

export function Display({ lane }: { lane: string }): VNode {
  const live = useLive(WatchDisplayDocument, { lane }, (data) => data.scoreboardUpdated);
  useEffect(keepAwake, []);
  const access = useAccess(live);
  // The link has no key, so it is of use only where anyone on the network may read.
  const followAt = access?.hasToken && !access.private ? `${location.origin}/lane/${lane}` : null;
  const pushed = live.refusal ? undefined : live.state;
  const match = useMatch(pushed);
  const board = pushed && byTheRecap(pushed, match);
  const last = useRef<Board | undefined>(undefined);
  if (board) last.current = board;
  const series = useSeries(board, match);
  const isTv = useTv();
  // A TV has the teams that start on its lane, or all of them if none does.
  const own = board?.teams.filter(({ startingLane }) => isTv && startingLane === lane) ?? [];
  const teams = own.length > 0 ? own : (board?.teams ?? []);
  const bowlers = (board?.bowlers ?? []).filter(
    ({ team }) => team === null || teams.some(({ name }) => name === team),
  );
  const rows = bowlers.length + teams.length;
  const isMatch = board && teams.length > 0 && (board.match !== null || sidesOf(board).length > 1);
  const isOfThisLane = ({ page, variables }: Change): boolean =>
    !!page?.startsWith(`/lane/${lane}/`) ||
    ('gameId' in variables && variables.gameId === board?.gameId);
  return (
    <main
      class={`display${isMatch ? ' match' : ''}${live.offline ? ' stale' : ''}`}
      style={{ '--rows': rows || 1 }}
    >
      <header>
        <h1>Lane {lane}</h1>
        {board && <Moment key={board.gameId} board={board} bowlers={bowlers} />}
        {board && (
          <Fitted>
            <p class="quiet">
              {describeGame(board, match)}
              {board.lanes.length > 1 && ` · ${lanesIn(board)}`}
              {match && isTv && ` · ${describeWeek(match)}`}
            </p>
          </Fitted>
        )}
        <OfflineBanner live={live} />
      </header>
      {board === undefined && <Waiting live={live} />}
      {board === null && <EmptyLane lane={lane} connection={live.connection} last={last.current} />}
      {board && (
        <div class={rows > 4 ? 'scores crowded' : 'scores'}>
          <ScoreSheet board={board} teams={teams} seriesTotals={series?.totals} />
        </div>
      )}
      {board && (
        <footer>
          <NowBowling board={board} lane={lane} />
          {isMatch && <TeamTotals board={board} match={match} />}
          {followAt && (
            <div class="follow">
              <span class="quiet">Follow on your phone</span>
              <QrCode url={followAt} label="QR code of this page" />
            </div>
          )}
        </footer>
      )}
      <div class="ways">
        <a class="button" href={`/lane/${lane}/console${location.hash}`}>
          Keypad
        </a>
        <SignedIn access={access} onlyShows />
      </div>
      {/* Someone may have come here from the keypad with balls still waiting. */}
      <ChangeList only={(change) => isOfThisLane(change) && !!(change.late || change.reason)} />
    </main>
  );
}
