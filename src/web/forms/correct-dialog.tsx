import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import { CorrectFrameDocument, type BoardFragment } from '../client/generated.js';
import { writeBall } from '../scoreboard/words.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { Refusal } from '../ui/notices.js';
import { isolated } from '../ui/text.js';

export interface FramePlace {
  readonly bowlerNumber: number;
  readonly frame: number;
}

interface Props extends FramePlace {
  readonly board: BoardFragment;
  readonly onClose: () => void;
}

export function CorrectDialog({ board, bowlerNumber, frame, onClose }: Props): VNode {
  const bowler = board.bowlers.find(({ number }) => number === bowlerNumber);
  const name = isolated(bowler?.name ?? '');
  const marks = bowler?.frames[frame - 1]?.balls.map(writeBall).join('') ?? '';
  const [first] = useState(marks);
  const [seen, setSeen] = useState(marks);
  const [warning, setWarning] = useState<string>();

  function save({ text }: Fields): string | void {
    // Balls in other frames don't matter. One in this frame must not be overwritten unawares.
    setSeen(marks);
    setWarning(
      seen === marks ? undefined : 'This frame has just changed. Check the sheet, then save again.',
    );
    if (seen !== marks) return;
    const { gameId, version: expectedVersion } = board;
    const variables = { gameId, expectedVersion, bowlerNumber, frame, notation: text('marks') };
    return submit(`Correcting ${name}’s frame ${frame}`, CorrectFrameDocument, variables);
  }

  return (
    <Dialog title={`Correct ${name}’s frame ${frame}`} onClose={onClose}>
      <ChangeForm action="Save" onSubmit={save} onDone={onClose}>
        <p>
          {name} has <strong>{marks || 'nothing'}</strong> in this frame of game {board.gameNumber}.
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
        <Refusal text={warning} />
      </ChangeForm>
    </Dialog>
  );
}
