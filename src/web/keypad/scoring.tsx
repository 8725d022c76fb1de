import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { NextGameDocument, type BoardFragment } from '../client/generated.js';
import { AbandonDialog } from '../parts/abandon-dialog.js';
import { ChangeForm } from '../parts/change-form.js';
import { Dialog } from '../parts/dialog.js';
import { ChangeNotice } from '../parts/notices.js';
import { ScoreSheet } from '../parts/score-sheet.js';
import { StartForm } from '../parts/start-form.js';
import { STATUS } from '../parts/words.js';
import { BowlersDialog } from './bowlers-dialog.js';
import { CorrectDialog } from './correct-dialog.js';
import { MarkKeys, PinKeys } from './keys.js';
import { useEntry } from './use-entry.js';
import { useKeyboard } from './use-keyboard.js';
import { useSettled } from './use-settled.js';

type Open = 'bowlers' | 'abandon' | 'start' | { bowlerNumber: number; frame: number } | null;

interface Props {
  readonly lane: string;
  readonly pushed: BoardFragment;
  readonly connection: number;
}

/** The keypad while its lane has a game. */
export function Scoring({ lane, pushed, connection }: Props): VNode {
  const { board, state, press } = useEntry(pushed, connection);
  const settled = useSettled(board);
  const [byPins, setByPins] = useState(false);
  const [open, setOpen] = useState<Open>(null);
  const close = (): void => setOpen(null);
  const { gameId, turn, undoTarget } = board;
  const Keys = byPins ? PinKeys : MarkKeys;

  useKeyboard(press);
  useEffect(() => {
    document.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [turn?.bowler.number]);

  return (
    <>
      <section class="scores" aria-label="Scores" tabIndex={0}>
        <ScoreSheet
          board={board}
          onFrame={(bowlerNumber, frame) => setOpen({ bowlerNumber, frame })}
        />
        <p class="quiet hint">Tap a frame to correct it.</p>
      </section>

      <section class="pad stack" aria-label="Keypad">
        <ChangeNotice state={state} />
        <p class="turn" role="status">
          <strong class="clip">
            {turn ? <bdi>{turn.bowler.name}</bdi> : STATUS[board.status]}
          </strong>
          {turn && <span>{`Frame ${turn.frame} · Ball ${turn.ball}`}</span>}
        </p>
        <fieldset class="stack" disabled={state.sending || !settled}>
          {turn && <Keys key={byPins && board.version} turn={turn} press={press} />}
          {!turn && (
            <ChangeForm
              action="Next game"
              onSubmit={(send) => send(NextGameDocument, { gameId })}
            />
          )}
          <div class="tools">
            <button
              disabled={!undoTarget}
              title={undoTarget?.summary}
              onClick={() => press('undo')}
            >
              Undo
            </button>
            {turn && (
              <button onClick={() => setByPins(!byPins)}>{byPins ? 'Marks' : 'Pins'}</button>
            )}
            <button onClick={() => setOpen('bowlers')}>Bowlers</button>
            <button onClick={() => setOpen(turn ? 'abandon' : 'start')}>
              {turn ? 'Abandon' : 'New bowlers'}
            </button>
          </div>
        </fieldset>
      </section>

      {open === 'bowlers' && <BowlersDialog board={board} onClose={close} />}
      {open === 'abandon' && <AbandonDialog gameId={gameId} onClose={close} />}
      {open === 'start' && (
        <Dialog title="Start a new game" onClose={close}>
          <StartForm lane={lane} onDone={close} />
        </Dialog>
      )}
      {open && typeof open === 'object' && (
        <CorrectDialog board={board} {...open} onClose={close} />
      )}
    </>
  );
}
