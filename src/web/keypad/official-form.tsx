import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import { UpdateBowlerDocument, type BowlerFragment, type Role } from '../client/generated.js';
import { ROLES } from '../forms/role-fields.js';
import { NoTapField } from '../forms/rules-fields.js';
import { hasBalls } from '../scoreboard/outcome.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { isolated } from '../ui/text.js';

const FIGURES = [
  { name: 'average', label: 'Average', min: 0 },
  { name: 'handicap', label: 'Handicap', min: -300 },
  { name: 'score', label: 'Score', min: 0 },
] as const;

interface Props {
  readonly gameId: string;
  readonly bowler: BowlerFragment;
  readonly onDone: () => void;
}

/** For the desk and the secretary. The figures start blank, since one that is sent overrules the league's. */
export function OfficialForm({ gameId, bowler, onDone }: Props): VNode {
  const [role, setRole] = useState(bowler.role);
  // "Vacant" must not become a member's name.
  const oldName = bowler.role === 'VACANT' ? '' : bowler.name;

  function save({ text, number }: Fields): string | void {
    const noTap = number('noTap') ?? 10;
    const changes = {
      name: text('name') === oldName ? null : text('name') || null,
      role: role === bowler.role ? null : role,
      average: number('average'),
      handicap: number('handicap'),
      score: number('score'),
      noTap: hasBalls(bowler) || noTap === (bowler.noTap ?? 10) ? null : noTap,
    };
    if (Object.values(changes).every((value) => value === null)) return onDone();
    const variables = { gameId, bowlerNumber: bowler.number, ...changes };
    return submit(`Editing ${isolated(bowler.name)}`, UpdateBowlerDocument, variables);
  }

  return (
    <ChangeForm action="Save" onSubmit={save} onDone={onDone}>
      <label>
        Name{' '}
        <input
          name="name"
          data-first
          defaultValue={oldName}
          dir="auto"
          autocomplete="off"
          required={role !== 'VACANT'}
        />
      </label>
      <div class="fields">
        {role !== 'PACER' && (
          <label>
            Role
            <select value={role} onChange={(event) => setRole(event.currentTarget.value as Role)}>
              {(['BOWLER', 'BLIND', 'VACANT'] as const).map((each) => (
                <option value={each}>{ROLES[each]}</option>
              ))}
            </select>
          </label>
        )}
        {!hasBalls(bowler) && <NoTapField noTap={bowler.noTap} />}
      </div>
      <p class="quiet">
        Now: average {bowler.average ?? 'none'}, handicap {bowler.handicap}, score {bowler.score}.
        Fill in only what is to be set by hand.
      </p>
      <div class="fields">
        {FIGURES.map(({ name, label, min }) => (
          <label>
            {label} <input name={name} type="number" min={min} max={300} />
          </label>
        ))}
      </div>
    </ChangeForm>
  );
}
