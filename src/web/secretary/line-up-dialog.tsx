import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ChangeForm } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { keepLineUp, lineUpOf } from './line-ups.js';
import { matchName, type MatchProps } from './night.js';
import { Sheet } from './sheet.js';

export function LineUpDialog({ night, match, onClose }: MatchProps): VNode {
  const sides = match.sides.filter(({ forfeited }) => !forfeited);
  const [rows, setRows] = useState(() => lineUpOf(night, { ...match, sides }));
  return (
    <div class="wide">
      <Dialog title={`Week ${night.week} line-up: ${matchName(night, match)}`} onClose={onClose}>
        <p class="quiet">
          Mark a blind, type a substitute over a name, or give scores that were bowled ahead. This
          browser keeps the line-up, so start the match from here.
        </p>
        <ChangeForm
          action="Keep line-up"
          onSubmit={() => keepLineUp(night, { ...match, sides }, rows)}
          onDone={onClose}
        >
          <Sheet night={night} sides={sides} rows={rows} onChange={setRows} />
        </ChangeForm>
      </Dialog>
    </div>
  );
}
