import './line-up.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_BOWLERS } from '../../game/roster.js';
import type { BoardFragment } from '../client/generated.js';
import type { LeagueMatch } from '../scoreboard/use-match.js';
import { lanesIn } from '../scoreboard/words.js';
import { ChangeLine } from '../ui/change-list.js';
import { Dialog } from '../ui/dialog.js';
import { isolated } from '../ui/text.js';
import { LineUpRow, type Form } from './line-up-row.js';
import { OfficialForm } from './official-form.js';
import { PacerForm } from './pacer-form.js';
import { SubstituteForm } from './substitute-form.js';
import { useBowlerButtons } from './use-bowler-buttons.js';

interface Props {
  readonly board: BoardFragment;
  readonly match: LeagueMatch | undefined;
  readonly official: boolean;
  readonly onClose: () => void;
}

/** The bowlers of a league's game, whose positions never change. */
export function LineUpDialog({ board, match, official, onClose }: Props): VNode {
  const [open, setOpen] = useState<Form | 'pacer' | null>(null);
  const { button, change } = useBowlerButtons(board.gameId);

  if (open === 'pacer') {
    return (
      <Dialog key="pacer" title={`Add a pacer on ${lanesIn(board)}`} onClose={onClose}>
        <PacerForm board={board} onDone={onClose} />
      </Dialog>
    );
  }
  if (open) {
    const { kind, bowler } = open;
    const name = bowler.role === 'VACANT' ? 'the vacancy' : isolated(bowler.name);
    return (
      <Dialog key={kind} title={`${kind} ${name}`} onClose={onClose}>
        {kind === 'Edit' ? (
          <OfficialForm gameId={board.gameId} bowler={bowler} onDone={onClose} />
        ) : (
          <SubstituteForm board={board} match={match} bowler={bowler} onDone={onClose} />
        )}
      </Dialog>
    );
  }

  const canPutBack = official || !match?.complete;
  const shared = { playing: board.turn !== null, official, canPutBack, button, open: setOpen };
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
                <LineUpRow key={bowler.number} bowler={bowler} {...shared} />
              ))}
          </ul>
        </section>
      ))}
      {board.turn && board.bowlers.length < MAX_BOWLERS && (
        <button onClick={() => setOpen('pacer')}>Add a pacer…</button>
      )}
      <div class="news in-view">{change && <ChangeLine change={change} />}</div>
    </Dialog>
  );
}
