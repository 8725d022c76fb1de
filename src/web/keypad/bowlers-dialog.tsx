import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_BOWLERS } from '../../game/roster.js';
import type { Series } from '../scoreboard/use-series.js';
import { lanesIn } from '../scoreboard/words.js';
import { Dialog } from '../ui/dialog.js';
import { isolated } from '../ui/text.js';
import { BowlerForm } from './bowler-form.js';
import { BowlerRow, type Form } from './bowler-row.js';
import { OfficialForm } from './official-form.js';
import { PacerForm } from './pacer-form.js';
import { SubstituteForm } from './substitute-form.js';
import type { Scorer } from './use-scorer.js';

interface Props {
  readonly scorer: Scorer;
  readonly series: Series | undefined;
  readonly onClose: () => void;
}

export function BowlersDialog({ scorer, series, onClose }: Props): VNode {
  const { board } = scorer;
  const [open, setOpen] = useState<Form | 'new'>();
  // Positions never change in a league's game, so only a pacer can join one.
  const add = board.match ? 'Add a pacer' : 'Add a bowler';
  const props = { scorer, series, onDone: onClose };

  if (open === 'new') {
    return (
      <Dialog key="new" title={`${add} on ${lanesIn(board)}`} onClose={onClose}>
        {board.match ? <PacerForm {...props} /> : <BowlerForm {...props} />}
      </Dialog>
    );
  }
  if (open) {
    const { kind, bowler } = open;
    const now = board.bowlers.find(({ number }) => number === bowler.number) ?? bowler;
    const name = now.role === 'VACANT' ? 'the vacancy' : isolated(now.name);
    const { role, average, handicap, noTap, baker } = now;
    const replaces = JSON.stringify([now.name, role, average, handicap, noTap, baker]);
    const Edit = board.match ? OfficialForm : BowlerForm;
    return (
      <Dialog key={kind} title={`${kind} ${name}`} onClose={onClose}>
        {kind === 'Edit' ? (
          <Edit {...props} bowler={bowler} replaces={replaces} />
        ) : (
          <SubstituteForm key={now.name} {...props} bowler={now} />
        )}
      </Dialog>
    );
  }

  const teams = board.teams.length > 0 ? board.teams.map(({ name }) => name) : [null];
  return (
    <Dialog title={`Bowlers on ${lanesIn(board)}`} onClose={onClose}>
      {teams.map((name) => (
        <section key={name} class="stack line-up">
          {name && <h3 dir="auto">{name}</h3>}
          <ul class="stack">
            {board.bowlers
              .filter(({ team }) => team === name)
              .map((bowler) => (
                <BowlerRow key={bowler.number} bowler={bowler} scorer={scorer} open={setOpen} />
              ))}
          </ul>
        </section>
      ))}
      {board.turn && board.bowlers.length < MAX_BOWLERS && (
        <button onClick={() => setOpen('new')}>{add}…</button>
      )}
    </Dialog>
  );
}
