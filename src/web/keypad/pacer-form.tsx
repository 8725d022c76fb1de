import type { VNode } from 'preact';
import { readName } from '../../game/names.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Menu, TextField } from '../ui/fields.js';
import { isolated } from '../ui/text.js';
import type { Scorer } from './use-scorer.js';

export function PacerForm({ scorer, onDone }: { scorer: Scorer; onDone: () => void }): VNode {
  function add({ text }: Fields): void {
    const newcomer = { name: readName(text('name')), team: text('team'), role: 'PACER' } as const;
    scorer.change(`Adding ${isolated(newcomer.name)}`, { type: 'addBowler', newcomer });
  }
  return (
    <ChangeForm action="Add pacer" onSubmit={add} onDone={onDone}>
      <p class="quiet">A pacer bowls with a team, but their pins don’t count.</p>
      <TextField label="Name" name="name" data-first required />
      <Menu label="Team" name="team" options={scorer.board.teams.map(({ name }) => [name, name])} />
    </ChangeForm>
  );
}
