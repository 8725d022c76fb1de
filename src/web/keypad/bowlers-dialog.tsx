import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BowlerFragment } from '../client/generated.js';
import type { Series } from '../scoreboard/use-series.js';
import { lanesIn } from '../scoreboard/words.js';
import { Dialog } from '../ui/dialog.js';
import { isolated } from '../ui/text.js';
import { bowlerButton } from './bowler-button.js';
import { BowlerForm } from './bowler-form.js';
import type { Entry } from './use-entry.js';

interface Props {
  readonly entry: Entry;
  readonly series: Series | undefined;
  readonly onClose: () => void;
}

export function BowlersDialog({ entry, series, onClose }: Props): VNode {
  const { board } = entry;
  const [editing, setEditing] = useState<BowlerFragment | 'new' | null>(null);

  if (editing) {
    const bowler = editing === 'new' ? undefined : editing;
    const title = bowler ? `Edit ${isolated(bowler.name)}` : `Add a bowler on ${lanesIn(board)}`;
    return (
      <Dialog title={title} onClose={onClose}>
        <BowlerForm entry={entry} series={series} bowler={bowler} onDone={onClose} />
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
              {bowler.role === 'BLIND' &&
                bowlerButton(entry, 'Here now', bowler, { role: 'BOWLER' })}
              {board.turn &&
                !bowler.scoreGiven &&
                bowlerButton(entry, bowler.away ? 'Back now' : 'Skip for now', bowler, {
                  away: !bowler.away,
                })}
              {bowlerButton(entry, bowler.withdrawn ? 'Put back' : 'Withdraw', bowler, {
                withdrawn: !bowler.withdrawn,
              })}
            </div>
          </li>
        ))}
      </ul>
      {board.turn && <button onClick={() => setEditing('new')}>Add a bowler…</button>}
    </Dialog>
  );
}
