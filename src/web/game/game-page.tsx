import './game-page.css';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { byTheRecap } from '../../league/by-the-recap.js';
import { submit } from '../client/changes.js';
import {
  CorrectFrameDocument,
  PastDocument,
  WatchGameDocument,
  WatchVersionDocument,
  type ReportFragment,
} from '../client/generated.js';
import { useRights, type Access } from '../client/use-access.js';
import { useLive } from '../client/use-live.js';
import { useQuery } from '../client/use-query.js';
import { CorrectDialog, type FramePlace } from '../forms/correct-dialog.js';
import { RevokeDialog } from '../forms/keys-dialog.js';
import { MoveAlongDialog } from '../forms/move-along-dialog.js';
import { hasBalls, sidesOf } from '../scoreboard/outcome.js';
import { ScoreSheet } from '../scoreboard/score-sheet.js';
import { SeriesLinks } from '../scoreboard/series-links.js';
import { useMatch, type LeagueMatch } from '../scoreboard/use-match.js';
import { useSeries } from '../scoreboard/use-series.js';
import { describeGame, describeStatus, lanesTitle, partyOf } from '../scoreboard/words.js';
import { ChangeList } from '../ui/change-list.js';
import { CopyButton } from '../ui/copy-button.js';
import { OfflineBanner, Waiting } from '../ui/notices.js';
import { setTitle } from '../ui/show.js';
import { SignedIn } from '../ui/signed-in.js';
import { dayIn, isolated } from '../ui/text.js';
import { BowlerDialog } from './bowler-dialog.js';
import { Chances } from './chances.js';
import { DetailsDialog } from './details-dialog.js';
import { History, Stepper } from './history.js';
import { LeagueLinks } from './league-links.js';
import { RunningTotals } from './running-totals.js';
import { Statistics } from './statistics.js';

export function GamePage({ gameId }: { gameId: string }): VNode {
  const live = useLive(WatchGameDocument, { gameId }, (data) => data.scoreboardUpdated);
  const match = useMatch(live.state);
  const lane = live.state?.lane;
  const there = useLive(
    WatchVersionDocument,
    lane ? { lane } : null,
    (data) => data.scoreboardUpdated,
  );
  // Otherwise its lane's pages would have another party's game.
  const isOnLane = !there.refusal && there.state?.gameId === gameId;
  const access = useRights(live, gameId, match?.status, isOnLane);
  return (
    <main class="game">
      <OfflineBanner live={live} />
      {live.state && !live.refusal ? (
        <Report latest={live.state} match={match} access={access} isOnLane={isOnLane} />
      ) : (
        <div class="page">
          <h1>Game</h1>
          <SignedIn access={access} />
          <Waiting live={live} />
        </div>
      )}
      <ChangeList />
    </main>
  );
}

interface Props {
  readonly latest: ReportFragment;
  readonly match?: LeagueMatch;
  readonly access?: Access;
  readonly isOnLane: boolean;
}

