import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isAbsent } from '../../game/game.js';
import type { Role } from '../client/generated.js';
import type { Fields } from '../ui/change-form.js';
import { Menu, NumberField } from '../ui/fields.js';

export const ROLES: Record<Role, string> = {
  BOWLER: 'Bowler',
  BLIND: 'Absent',
  VACANT: 'Vacancy',
  PACER: 'Pacer',
};

interface Props {
  /** Tells apart several in one form. */
  readonly row?: string;
  readonly bowler?: { readonly role: Role; readonly score: number };
}

/** A role, and the score that a blind or vacancy needs. */
export function RoleFields({ row = '', bowler }: Props): VNode {
  const [role, setRole] = useState<string>(bowler?.role ?? 'BOWLER');
  return (
    <>
      <Menu
        label="Role"
        name={`role${row}`}
        chosen={role}
        options={Object.entries(ROLES)}
        onChange={setRole}
      />
      {isAbsent({ role: role as Role }) && (
        <NumberField
          label="Score"
          name={`score${row}`}
          usual={role === bowler?.role ? bowler.score : null}
          required
        />
      )}
    </>
  );
}

export function roleIn({ text, number }: Fields, row = ''): { role?: Role; score?: number } {
  return {
    role: (text(`role${row}`) as Role) || undefined,
    score: number(`score${row}`) ?? undefined,
  };
}
