import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BoardFragment } from '../client/generated.js';
import type { Access } from '../client/use-access.js';
import { AbandonDialog } from '../forms/abandon-dialog.js';
import { CorrectDialog, type FramePlace } from '../forms/correct-dialog.js';
import { StartForm } from '../forms/start-form.js';
import { isOfficial } from '../scoreboard/officials.js';
import { ScoreSheet } from '../scoreboard/score-sheet.js';
import { SeriesLinks } from '../scoreboard/series-links.js';
import type { LeagueMatch } from '../scoreboard/use-match.js';
import { useSeries, type Series } from '../scoreboard/use-series.js';
import { partyOf } from '../scoreboard/words.js';
import { Dialog } from '../ui/dialog.js';
import { BowlersDialog } from './bowlers-dialog.js';
import { LineUpDialog } from './line-up-dialog.js';
import { NextGameDialog } from './next-game-dialog.js';
import { Pad, type Asked } from './pad.js';
import { useEntry } from './use-entry.js';
import { useKeyboard } from './use-keyboard.js';

interface Props {
  readonly pushed: BoardFragment;
  readonly lane: string;
  readonly connection: number;
  readonly access: Access;
  readonly canStart: boolean;
  readonly match: LeagueMatch | undefined;
}

/** The keypad while its lane has a game that it may score. */
export function Scoring({ pushed, lane, connection, access, canStart, match }: Props): VNode {
  const entry = useEntry(pushed, connection, lane);
  const { board } = entry;
  const series = useSeries(board);
  const [open, setOpen] = useState<Asked | FramePlace | null>(null);
  const close = (): void => setOpen(null);
  const correct = (bowlerNumber: number, frame: number): void => setOpen({ bowlerNumber, frame });
  const official = isOfficial(access, board);
  useKeyboard(entry);

  return (
    <>
      <Scores board={board} series={series} up={entry.turn?.bowler.name} onFrame={correct} />
      <Pad
        entry={entry}
        series={series}
        match={match}
        official={official}
        canStart={canStart}
        ask={setOpen}
      />
      {open === 'bowlers' && <BowlersDialog board={board} onClose={close} />}
      {open === 'line-up' && (
        <LineUpDialog board={board} match={match} official={official} onClose={close} />
      )}
      {open === 'abandon' && <AbandonDialog game={board} onClose={close} />}
      {open === 'next game' && <NextGameDialog board={board} series={series} onClose={close} />}
      {open === 'new party' && (
        <Dialog title={`A new party on lane ${lane}`} onClose={close}>
          <StartForm lane={lane} canPair={access.actor === 'DESK'} onDone={close}>
            <p>This ends the series of {partyOf(board)}. Their phones can’t score the new game.</p>
          </StartForm>
        </Dialog>
      )}
      {open && typeof open === 'object' && (
        <CorrectDialog board={board} {...open} onClose={close} />
      )}
    </>
  );
}

/** The same page, for someone who may not score. */
export function Watching({ board }: { board: BoardFragment }): VNode {
  return <Scores board={board} series={useSeries(board)} />;
}

interface ScoresProps {
  readonly board: BoardFragment;
  readonly series: Series | undefined;
  /** The name of the bowler to keep in view. */
  readonly up?: string;
  readonly onFrame?: (bowler: number, frame: number) => void;
}

function Scores({ board, series, up = board.turn?.bowler.name, onFrame }: ScoresProps): VNode {
  useEffect(() => {
    Array.from(document.querySelectorAll('.sheet [aria-current=true] bdi'))
      .find(({ textContent }) => textContent === up)
      ?.closest('tr')
      ?.scrollIntoView({ block: 'nearest' });
  }, [up]);
  return (
    <section class="scores" aria-label="Scores" tabIndex={0}>
      <ScoreSheet board={board} seriesTotals={series?.totals} onFrame={onFrame} />
      {onFrame && <p class="quiet hint">Tap a frame to correct it.</p>}
      <SeriesLinks series={series} />
    </section>
  );
}