function Report({ latest, match, access, isOnLane }: Props): VNode {
  const { gameId } = latest;
  // Null follows the game as it goes on.
  const [version, setVersion] = useState<number | null>(null);
  const { data } = useQuery(PastDocument, version === null ? null : { gameId, version });
  const now = byTheRecap(latest, match);
  const then = version === null ? null : data?.scoreboardAt;
  const board = then ? byTheRecap(then, match) : now;
  const past = board.version < latest.version;
  const series = useSeries(now, match, { evenInGame1: true });
  const [correcting, setCorrecting] = useState<FramePlace | null>(null);
  const [open, setOpen] = useState<'bowler' | 'details' | 'keys' | 'move along'>();
  const close = (): void => setOpen(undefined);
  const isDesk = access?.actor === 'DESK';
  const official = !!access?.official;
  const canCorrect = access?.canChange && !past && latest.bowlers.some(hasBalls);
  const canTag = access?.canChange && (official || !latest.match);
  const isFollowed = !!series && series.games[series.games.length - 1]?.gameId !== gameId;
  // The secretary's page is where a league's match is resumed.
  const canGoOn = !latest.turn && latest.lane !== null && !latest.match && !isFollowed;
  const title = `${partyOf(latest)} · ${describeGame(latest, match)} · ${dayIn(latest.date)}`;
  useEffect(() => setTitle(title), [title]);
  const hasFrames = board.bowlers.some(({ scoreGiven }) => !scoreGiven);
  const sheet = useRef<HTMLDivElement>(null);
  const steps = {
    version: version ?? latest.version,
    latest: latest.version,
    onPick(picked: number): void {
      setVersion(picked < latest.version ? picked : null);
      sheet.current?.scrollIntoView({ block: 'nearest' });
    },
  };
  const correct =
    (place: FramePlace) =>
    (what: string, notation: string): string =>
      submit(what, CorrectFrameDocument, {
        gameId,
        expectedVersion: latest.version,
        bowlerNumber: place.bowler,
        frame: place.frame,
        notation,
      });

  return (
    <div class="page">
      <header class="row">
        <div class="grow">
          <h1>
            {board.lane !== null && `${lanesTitle(board)} · `}
            {describeGame(board, match)}
          </h1>
          <p class="quiet">
            {[dayIn(board.date), ...board.tags.map(isolated)].join(' · ')} ·{' '}
            {past ? <mark>As it was at version {board.version}</mark> : describeStatus(board)}
          </p>
          {match && <LeagueLinks match={match} />}
        </div>
        {isOnLane && <a href={`/lane/${latest.lane}${location.hash}`}>Display</a>}
        {isOnLane && <a href={`/lane/${latest.lane}/console${location.hash}`}>Keypad</a>}
        <a href="/">Desk</a>
        {official && !past && (
          <button onClick={() => setOpen('bowler')}>Correct a name or total</button>
        )}
        {canTag && (
          <button onClick={() => setOpen('details')}>
            {official ? 'Date, tag or void' : 'Tag'}
          </button>
        )}
        {isDesk && canGoOn && (
          <button onClick={() => setOpen('move along')}>Next game on a lane…</button>
        )}
        {isDesk && access.hasToken && (
          <button onClick={() => setOpen('keys')}>Revoke the party’s keys…</button>
        )}
        <CopyButton label="Copy link" text={`${location.origin}/game/${gameId}`} />
        <button onClick={() => print()}>Print</button>
        <SignedIn access={access} />
      </header>
      <SeriesLinks series={series} shown={gameId} />
      <div ref={sheet} class="scores">
        <ScoreSheet
          board={board}
          seriesTotals={past ? undefined : series?.totals}
          onFrame={canCorrect ? (bowler, frame) => setCorrecting({ bowler, frame }) : undefined}
        />
        {canCorrect && <p class="quiet hint">Tap a frame to correct it.</p>}
        {latest.version > 1 && <Stepper {...steps} />}
      </div>
      {correcting && (
        <CorrectDialog
          board={latest}
          {...correcting}
          onCorrect={correct(correcting)}
          onClose={() => setCorrecting(null)}
        />
      )}
      {open === 'bowler' && <BowlerDialog game={now} onClose={close} />}
      {open === 'move along' && <MoveAlongDialog game={latest} onClose={close} />}
      {open === 'keys' && <RevokeDialog whose={partyOf(latest)} of={{ gameId }} onClose={close} />}
      {open === 'details' && <DetailsDialog game={latest} official={official} onClose={close} />}
      <div class="halves">
        {hasFrames && <RunningTotals bowlers={board.bowlers} />}
        {hasFrames && sidesOf(board).length > 1 && !board.unsettled && <Chances board={board} />}
        <History gameId={gameId} bowlers={latest.bowlers} {...steps} />
      </div>
      <Statistics bowlers={board.bowlers} linked={isDesk || access?.private === false} />
    </div>
  );
}
