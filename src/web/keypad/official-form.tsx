import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readName } from '../../game/names.js';
import type { BowlerFragment, Role } from '../client/generated.js';
import { ROLES } from '../forms/role-fields.js';
import { NoTapField } from '../forms/rules-fields.js';
import { hasBalls } from '../scoreboard/outcome.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Menu, NumberField, TextField } from '../ui/fields.js';
import { isolated } from '../ui/text.js';
import type { Scorer } from './use-scorer.js';

const FIGURES = ['average', 'handicap', 'score'];

interface Props {
  readonly scorer: Scorer;
  readonly bowler: BowlerFragment;
  readonly replaces: string;
  readonly onDone: () => void;
}

/** Lets the desk or the secretary edit a bowler in a league's game. The figures start blank, since one that is sent overrules the league's. */
export function OfficialForm({ scorer, bowler, replaces, onDone }: Props): VNode {
  const [role, setRole] = useState(bowler.role);
  // A vacancy's name starts empty, so that "Vacant" can't be saved as a member's name.
  const oldName = bowler.role === 'VACANT' ? '' : bowler.name;

  function save({ text, number }: Fields): void {
    const figures = FIGURES.flatMap((name) => (text(name) ? [[name, number(name)] as const] : []));
    const changes = {
      ...(text('name') && text('name') !== oldName && { name: readName(text('name')) }),
      ...(role !== bowler.role && { role }),
      ...(!hasBalls(bowler) && number('noTap') !== bowler.noTap && { noTap: number('noTap') }),
      ...Object.fromEntries(figures),
    };
    if (Object.keys(changes).length === 0) return;
    scorer.change(`Editing ${isolated(bowler.name)}`, {
      type: 'updateBowler',
      bowler: bowler.number,
      changes,
    });
  }

  return (
    <ChangeForm action="Save" replaces={replaces} onSubmit={save} onDone={onDone}>
      <TextField label="Name" name="name" data-first usual={oldName} required={role !== 'VACANT'} />
      <div class="fields">
        {role !== 'PACER' && (
          <Menu
            label="Role"
            chosen={role}
            options={Object.entries(ROLES).filter(([each]) => each !== 'PACER')}
            onChange={(chosen) => setRole(chosen as Role)}
          />
        )}
        {!hasBalls(bowler) && <NoTapField noTap={bowler.noTap} />}
      </div>
      <p class="quiet">
        Now: average {bowler.average ?? 'none'}, handicap {bowler.handicap}, score {bowler.score}.
        Fill in only what is to be set by hand.
      </p>
      <div class="fields">
        <NumberField label="Average" name="average" />
        <NumberField label="Handicap" name="handicap" min={-300} />
        <NumberField label="Score" name="score" />
      </div>
    </ChangeForm>
  );
}
