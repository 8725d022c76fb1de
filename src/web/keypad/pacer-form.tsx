import type { VNode } from 'preact';
import { readName } from '../../game/names.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { isolated } from '../ui/text.js';
import { TeamField } from './team-field.js';
import type { Entry } from './use-entry.js';

export function PacerForm({ entry, onDone }: { entry: Entry; onDone: () => void }): VNode {
  function add({ text }: Fields): void {
    const newcomer = { name: readName(text('name')), team: text('team'), role: 'PACER' } as const;
    entry.change(`Adding ${isolated(newcomer.name)}`, { type: 'addBowler', newcomer });
  }
  return (
    <ChangeForm action="Add pacer" onSubmit={add} onDone={onDone}>
      <p class="quiet">A pacer bowls with a team, but their pins don’t count.</p>
      <label>
        Name <input name="name" data-first dir="auto" autocomplete="off" required />
      </label>
      <TeamField teams={entry.board.teams} />
    </ChangeForm>
  );
}
