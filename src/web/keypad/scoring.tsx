import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { byTheRecap } from '../../league/by-the-recap.js';
import type { TurnFragment } from '../client/generated.js';
import type { Access } from '../client/use-access.js';
import { AbandonDialog } from '../forms/abandon-dialog.js';
import { CorrectDialog, type FramePlace } from '../forms/correct-dialog.js';
import { StartForm } from '../forms/start-form.js';
import { hasBalls, type Board } from '../scoreboard/outcome.js';
import { ScoreSheet } from '../scoreboard/score-sheet.js';
import { SeriesLinks } from '../scoreboard/series-links.js';
import type { LeagueMatch } from '../scoreboard/use-match.js';
import { useSeries, type Series } from '../scoreboard/use-series.js';
import { partyOf } from '../scoreboard/words.js';
import { Dialog } from '../ui/dialog.js';
import { BowlersDialog } from './bowlers-dialog.js';
import { NextGameDialog } from './next-game-dialog.js';
import { Pad, type Question } from './pad.js';
import type { Replica } from './replica.js';
import { useScorer } from './use-scorer.js';
import { useKeyboard } from './use-keyboard.js';

interface Props {
  readonly replica: Replica;
  readonly match: LeagueMatch | undefined;
  readonly lane: string;
  readonly access: Access;
  readonly onMoveAlong: (board: Board) => void;
}

/** The keypad while its lane has a game that it may score. */
export function Scoring({ replica, match, lane, access, onMoveAlong }: Props): VNode {
  const scorer = useScorer(replica, match, lane, access.official);
  const { board, stored, turn, change } = scorer;
  const series = useSeries(board, match);
  const [open, setOpen] = useState<Question | FramePlace | null>(null);
  const close = (): void => setOpen(null);
  const correct = (bowler: number, frame: number): void => setOpen({ bowler, frame });
  useKeyboard(scorer);

  return (
    <>
      <Scores board={board} stored={stored} series={series} turn={turn} onFrame={correct} />
      <Pad
        scorer={scorer}
        series={series}
        access={access}
        ask={(question) => (question === 'move along' ? onMoveAlong(board) : setOpen(question))}
      />
      {open === 'bowlers' && <BowlersDialog scorer={scorer} series={series} onClose={close} />}
      {open === 'abandon' && (
        <AbandonDialog
          game={board}
          onAbandon={(what) => change(what, { type: 'abandonGame' })}
          onClose={close}
        />
      )}
      {open === 'next game' && <NextGameDialog scorer={scorer} series={series} onClose={close} />}
      {open === 'new party' && (
        <Dialog title={`A new party on lane ${lane}`} onClose={close}>
          <StartForm
            lane={lane}
            canPair={access.actor === 'DESK'}
            replacing={[board.gameId]}
            onDone={close}
          >
            <p>This ends the series of {partyOf(board)}. Their phones can no longer score.</p>
          </StartForm>
        </Dialog>
      )}
      {open && typeof open === 'object' && (
        <CorrectDialog
          board={board}
          {...open}
          onCorrect={(what, notation) => change(what, { type: 'correctFrame', ...open, notation })}
          onClose={close}
        />
      )}
    </>
  );
}

/** The same page, for someone who may not score. */
export function Watching({ board: given, match }: { board: Board } & Pick<Props, 'match'>): VNode {
  const board = byTheRecap(given, match);
  return <Scores board={board} series={useSeries(board, match)} turn={board.turns[0]} />;
}

interface ScoresProps {
  readonly board: Board;
  readonly stored?: Board;
  readonly series: Series | undefined;
  /** Its bowler is kept in view. */
  readonly turn?: TurnFragment;
  readonly onFrame?: (bowler: number, frame: number) => void;
}

function Scores({ board, stored, series, turn, onFrame }: ScoresProps): VNode {
  const box = useRef<HTMLElement>(null);
  // It is also told when the list of waiting changes takes some of its room.
  useLayoutEffect(() => {
    const row = box.current?.querySelector(`[data-bowler="${turn?.bowler.number}"]`);
    const observer = new ResizeObserver(() => row?.scrollIntoView({ block: 'nearest' }));
    observer.observe(box.current as HTMLElement);
    return () => observer.disconnect();
  }, [turn?.bowler.number, turn?.frame, turn?.ball]);
  return (
    <section ref={box} class="scores" aria-label="Scores" tabIndex={0}>
      <ScoreSheet board={board} stored={stored} seriesTotals={series?.totals} onFrame={onFrame} />
      {onFrame && board.bowlers.some(hasBalls) && (
        <p class="quiet hint">Tap a frame to correct it.</p>
      )}
      <SeriesLinks series={series} />
    </section>
  );
}
