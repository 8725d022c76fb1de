import './game-page.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PastDocument, WatchGameDocument, type ReportFragment } from '../client/generated.js';
import { useRights, type Access } from '../client/use-access.js';
import { useLive } from '../client/use-live.js';
import { useQuery } from '../client/use-query.js';
import { CorrectDialog, type FramePlace } from '../forms/correct-dialog.js';
import { isOfficial } from '../scoreboard/officials.js';
import { sidesOf } from '../scoreboard/outcome.js';
import { ScoreSheet } from '../scoreboard/score-sheet.js';
import { SeriesLinks } from '../scoreboard/series-links.js';
import { useMatch, type LeagueMatch } from '../scoreboard/use-match.js';
import { useSeries } from '../scoreboard/use-series.js';
import { describeGame, lanesTitle, STATUS } from '../scoreboard/words.js';
import { ChangeList } from '../ui/change-list.js';
import { OfflineBanner, Waiting } from '../ui/notices.js';
import { SignedIn } from '../ui/signed-in.js';
import { dayIn, isolated } from '../ui/text.js';
import { Chances } from './chances.js';
import { DetailsDialog } from './details-dialog.js';
import { History } from './history.js';
import { LeagueLinks } from './league-links.js';
import { RunningTotals } from './running-totals.js';
import { Statistics } from './statistics.js';

export function GamePage({ gameId }: { gameId: string }): VNode {
  const live = useLive(WatchGameDocument, { gameId }, (data) => data.scoreboardUpdated);
  const match = useMatch(live.state);
  const access = useRights(live, gameId, match?.complete);
  return (
    <main class="game">
      <OfflineBanner live={live} />
      {live.state && !live.refusal ? (
        <Report latest={live.state} match={match} access={access} />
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
}

function Report({ latest, match, access }: Props): VNode {
  const { gameId } = latest;
  // Null follows the game as it goes on.
  const [version, setVersion] = useState<number | null>(null);
  const { data } = useQuery(PastDocument, version === null ? null : { gameId, version });
  const board = version === null ? latest : (data?.scoreboardAt ?? latest);
  const past = board.version < latest.version;
  const series = useSeries(latest, { evenInGame1: true });
  const [correcting, setCorrecting] = useState<FramePlace | null>(null);
  const [editing, setEditing] = useState(false);
  const isDesk = access?.actor === 'DESK';
  const official = isOfficial(access, latest);
  const canCorrect = access?.canChange && !past;
  const canTag = access?.canChange && (official || !latest.match);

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
            {board.voided && <mark>Voided · </mark>}
            {past ? <mark>As it was at version {board.version}</mark> : STATUS[board.status]}
          </p>
          {match && <LeagueLinks match={match} />}
        </div>
        {latest.lane !== null && <a href={`/lane/${latest.lane}`}>Display</a>}
        {latest.lane !== null && <a href={`/lane/${latest.lane}/console`}>Keypad</a>}
        <a href="/">Desk</a>
        {canTag && (
          <button onClick={() => setEditing(true)}>{official ? 'Date, tag or void' : 'Tag'}</button>
        )}
        <button onClick={() => print()}>Print</button>
        <SignedIn access={access} />
      </header>
      <SeriesLinks series={series} shown={gameId} />
      <div class="scores">
        <ScoreSheet
          board={board}
          seriesTotals={past ? undefined : series?.totals}
          onFrame={
            canCorrect ? (bowlerNumber, frame) => setCorrecting({ bowlerNumber, frame }) : undefined
          }
        />
        {canCorrect && <p class="quiet hint">Tap a frame to correct it.</p>}
      </div>
      {correcting && (
        <CorrectDialog board={latest} {...correcting} onClose={() => setCorrecting(null)} />
      )}
      {editing && (
        <DetailsDialog game={latest} official={official} onClose={() => setEditing(false)} />
      )}
      <div class="halves">
        <RunningTotals bowlers={board.bowlers} />
        {sidesOf(board).length > 1 && <Chances board={board} />}
        <History
          gameId={gameId}
          bowlers={latest.bowlers}
          version={version ?? latest.version}
          latest={latest.version}
          onPick={(picked) => setVersion(picked < latest.version ? picked : null)}
        />
      </div>
      <Statistics bowlers={board.bowlers} linked={isDesk || access?.private === false} />
    </div>
  );
}
