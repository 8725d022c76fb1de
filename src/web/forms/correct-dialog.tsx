import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { writeBall } from '../../rules/frame.js';
import type { Board } from '../scoreboard/outcome.js';
import { ChangeForm, type Submitted } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { isolated } from '../ui/text.js';

export interface FramePlace {
  readonly bowler: number;
  readonly frame: number;
}

interface Props extends FramePlace {
  readonly board: Board;
  readonly onCorrect: (what: string, notation: string) => Submitted;
  readonly onClose: () => void;
}

export function CorrectDialog({ board, bowler, frame, onCorrect, onClose }: Props): VNode {
  const { name = '', frames } = board.bowlers.find(({ number }) => number === bowler) ?? {};
  const whose = `${isolated(name)}’s frame ${frame}`;
  const marks = frames?.[frame - 1]?.balls.map(writeBall).join('') ?? '';
  const [first] = useState(marks);
  return (
    <Dialog title={`Correct ${whose}`} onClose={onClose}>
      <ChangeForm
        action="Save"
        replaces={marks}
        onSubmit={({ text }) => onCorrect(`Correcting ${whose}`, text('marks'))}
        onDone={onClose}
      >
        <p>
          {isolated(name)} has <strong>{marks || 'nothing'}</strong> in this frame.
        </p>
        <label>
          Marks, such as X, 7/, 9- or (8)1
          <input
            name="marks"
            data-first
            defaultValue={first}
            autocomplete="off"
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      </ChangeForm>
    </Dialog>
  );
}
