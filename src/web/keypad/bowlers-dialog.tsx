import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  AddBowlerDocument,
  UpdateBowlerDocument,
  type BoardFragment,
  type BowlerFragment,
} from '../client/generated.js';
import { useChange, type Send } from '../client/use-change.js';
import { ChangeForm, type Fields } from '../parts/change-form.js';
import { Dialog } from '../parts/dialog.js';
import { ChangeNotice } from '../parts/notices.js';

export function BowlersDialog({
  board,
  onClose,
}: {
  board: BoardFragment;
  onClose: () => void;
}): VNode {
  const [send, state] = useChange();
  const [editing, setEditing] = useState<BowlerFragment | null>(null);
  const at = { gameId: board.gameId, expectedVersion: board.version };

  function save(send: Send, { text, number }: Fields): Promise<unknown> {
    const bowler = { name: text('name'), handicap: number('handicap') ?? 0 };
    if (!editing) return send(AddBowlerDocument, { ...at, bowler });
    // Only what differs is sent, so that the history says what was changed.
    const name = bowler.name === editing.name ? null : bowler.name;
    const handicap = bowler.handicap === editing.handicap ? null : bowler.handicap;
    if (name === null && handicap === null) return Promise.resolve(true);
    return send(UpdateBowlerDocument, { ...at, bowlerNumber: editing.number, name, handicap });
  }

  return (
    <Dialog title={editing ? 'Edit bowler' : 'Bowlers'} onClose={onClose}>
      {!editing && (
        <ul class="stack">
          {board.bowlers.map((bowler) => (
            <li key={bowler.number} class="row">
              <span class="grow clip">
                <bdi>{bowler.name}</bdi>
              </span>
              <button aria-label={`Edit ${bowler.name}`} onClick={() => setEditing(bowler)}>
                Edit
              </button>
              <button
                aria-label={`${bowler.withdrawn ? 'Put back' : 'Withdraw'} ${bowler.name}`}
                disabled={state.sending}
                onClick={() =>
                  void send(UpdateBowlerDocument, {
                    ...at,
                    bowlerNumber: bowler.number,
                    withdrawn: !bowler.withdrawn,
                  })
                }
              >
                {bowler.withdrawn ? 'Put back' : 'Withdraw'}
              </button>
            </li>
          ))}
        </ul>
      )}
      <ChangeNotice state={state} />
      <ChangeForm
        key={editing?.number}
        action={editing ? 'Save' : 'Add bowler'}
        onSubmit={save}
        onDone={onClose}
      >
        <div class="fields">
          <label style={{ flexGrow: 9 }}>
            Name{' '}
            <input
              name="name"
              defaultValue={editing?.name}
              dir="auto"
              autocomplete="off"
              required
            />
          </label>
          <label>
            Handicap{' '}
            <input
              name="handicap"
              type="number"
              min={0}
              max={300}
              defaultValue={editing?.handicap.toString()}
            />
          </label>
        </div>
      </ChangeForm>
    </Dialog>
  );
}
