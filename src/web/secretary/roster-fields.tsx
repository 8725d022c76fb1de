import type { VNode } from 'preact';
import { MAX_ROSTER } from '../../league/league.js';
import type { MemberInput } from '../client/generated.js';
import { NumberField, TextField } from '../ui/fields.js';
import { movedUp } from '../ui/moved-up.js';
import { memberCalled, type League } from './league.js';
import { Suggestions } from './suggestions.js';
import { numberIn } from './typed-lines.js';

/** A member of a roster, as typed. If the average or division is empty, they keep the one that they have. */
type TypedMember = Readonly<Record<'name' | 'average' | 'division', string>>;

export function typedMember(name: string): TypedMember {
  return { name, average: '', division: '' };
}

export function memberInputs(roster: readonly TypedMember[]): MemberInput[] {
  return roster
    .filter(({ name }) => name.trim())
    .map(({ name, average, division }) => ({
      name,
      average: numberIn(average),
      division: division.trim() || null,
    }));
}

interface Props {
  readonly league: League;
  readonly roster: readonly TypedMember[];
  readonly onChange: (roster: TypedMember[]) => void;
}

export function RosterFields({ league, roster, onChange }: Props): VNode {
  const change = (at: number, changes: Partial<TypedMember>): void =>
    onChange(roster.map((each, index) => (index === at ? { ...each, ...changes } : each)));
  return (
    <>
      {roster.map(({ name, average, division }, at) => (
        <div class="fields roster-row">
          <TextField
            label={`Bowler ${at + 1}`}
            list="members"
            value={name}
            onChange={(name) => change(at, { name })}
          />
          <NumberField
            label="Entering"
            aria-label={`Entering average ${at + 1}`}
            placeholder={memberCalled(league, name)?.enteringAverage?.toString()}
            value={average}
            onChange={(typed) => change(at, { average: String(typed) })}
          />
          <TextField
            label="Division"
            aria-label={`Division ${at + 1}`}
            list="divisions"
            placeholder={memberCalled(league, name)?.division ?? undefined}
            value={division}
            onChange={(division) => change(at, { division })}
          />
          <button
            type="button"
            aria-label={`Move ${name} up`}
            disabled={at === 0}
            onClick={() => onChange(movedUp(roster, at))}
          >
            ↑
          </button>
        </div>
      ))}
      <button
        type="button"
        disabled={roster.length >= MAX_ROSTER}
        onClick={() => onChange([...roster, typedMember('')])}
      >
        Another bowler
      </button>
      <Suggestions league={league} />
    </>
  );
}
