import type { VNode } from 'preact';
import { submit } from '../client/changes.js';
import { AddBowlerDocument, type BoardFragment } from '../client/generated.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { isolated } from '../ui/text.js';
import { TeamField } from './team-field.js';

export function PacerForm({ board, onDone }: { board: BoardFragment; onDone: () => void }): VNode {
  const add = ({ text }: Fields): string =>
    submit(`Adding ${isolated(text('name'))}`, AddBowlerDocument, {
      gameId: board.gameId,
      bowler: { name: text('name'), team: text('team'), role: 'PACER' },
    });
  return (
    <ChangeForm action="Add pacer" onSubmit={add} onDone={onDone}>
      <p class="quiet">A pacer bowls with a team, but their pins don’t count.</p>
      <label>
        Name <input name="name" data-first dir="auto" autocomplete="off" required />
      </label>
      <TeamField teams={board.teams} />
    </ChangeForm>
  );
}
