import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardFragment, BowlerFragment } from '../client/generated.js';
import { lanesIn } from '../scoreboard/words.js';
import { ChangeLine } from '../ui/change-list.js';
import { Dialog } from '../ui/dialog.js';
import { isolated } from '../ui/text.js';
import { BowlerForm } from './bowler-form.js';
import { useBowlerButtons } from './use-bowler-buttons.js';

interface Props {
  readonly board: BoardFragment;
  readonly onClose: () => void;
}

export function BowlersDialog({ board, onClose }: Props): VNode {
  const [editing, setEditing] = useState<BowlerFragment | 'new' | null>(null);
  const { button, change } = useBowlerButtons(board.gameId);

  if (editing) {
    const bowler = editing === 'new' ? undefined : editing;
    const title = bowler ? `Edit ${isolated(bowler.name)}` : `Add a bowler on ${lanesIn(board)}`;
    return (
      <Dialog title={title} onClose={onClose}>
        <BowlerForm board={board} bowler={bowler} onDone={onClose} />
      </Dialog>
    );
  }

  return (
    <Dialog title={`Bowlers on ${lanesIn(board)}`} onClose={onClose}>
      <ul class="stack">
        {board.bowlers.map((bowler) => (
          <li key={bowler.number}>
            <bdi>{bowler.name}</bdi>
            <div class="choices">
              <button aria-label={`Edit ${bowler.name}`} onClick={() => setEditing(bowler)}>
                Edit
              </button>
              {bowler.role === 'BLIND' && button('Here now', bowler, { role: 'BOWLER' })}
              {board.turn &&
                !bowler.scoreGiven &&
                button(bowler.away ? 'Back now' : 'Skip for now', bowler, { away: !bowler.away })}
              {button(bowler.withdrawn ? 'Put back' : 'Withdraw', bowler, {
                withdrawn: !bowler.withdrawn,
              })}
            </div>
          </li>
        ))}
      </ul>
      {board.turn && <button onClick={() => setEditing('new')}>Add a bowler…</button>}
      <div class="news">{change && <ChangeLine change={change} />}</div>
    </Dialog>
  );
}
