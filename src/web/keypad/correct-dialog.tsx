import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import {
  CorrectFrameDocument,
  type BoardFragment,
  type FrameFragment,
} from '../client/generated.js';
import type { Send } from '../client/use-change.js';
import { ChangeForm, type Fields } from '../parts/change-form.js';
import { Dialog } from '../parts/dialog.js';

interface Props {
  readonly board: BoardFragment;
  readonly bowlerNumber: number;
  readonly frame: number;
  readonly onClose: () => void;
}

export function CorrectDialog({ board, bowlerNumber, frame, onClose }: Props): VNode {
  const bowler = board.bowlers.find(({ number }) => number === bowlerNumber);
  const old = bowler?.frames[frame - 1];
  const marks = old ? writeFrame(old) : '';
  const seen = useRef({ marks, version: board.version });

  function save(send: Send, { text }: Fields): Promise<unknown> {
    // Balls in other frames don't matter. One in this frame must not be overwritten unawares.
    const expectedVersion = seen.current.marks === marks ? board.version : seen.current.version;
    seen.current = { marks, version: board.version };
    return send(CorrectFrameDocument, {
      gameId: board.gameId,
      expectedVersion,
      bowlerNumber,
      frame,
      notation: text('marks'),
    });
  }

  return (
    <Dialog title={`Correct frame ${frame}`} onClose={onClose}>
      <ChangeForm action="Save" onSubmit={save} onDone={onClose}>
        <p>
          <bdi>{bowler?.name}</bdi> has <strong>{marks || 'nothing'}</strong> in this frame.
        </p>
        <label>
          Marks, such as X, 7/, 9- or (8)1
          <input
            name="marks"
            defaultValue={marks}
            autocomplete="off"
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      </ChangeForm>
    </Dialog>
  );
}

function writeFrame({ balls }: FrameFragment): string {
  return balls.map(({ mark, split }) => (split ? `(${mark})` : mark)).join('');
}
