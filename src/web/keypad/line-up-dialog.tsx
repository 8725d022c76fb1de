import './line-up.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_BOWLERS } from '../../game/roster.js';
import { lanesIn } from '../scoreboard/words.js';
import { Dialog } from '../ui/dialog.js';
import { isolated } from '../ui/text.js';
import { LineUpRow, type Form } from './line-up-row.js';
import { OfficialForm } from './official-form.js';
import { PacerForm } from './pacer-form.js';
import { SubstituteForm } from './substitute-form.js';
import type { Entry } from './use-entry.js';

interface Props {
  readonly entry: Entry;
  readonly official: boolean;
  readonly onClose: () => void;
}

/** The bowlers of a league's game, whose positions never change. */
export function LineUpDialog({ entry, official, onClose }: Props): VNode {
  const { board } = entry;
  const [open, setOpen] = useState<Form | 'pacer' | null>(null);

  if (open === 'pacer') {
    return (
      <Dialog key="pacer" title={`Add a pacer on ${lanesIn(board)}`} onClose={onClose}>
        <PacerForm entry={entry} onDone={onClose} />
      </Dialog>
    );
  }
  if (open) {
    const { kind, bowler } = open;
    const name = bowler.role === 'VACANT' ? 'the vacancy' : isolated(bowler.name);
    return (
      <Dialog key={kind} title={`${kind} ${name}`} onClose={onClose}>
        {kind === 'Edit' ? (
          <OfficialForm entry={entry} bowler={bowler} onDone={onClose} />
        ) : (
          <SubstituteForm entry={entry} bowler={bowler} onDone={onClose} />
        )}
      </Dialog>
    );
  }

  return (
    <Dialog title={`Bowlers on ${lanesIn(board)}`} onClose={onClose}>
      {board.teams.map(({ name }) => (
        <section key={name} class="stack line-up">
          <h3>
            <bdi>{name}</bdi>
          </h3>
          <ul class="stack">
            {board.bowlers
              .filter(({ team }) => team === name)
              .map((bowler) => (
                <LineUpRow
                  key={bowler.number}
                  bowler={bowler}
                  entry={entry}
                  official={official}
                  open={setOpen}
                />
              ))}
          </ul>
        </section>
      ))}
      {board.turn && board.bowlers.length < MAX_BOWLERS && (
        <button onClick={() => setOpen('pacer')}>Add a pacer…</button>
      )}
    </Dialog>
  );
}
